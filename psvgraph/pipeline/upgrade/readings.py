"""The stances of earlier releases. The model's own answers were kept beside those that the user changed."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

import msgspec

from psvgraph.domain import (
    USER,
    Chosen,
    Column,
    Concept,
    ConceptReading,
    FoundPoint,
    Link,
    PointReading,
    Provenance,
    Readings,
    Stance,
    point_id,
)
from psvgraph.pipeline.upgrade.judgements import OldCorrections

Content = Mapping[str, Any]
_FILTER_NOTE = re.compile(r"The (\w+) filter took out: (?:nothing|(.*))\.")


def readings_of(content: Content, record: Content, corrections: OldCorrections) -> Readings:
    node = content["issue"]
    chosen = msgspec.json.decode(node["psv_chosen"], type=Chosen)
    # With schema 002, only the notes say what the filters took out.
    noted = {m[1]: m[2].split(", ") if m[2] else [] for m in map(_FILTER_NOTE.fullmatch, node["notes"]) if m}
    found = {
        each.text: replace(each, id=corrections.id_of("point", each.text))
        for each in msgspec.json.decode(node.get("psv_points", "[]"), type=list[FoundPoint])
    }
    points = tuple(_points(content, record, corrections, found))
    return Readings(
        concepts=tuple(_concepts(content, record, corrections)),
        points=points,
        chosen=replace(chosen, filtered=chosen.filtered or noted),
        points_sought=node.get("psv_points_sought", False),
        idle_points=tuple(point for point in found.values() if all(point != each.point for each in points)),
        pro_stance=msgspec.json.decode(node.get("psv_pro_stance", "null"), type=tuple[str, str, int] | None),
        same_points=tuple((point_id(own), point_id(same)) for own, _, same in content.get("same_points", ())),
    )


def _concepts(content: Content, record: Content, corrections: OldCorrections) -> Iterator[ConceptReading]:
    node, rows = content["issue"], content["arguments"]
    source = Provenance(record["stance_model"], node.get("psv_stance_code", ""), node.get("question"))
    stances, evokes = ([dict(row[key]) for row in rows] for key in ("stances", "evokes"))
    for name, edge in content["perspectives"]:
        answers = [json.loads(each[name].get("psv_answers", "null")) or {name: each[name]} for each in stances]
        for wording in sorted(answers[0], key=corrections.wordings("concept", name).index):
            evoked = {row: each[wording] for row, each in enumerate(evokes) if wording in each}
            also = tuple(edge.get("also", ()))
            yield ConceptReading(
                source=source,
                column=Column.of([_stance(each[wording]) for each in answers]),
                on_request=wording in corrections.of("concept", "added") and wording not in record["own_concepts"],
                concept=Concept(wording, edge["reason"], edge["subject"], edge["usual_favor"], also, edge["score"]),
                links={row: Link(how["via"], how.get("written"), how.get("triples")) for row, how in evoked.items()},
                named_by=frozenset(
                    row for row, how in evoked.items() if how["via"] != "path" and how.get("psv_role", "part") != "part"
                ),
            )


def _stance(edge: Content) -> Stance:
    chances = edge["against"], edge["neutral"], edge["for"]
    return Stance(chances, edge.get("quote"), bool(edge.get("bare_label")), edge["counted"])


def _points(
    content: Content, record: Content, corrections: OldCorrections, found: Mapping[str, FoundPoint]
) -> Iterator[PointReading]:
    node, rows = content["issue"], content.get("points", [])
    source = Provenance(node.get("psv_points_code", ""), "", node.get("question"))
    given = {*record.get("code_frame", ()), *record.get("own_points", ())}
    for row in rows:
        answers = _answers(row)
        for wording in answers[0]:
            own = FoundPoint(wording, "", source=USER, id=corrections.id_of("point", wording))
            yield PointReading(
                source=source,
                column=Column.of([each[wording] for each in answers]),
                on_request=wording not in found and wording not in given,
                point=found.get(wording, own),
                rebuts=tuple(map(point_id, row["rebuts"])),
            )


def _answers(row: Content) -> list[dict[str, Stance]]:
    """For each argument, by wording."""
    node, quotes = row["point"], {position: edge["quote"] for position, _, edge in row["makes"] + row["denies"]}
    answers = [
        {node["text"]: Stance((denies, abs(round(1 - denies - makes, 4)), makes), quotes.get(n), counted=n in quotes)}
        for n, (denies, makes) in enumerate(zip(node["psv_denies"], node["psv_makes"], strict=True))
    ]
    for position, _, said in json.loads(node["psv_corrected"]):
        answers[position] = {wording: Stance(tuple(each[0]), *each[1:4]) for wording, each in said.items()}
    return answers
