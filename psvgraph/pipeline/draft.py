"""What a run stores, out of sight until it is published."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import asdict
from datetime import UTC, datetime
from typing import Any, Self

from psvgraph.chat import answers
from psvgraph.domain import Analysis, Corrections, Debate, FoundPoint, Point, Prediction, Signature, Stances, Vectors
from psvgraph.graph import conceptnet, issues, surveys
from psvgraph.graph.campaigns import store_campaigns
from psvgraph.graph.database import Graph
from psvgraph.graph.export import read_vectors
from psvgraph.graph.outcome import store_prediction
from psvgraph.graph.points import store_points
from psvgraph.graph.signature import store_signature
from psvgraph.graph.stakeholders import store_groups
from psvgraph.graph.stances import store_stances
from psvgraph.language.coefficients import usual_favor
from psvgraph.language.embedding import Embedder
from psvgraph.pipeline.kept import Earlier
from psvgraph.pipeline.memory import Memory, points_code
from psvgraph.pipeline.settings import Settings
from psvgraph.stages.points.recurrence import same_points
from psvgraph.stages.stance import baseline
from psvgraph.stages.stance.chat import bare_note
from psvgraph.stages.stance.local import local_model
from psvgraph.stages.stance.sides import expected_stance, firm_leans, reversal_warning
from psvgraph.support import InputError, Progress, notes_for


class Draft:
    """Opens with the arguments stored. Bad input discards it; after any other failure, the next run does."""

    def __init__(self, graph: Graph, debate: Debate, settings: Settings, earlier: Earlier, code: str = "") -> None:
        self._graph, self._debate, self._settings, self._code = graph, debate, settings, code
        self._earlier, self._revises = earlier, settings.choose == "never"
        # A correction changes no match but those that it names, so it keeps the stamp of the stored ones.
        self.points_code: str = (self._revises and earlier.issue.get("psv_points_code")) or points_code()
        self._campaigns: list[list[int]] = []
        self._record: dict[str, Any] = {}
        self.uid = issues.open_draft(graph, debate, code)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        if isinstance(error, InputError):
            issues.discard(self._graph, self.uid)

    def store_campaigns(self, campaigns: list[list[int]]) -> None:
        if campaigns != self._campaigns:
            store_campaigns(self._graph, self.uid, self._debate, campaigns, self._settings.count_copies)
        self._campaigns = campaigns

    def store_vectors(
        self, signature: Signature, stances: Stances, corrections: Corrections, embedder: Embedder, progress: Progress
    ) -> None:
        """`stances` are by the names that the concepts go by."""
        graph, debate, method = self._graph, self._debate, self._settings.record()
        parts = {name: [c for c in signature.concepts if c.name in corrections.wordings(name)] for name in stances}
        with progress.stage("Storing the stances"):
            store_signature(
                graph, self.uid, debate, signature, parts, usual_favor(embedder.embed(list(stances))).tolist()
            )
            store_stances(graph, self.uid, debate.arguments, stances, method["stance_model"])
        told = notes_for("analyst", debate.notes)
        notes, texts = self._notes(signature, stances), debate.unread_texts
        unread = [row for row, argument in enumerate(debate.arguments) if argument.text in texts]
        self._record |= {
            "stance_model": method["stance_model"],
            "method": json.dumps(method),
            "fingerprint": fingerprint(graph, debate, self._settings, (self._code, self.points_code)),
            "analyzed_at": datetime.now(UTC).isoformat(timespec="seconds"),
            "notes": [*told, *(note for note in notes if note not in told)],
            "survey": debate.survey,
            "follows": debate.follows,
            "part_of": debate.part_of,
            "position": debate.position,
            "asked_after": debate.asked_after,
            "not_english": [debate.arguments[row].id for row in unread],
            "psv_unread_rows": unread,
            "psv_skipped": json.dumps(debate.skipped),
            "psv_input_notes": told,
            "psv_chosen": json.dumps(asdict(signature.chosen)),
            "psv_corrections": corrections.to_json(),
        }

    def store_points(self, points: Sequence[Point], said: Stances, known: Sequence[FoundPoint]) -> None:
        store_points(self._graph, self.uid, self._debate.arguments, points, said)
        self._record |= {
            "psv_points": json.dumps(list(map(asdict, known))),
            "psv_points_code": self.points_code,
            "psv_points_sought": not self._revises or self._earlier.issue.get("psv_points_sought", False),
        }

    def link_points(self, points: Sequence[Point], progress: Progress) -> None:
        """To the same points under the survey's other questions. The links are published and deleted with it."""
        name, survey = self._debate.name, self._debate.part_of
        if survey and points and (others := surveys.points_beside(self._graph, survey, name)):
            with progress.stage("Finding the points that recur"):
                pairs = same_points([point.text for point in points], [text for _, text in others], progress)
            surveys.store_links(self._graph, self.uid, [(points[own].text, *others[other]) for own, other in pairs])

    def export(self) -> Vectors:
        return read_vectors(self._graph, {**issues.draft(self._graph, self._debate.name, self.uid), **self._record})

    def publish(self, analysis: Analysis, prediction: Prediction | None, memory: Memory) -> None:
        # These two go first: once the issue is published, no later run would know that they hold a removed text.
        memory.save(last=True)
        if not set(self._earlier.texts) <= {argument.text for argument in analysis.arguments}:
            answers.erase(analysis.name)
        self._record["psv_separators"] = json.dumps(list(map(asdict, analysis.separators)))
        with self._graph.transaction() as transaction:
            issues.publish(transaction, self.uid, analysis.name, self._record, len(analysis.arguments))
            store_groups(transaction, self.uid, analysis)
            if prediction:
                store_prediction(transaction, self.uid, prediction, self._earlier.issue.get("psv_outcome_model"))
        issues.discard_drafts(self._graph, analysis.name)

    def _side_warning(self, signature: Signature, stances: Stances) -> list[str]:
        """The model reads the question once, and only where it is at hand and costs nothing."""
        question, model = self._debate.question, self._settings.model
        subject = next((each.name for each in signature.concepts if each.subject and each.name in stances), None)
        if not (question and subject and (leans := firm_leans(self._debate.arguments, stances[subject]))):
            return []
        *asked, expected = json.loads(self._earlier.issue.get("psv_pro_stance", "[0]"))
        if asked != [question, subject]:
            if model is None or model is not local_model() or self._revises or self._settings.cluster:
                return []
            expected = expected_stance(question, subject, model)
        self._record["psv_pro_stance"] = json.dumps([question, subject, expected])
        return reversal_warning(subject, leans[0], expected)

    def _notes(self, signature: Signature, stances: Stances) -> list[str]:
        filtered = signature.chosen.filtered.items()
        notes = [f"The {name} filter took out: {', '.join(some) or 'nothing'}." for name, some in filtered]
        bare = [stance.bare_label for column in stances.values() for stance in column]
        notes += self._side_warning(signature, stances) + [baseline.CAUTION] * (self._settings.model is None)
        return notes + [bare_note(sum(bare), len(bare))] * any(bare)


def fingerprint(graph: Graph, debate: Debate, settings: Settings, code: tuple[str, str]) -> str:
    """Of all that a result depends on, but for the corrections, which change only together with the result."""
    inputs = json.dumps([asdict(debate), settings.record(), conceptnet.revision(graph), code], sort_keys=True)
    return hashlib.sha256(inputs.encode()).hexdigest()
