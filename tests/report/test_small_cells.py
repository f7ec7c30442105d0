"""A reader who does linear algebra on a publication learns no count of one to four people."""

import re
from itertools import combinations, product

import numpy as np
import pytest
from scipy.linalg import null_space

from psvgraph.domain import Survey
from psvgraph.report.publication import published, published_survey
from psvgraph.report.summarizing import summary_of, survey_summary
from psvgraph.report.summary import POOL, Breakdown, Cells
from psvgraph.report.withholding import withheld
from tests.report.made_up_people import CLOSED, CONCEPTS, POINTS, made_up

STANCES, ANSWERED, VOICES = (-1, 0, 1), ("read", "foreign", "copy"), ("read", "campaign")


def subsets(items):
    return [frozenset(some) for size in range(1, len(items) + 1) for some in combinations(sorted(items), size)]


class Reader:
    """The unknowns are how many people there are of each kind, and how many of those have each value of each trait.

    A kind is a set of groups and a status under each question. The reader knows every group and every answer, which
    groups overlap, and whether anyone ticked twice. A count is a vector, with a 1 for each unknown that it adds up.
    """

    def __init__(self, people):
        real = [each for each in people if each.status[0] != "campaign"]
        statuses = product(*map(set, zip(*(each.status for each in real), strict=True)))
        kinds = {*product({frozenset(), *(each.groups for each in real)}, statuses)}
        kinds = {kind for kind in kinds if set(kind[1]) != {"skipped"}} | {
            (each.groups, each.status) for each in people
        }
        self.names = frozenset().union(*(each.groups for each in real))
        if people[-1].status[0] == "campaign" and len(people[-1].groups) > 1:  # Which groups it is in is not published.
            kinds |= {(groups, people[-1].status) for groups in subsets(self.names)}
        self.answers = {trait: frozenset().union(*(each.traits[trait] for each in real)) for trait in (*CLOSED, "side")}
        self.values = dict.fromkeys(real[0].traits, STANCES) | {None: [None]}
        for trait, answers in self.answers.items():
            most = max(len(each.traits[trait]) for each in real)
            self.values[trait] = [frozenset(), *(some for some in subsets(answers) if len(some) <= most)]
        self.unknowns = [
            (*kind, trait, value)
            for kind, (trait, values) in product(kinds, self.values.items())
            for value in values
            if trait is None or (kind[1][0] != "campaign" if trait in self.answers else kind[1][trait[0]] in VOICES)
        ]
        seen = [(each.groups, each.status, *pair) for each in people for pair in [(None, None), *each.traits.items()]]
        self.truth = np.array([seen.count(each) for each in self.unknowns])
        self.known = [
            np.array([(each[:2] == kind) * ((each[2] == trait) - (each[2] is None)) for each in self.unknowns])
            for *kind, trait in {each[:3] for each in self.unknowns if each[2]}
            for kind in [tuple(kind)]
        ]

    def where(self, test):
        return np.array([bool(test(*each)) for each in self.unknowns])

    def among(self, names):
        return self.where(lambda groups, *_: groups & names)

    def status(self, q, wanted):
        """With no question, all respondents."""
        return self.where(lambda _, status, *__: status[0] != "campaign" if q is None else status[q] in wanted)

    def having(self, trait, test=lambda value: True):
        return self.where(lambda _, __, each, value: each == trait and test(value))

    def learn(self, number, count):
        if number is not None:
            assert number == self.truth @ count
            self.known.append(count)

    def learn_table(self, table, base, columns):
        outside = ~self.among(table.groups.keys() - {POOL})
        for name, row in [(None, table.total), *table.groups.items()]:
            within = True if name is None else outside if name == POOL else self.among({name})
            for number, count in zip([row.people, *row.counts], [base, *columns], strict=True):
                self.learn(number, count & within)

    def read(self, summary, q):
        """Every number in the summary of question `q`, or of a survey's front page."""
        everyone, voices, size = self.status(q, ANSWERED), self.status(q, VOICES), self.having(None)

        def ticks(table, about, columns):
            counts = [everyone & self.having(about, lambda value, name=name: name in value) for name in columns]
            self.learn_table(table, everyone & self.having(about, bool), counts)

        def taking(name, *stances):
            return voices & self.having((q, name), lambda value: value in stances)

        self.learn_table(summary.turnout, everyone & size, [])
        for _, about, table in summary.ticks:
            ticks(table, about, table.columns)
        for side, number in zip(("pro", "con"), summary.sides.total.counts if summary.sides else (), strict=False):
            on_side = size & self.among({side}) if "pro" in self.names else self.having("side", {side}.__eq__)
            self.learn(number, everyone & on_side)
        for point in summary.points:
            self.learn_table(point.makers, voices & size, [taking(point.text, 1)])
            self.learn(point.deniers, taking(point.text, -1))
            assert (point.plainly, point.sides) == (None, {})
        for verdict in summary.verdicts:
            self.learn_table(verdict.tallies, voices & size, [taking(verdict.concept, value) for value in (1, -1)])
        for gap in summary.gaps:
            if gap.kind in ("side", "column"):
                ticks(gap.shares, gap.about, [gap.answer])
            else:
                self.learn_table(gap.shares, voices & size, [taking(gap.about, 1, -1 if gap.kind == "concept" else 1)])
        remarks = " ".join(str(each.exact) for each in summary.left_out)
        assert not re.search(r"\d", remarks)
        # Only the people who wrote twice stand between a count of answers and one of people.
        assert not summary.answers and not re.match(r"\d", summary.overview)
        for people in re.findall(r"from (\d+) people", summary.overview):
            self.learn(int(people), everyone & size)
        for words, why in (("In a language that was not read", ["foreign"]), ("copies", ["copy", "campaign"])):
            if q is not None and words not in remarks:
                self.learn(0, self.status(q, why) & size)
        if q is not None and "In no group" not in remarks:
            self.learn(0, everyone & size & ~self.among(self.names))
        assert (summary.ungrouped, summary.voices) == (None, None)
        assert not summary.coverage or not re.search(r"\d(?![\d%])", summary.coverage.exact)

    def questions(self, number):
        """What might be asked: (words, count, whether it only says who left a closed question blank)."""
        places = {"all": self.where(lambda *_: True)}
        for names in subsets(self.names):
            places |= {f"in {set(names)}": self.among(names), f"not in {set(names)}": ~self.among(names)}
        who = {"anyone": self.status(None, ())}
        for q in range(number):
            who |= {
                f"answered {q}": self.status(q, ANSWERED),
                f"skipped {q}": who["anyone"] & ~self.status(q, ANSWERED),
            }
        what = {}
        for name, some in who.items():
            what[name] = some & self.having(None), False
            for trait, answers in self.answers.items():
                what[f"{name} blank {trait}"] = some & self.having(trait, lambda value: not value), True
                for ticked in subsets(answers):
                    what[f"{name} {trait} {set(ticked)}"] = some & self.having(trait, ticked.__and__), False
                    others = self.having(trait, lambda value, ticked=ticked: value and not value & ticked)
                    what[f"{name} {trait} not {set(ticked)}"] = some & others, False
        for q in range(number):
            what[f"voices {q}"] = self.status(q, VOICES) & self.having(None), False
            for why in subsets(("read", "foreign", "copy", "skipped")):
                what[f"{q} {set(why)}"] = self.status(q, why) & who["anyone"] & self.having(None), False
            for name, stances in product((*POINTS, *CONCEPTS), subsets(STANCES)[:-1]):
                taking = self.having((q, name), stances.__contains__)
                what[f"{q} {name} {set(stances)}"] = taking, False
                if 0 in stances:  # Those who are not counted for the other stances, for whatever reason.
                    for why in (("foreign",), ("foreign", "skipped")):
                        unread = self.status(q, why) & who["anyone"] & self.having(None)
                        what[f"{q} {name} {set(stances)} or {why}"] = taking | unread, False
        for (place, within), (words, (count, exempt)) in product(places.items(), what.items()):
            everyone = words == "anyone" and self.truth @ (count & within) == self.truth @ count
            yield f"{words}, {place}", count & within, exempt or everyone

    def small_counts(self, number):
        """Those that follow from what is known. A count that is known to be nought shows that each of its parts is."""
        words, counts, exempt = map(np.array, zip(*self.questions(number), strict=True))
        truth, empty = counts @ self.truth, np.zeros(len(self.truth), dtype=bool)
        asked = truth < 5
        words, counts, exempt, truth = words[asked], counts[asked], exempt[asked], truth[asked]
        while True:
            free = null_space(np.array(self.known, dtype=float)[:, ~empty])
            follows = np.abs(counts[:, ~empty] @ free).max(axis=1, initial=0) < 1e-7
            if not (more := counts[follows & (truth == 0)].any(axis=0) & ~empty).any():
                break
            empty |= more
        # If all of a group ticked alike, how many of them left it blank is still no more than that.
        allowed = {each.tobytes() for each in counts[exempt] & ~empty}
        found = (n for n in np.flatnonzero(follows & (truth > 0)) if (counts[n] & ~empty).tobytes() not in allowed)
        return [f"{words[n]}: {truth[n]}" for n in found]


