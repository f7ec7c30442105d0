"""`result.json`, a public format: fields may be added, and none is ever changed or removed."""

from dataclasses import asdict
from typing import Any

from psvgraph.domain import UNKNOWN, Analysis, Finding, GroupPair, Tally
from psvgraph.report.blocks import Paragraph
from psvgraph.report.briefing import in_short
from psvgraph.report.english.differences import caveats
from psvgraph.report.english.points import no_points
from psvgraph.report.summarizing import summary_of
from psvgraph.stages.findings.separators import find_separators
from psvgraph.support import notes_for

FORMAT_VERSION = 1


def to_dict(analysis: Analysis) -> dict[str, Any]:
    """The contents of `result.json`."""
    debate, summary, why = analysis.debate, summary_of(analysis), no_points(analysis)
    warnings = {each.concept: list(map(str, caveats(summary, each))) for each in summary.verdicts}
    return {
        "format_version": FORMAT_VERSION,
        "name": analysis.name,
        "issue": analysis.question or analysis.name,
        "title": summary.title,
        "summary": "\n\n".join(str(each.text) for each in in_short(summary) if isinstance(each, Paragraph)),
        "notes": notes_for("analyst", analysis.notes),
        "method": dict(analysis.record),
        "grouped_by": analysis.grouping.by,
        "stakeholders": stakeholders(analysis),
        "points": list(map(plain, analysis.points)),
        "themes": list(map(plain, analysis.themes)),
        "coverage": {**plain(analysis.coverage), "share": analysis.coverage.share},
        "without_points": [argument.id for argument in analysis.without_points],
        "languages": dict(debate.languages.most_common()),
        "not_english": list(debate.not_english),
        "set_aside": list(debate.set_aside),
        "respondents": analysis.turnout.people,
        "voices": analysis.roster.voices.total,
        "points_note": why and why.for_analyst(),
        "differences": list(map(plain, analysis.differences)),
        "tables": list(map(plain, analysis.tables)),
        "separators": list(map(plain, find_separators(analysis))),
        "votes": list(map(plain, analysis.votes)),
        "voters_by": analysis.voters_by,
        "survey": debate.survey,
        "part_of": debate.part_of,
        "position": debate.position,
        "weighted_by": debate.weighted_by,
        "plan": debate.plan,
        "asked_after": debate.asked_after,
        "common_ground": [{**_finding(f), "caveats": warnings[f.concept]} for f in analysis.common_ground],
        "divides": [_finding(finding) for finding in analysis.divides],
        "other_findings": [_finding(f) for f in analysis.findings if f.kind not in ("common_ground", "divide")],
        "bridging_arguments": [{**asdict(bridge), "concepts": list(bridge.concepts)} for bridge in analysis.bridges],
        "pairs": [pair_summary(pair) for pair in analysis.pairs],
        "concepts": [
            {"name": c.name, "reason": c.reason, "subject": c.subject, "also": list(c.also)} for c in analysis.concepts
        ],
        "arguments": _arguments(analysis),
        "campaigns": [[analysis.arguments[row].id for row in rows] for rows in analysis.campaigns],
        "corrections": asdict(analysis.corrections),
        "outcome": analysis.outcome and asdict(analysis.outcome),
    }


def stakeholders(analysis: Analysis) -> list[dict[str, Any]]:
    return [
        {
            "name": group.name,
            "inferred": analysis.grouping.inferred,
            "people": analysis.roster.voices.size(group.members),
            "respondents": analysis.turnout.groups[group.name],
            "arguments": len(group.members),
        }
        for group in analysis.grouping.groups
    ]


def pair_summary(pair: GroupPair) -> dict[str, Any]:
    scores = (
        pair.scores.overall._asdict() if pair.scores else dict.fromkeys(("agreement", "orthogonality", "disagreement"))
    )
    return {
        "a": pair.a,
        "b": pair.b,
        **scores,
        "net": pair.net.overall.agreement if pair.net else None,
        "shared": list(pair.shared),
        "shared_points": list(pair.shared_points),
        "raised_topics": list(pair.raised_topics),
        "disputed": list(pair.disputed),
        "differences": list(pair.differences),
        "accepted": list(pair.accepted),
        "contested": list(pair.contested),
    }


def _arguments(analysis: Analysis) -> list[dict[str, Any]]:
    on_concepts, on_points = analysis.psv.tolist(), analysis.point_table.psv.tolist()
    unread = set(analysis.debate.not_english)
    entries: list[dict[str, Any]] = [
        {
            "id": argument.id,
            "text": argument.text,
            "side": argument.side,
            "author": argument.author,
            "columns": dict(argument.columns),
            "language": UNKNOWN if argument.id in unread else argument.language,
            "weight": argument.weight,
            "confidential": argument.confidential,
            "pages": [page._asdict() for page in argument.pages],
            "stakeholders": groups,
            "quotes": {},
            "counted": [],
            "psv": psv,
            "points": said,
            "empty": analysis.empty.get(analysis.debate.rows[argument.id]),
        }
        for argument, groups, psv, said in zip(
            analysis.arguments, analysis.memberships(), on_concepts, on_points, strict=True
        )
    ]
    for (row, column), quote in sorted(analysis.quotes.items()):
        entries[row]["quotes"][analysis.concepts[column].name] = quote
        if analysis.counted[row, column]:
            entries[row]["counted"].append(analysis.concepts[column].name)
    return entries


def plain(record: Any) -> Any:
    """A dataclass as JSON has it. Python cannot name a field "pass". Empty weights and pages are left out."""

    def fields(items: list[tuple[str, Any]]) -> dict[str, Any]:
        given = ((k, v) for k, v in items if v is not None or k not in ("weighted", "file", "page"))
        return {"pass" if k == "passed" else k: list(v) if isinstance(v, tuple) else v for k, v in given}

    return asdict(record, dict_factory=fields)


def _finding(finding: Finding) -> dict[str, Any]:
    return {
        "concept": finding.concept,
        "kind": finding.kind,
        "stance": finding.stance,
        "p_value": finding.p_value,
        "expected": finding.expected,
        "groups": [_tally(tally) for tally in finding.tallies],
        "quotes": [asdict(quote) for quote in finding.quotes],
    }


def _tally(tally: Tally) -> dict[str, Any]:
    return {
        "name": tally.group,
        "people": tally.people,
        "against": tally.against,
        "neutral": tally.neutral,
        "for": tally.favor,
        "lean": tally.lean,
        "firm": tally.firm,
        "interval": [round(bound, 4) for bound in tally.interval],
    } | ({"weighted": plain(tally.weighted)} if tally.weighted else {})
