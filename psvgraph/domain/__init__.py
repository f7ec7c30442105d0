"""The typed values that the layers above pass around."""

from psvgraph.domain.analysis import Analysis
from psvgraph.domain.corrections import (
    Corrections,
    Finder,
    GroupCorrection,
    Overrides,
    Removal,
    StanceCorrection,
    digest,
)
from psvgraph.domain.debate import SIDES, Argument, Debate, Side, Votes, check_debate, has_several_senders, missing_side
from psvgraph.domain.differences import (
    Ballot,
    CrossTable,
    Difference,
    DifferenceKind,
    Separator,
    Share,
    TableRow,
    VoteTally,
)
from psvgraph.domain.edges import lean_edges, pair_edges, point_edges
from psvgraph.domain.findings import Bridge, Finding, GroupPair, Kind, Quote
from psvgraph.domain.found import FoundPoint
from psvgraph.domain.groups import INFERRED, OPINION, Group, Grouping
from psvgraph.domain.outcome import Outcome, Prediction, Rating, Rebuttal, SideCase, Standing, TrackRecord
from psvgraph.domain.people import STAND_IN, author_keys, is_nobody, person_key, stand_in
from psvgraph.domain.perspectives import CONCEPT, POINT, Concept, Perspective, PerspectiveKind, Point, StanceTable
from psvgraph.domain.points import CountedPoint, PointQuote, PointTally, Theme
from psvgraph.domain.repeats import repeats
from psvgraph.domain.scores import Acceptability, Overall, Scores
from psvgraph.domain.signature import Chosen, ChosenConcept, Evocation, Reason, Signature
from psvgraph.domain.stances import (
    AGAINST,
    FOR,
    NEUTRAL,
    STANCE_WORDS,
    STANCES,
    SURE,
    Known,
    Probabilities,
    Stance,
    Stances,
    join_windows,
    rounded,
    stance_values,
)
from psvgraph.domain.survey import Recurrence, Survey, respondent
from psvgraph.domain.tallies import FEWEST_SPEAKERS, Lean, Tally
from psvgraph.domain.vectors import Link, PointVectors, Vectors, people_of