def summaries(subject):
    """(question, private, public), where the front page of a survey has no question."""
    if not isinstance(subject, Survey):
        return [(0, summary_of(subject), published(summary_of(subject)))]
    private = survey_summary(subject)
    public = published_survey(private)
    pairs = zip(private.questions, public.questions, strict=True)
    return [(None, private.everyone, public.everyone), *((q, *both) for q, both in enumerate(pairs))]


def findings(summary):
    return {
        *((each.kind, each.about, each.answer, each.stands_out, each.higher) for each in summary.gaps),
        *((each.kind, each.headline) for each in summary.verdicts if each.kind in ("common_ground", "divide")),
        *((each.text, each.alike_in, each.alike_in_all) for each in summary.points if each.alike_in),
        *((title, each.text, each.finding) for title, some in summary.ballots for each in some),
    }


def votes(summary):
    return {
        (each.text, group, how, number)
        for each in summary.statements
        for group, counts in each.votes.items()
        for how, number in enumerate(counts)
        if number is not None
    }


def has_small_cell(makers):
    cells = np.array([[row.counts[0], row.people - row.counts[0]] for row in (makers.total, *makers.groups.values())])
    cells[0] -= cells[1:].sum(axis=0)
    return makers.overlap or ((cells > 0) & (cells < 5)).any()


