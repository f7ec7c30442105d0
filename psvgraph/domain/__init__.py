"""The typed values that the layers above pass around."""

from psvgraph.domain.analysis import Analysis
from psvgraph.domain.checking import Basis, Checking, Draw, Estimate
from psvgraph.domain.corrections import Checked, CheckedStance, Corrections, PastStep
from psvgraph.domain.debate import SIDES, Argument, Debate, Page, Side, Votes, check_debate, missing_side
from psvgraph.domain.differences import (
    Ballot,
    CrossTable,
    Difference,
    DifferenceKind,
    Separator,
    Share,
    TableRow,
    Turnout,
    VoteTally,
)
from psvgraph.domain.edges import lean_edges, pair_edges, point_edges
from psvgraph.domain.findings import Bridge, Finding, GroupPair, Kind, Quote
from psvgraph.domain.found import COMMON_SHARE, USER, Emptiness, FoundPoint, OwnPoint, PointKind, point_id
from psvgraph.domain.groups import INFERRED, OPINION, Group, Grouping
from psvgraph.domain.issue import Issue, Version
from psvgraph.domain.judgements import Judgements, Overrides, Shape, Step
from psvgraph.domain.languages import EN, LANGUAGES, UNKNOWN, language_code, language_name
from psvgraph.domain.outcome import TRIVIAL, Outcome, Prediction, Rating, Rebuttal, SideCase, Standing, TrackRecord
from psvgraph.domain.people import STAND_IN, author_keys, is_nobody, person_key, stand_in
from psvgraph.domain.perspectives import WORDS, Column, Concept, Perspective, PerspectiveKind, Point, StanceTable
from psvgraph.domain.points import CountedPoint, Coverage, PointQuote, PointTally, Theme
from psvgraph.domain.readings import ConceptReading, Link, PointReading, Prose, Provenance, Reading, Readings
from psvgraph.domain.repeats import repeats
from psvgraph.domain.roster import Count, People, Roster, respondent_of, weights_of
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
from psvgraph.domain.survey import Recurrence, Survey
from psvgraph.domain.tallies import FEWEST_SPEAKERS, Lean, Tally
from psvgraph.domain.targets import Finder, Removal, Target, digest
from psvgraph.domain.vectors import Vectors
from psvgraph.domain.weighted import Weighted
