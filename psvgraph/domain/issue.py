"""All that is stored about an issue. Everything else is counted from this."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from psvgraph.domain.debate import Debate
from psvgraph.domain.groups import Grouping
from psvgraph.domain.judgements import Judgements
from psvgraph.domain.outcome import Prediction
from psvgraph.domain.readings import Readings
from psvgraph.domain.roster import Roster


class Version(NamedTuple):
    """Each run stores an issue under a new `uid`, and each later change raises its `revision`.

    The `fingerprint` is of what the run started from. It is empty if the next run must not skip the issue.
    """

    uid: str
    revision: int = 0
    fingerprint: str = ""


@dataclass(frozen=True, eq=False)
class Issue:
    """The `debate` is as its file gave it, less what was removed. `record` has the models and settings of the run.

    Only an issue with two sides has a `prediction`. If the user's own model made it, `outcome_model` has that as JSON.
    """

    debate: Debate
    roster: Roster
    readings: Readings
    judgements: Judgements
    record: Mapping[str, Any]
    version: Version
    grouping: Grouping = field(default_factory=lambda: Grouping("", "data", ()))
    prediction: Prediction | None = None
    outcome_model: str | None = None