def has_few_without_a_voice(private):
    if private.voices is None:
        return False
    turnout, voices = (
        np.array([each.total.people, *each.sizes.values()]) for each in (private.turnout, private.voices)
    )
    missing = turnout - voices
    return any(0 < n < 5 for n in (*missing, *(missing[0] - missing[1:]), missing[0] - missing[1:].sum()))


def check(seed, questions):
    people, subject = made_up(seed, questions)
    reader = Reader(people)
    for q, private, public in summaries(subject):
        reader.read(public, q)  # Each number is the true one.
        assert findings(public) <= findings(private) and public.warnings == private.warnings
        if min([*private.turnout.sizes.values(), *(private.voices or private.turnout).sizes.values()], default=5) >= 5:
            rare = {each for each in findings(private) if each[0] in ("column", "side")}
            assert findings(private) - rare <= findings(public)
        assert not {name for name, size in private.turnout.sizes.items() if size < 5} & public.labels.keys()
        assert votes(public) == {each for each in votes(private) if each[-1] >= 5}
        # Nothing is withheld for no reason.
        if public.turnout.sizes == private.turnout.sizes and not has_few_without_a_voice(private):
            for whole, shown in zip(private.points, public.points, strict=True):
                assert has_small_cell(whole.makers) or shown.makers == whole.makers
    assert reader.small_counts(questions) == []


@pytest.mark.slow
@pytest.mark.parametrize(("seed", "questions"), [*product(range(30), [1]), *product(range(8), [2])])
def test_a_publication_is_true_and_gives_no_small_count_away(seed, questions):
    check(seed, questions)


def test_the_reader_finds_the_two_in_no_group_in_a_private_summary():
    people, analysis = made_up(2, 1)
    reader = Reader(people)
    reader.learn_table(summary_of(analysis).turnout, reader.status(0, ANSWERED) & reader.having(None), [])
    assert any(re.fullmatch(r"anyone, not in .*: 2", each) for each in reader.small_counts(1))


def table(**groups):
    rows = {name: Cells(sum(counts), counts) for name, counts in groups.items()}
    totals = tuple(map(sum, zip(*groups.values(), strict=True)))
    return Breakdown(("Yes", "No", "Unsure")[: len(totals)], Cells(sum(totals), totals), rows)


def test_a_table_with_no_small_cell_is_given_whole():
    assert withheld(whole := table(a=(5, 0, 9), b=(0, 5, 30))) == whole


def test_one_yes_in_six_takes_the_least_with_it():
    result = withheld(table(a=(1, 5), b=(6, 7), c=(20, 30)))
    assert result.total == (69, (27, 42))
    assert result.groups == {"a": (6, (None, None)), "b": (13, (None, None)), "c": (50, (20, 30))}
