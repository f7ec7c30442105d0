"""Fills the report's templates."""

import base64
import hashlib
from collections.abc import Mapping
from pathlib import Path

from markupsafe import Markup

from psvgraph.domain import Analysis, Finding, language_name
from psvgraph.report import briefing, gaps, points, relations, votes
from psvgraph.report.addresses import Addresses
from psvgraph.report.english.corrections import in_words
from psvgraph.report.english.page import FOR_TEMPLATES, SPECTRUM
from psvgraph.report.english.points import no_points
from psvgraph.report.evidence import closed_questions, evidence
from psvgraph.report.pictures import agreement_graph, charts
from psvgraph.report.pictures.drawing import to_svg
from psvgraph.report.pictures.heat_maps import heat_maps
from psvgraph.report.summarizing import summary_of
from psvgraph.report.templating import ASSETS, TEMPLATES, templates
from psvgraph.stages.findings.verdicts import DIVIDE_LEVEL
from psvgraph.stages.stance.accuracy import measured_accuracy
from psvgraph.support import notes_for

_SCRIPTS = (TEMPLATES / "filters.js", TEMPLATES / "answers.js", ASSETS / "views.js")
_STYLES = tuple(ASSETS / name for name in ("base.css", "briefing.css", "sections.css", "answers.css", "print.css"))


def render_report(analysis: Analysis, links: Mapping[str, str] | None = None) -> str:
    """The whole page. It loads nothing, and its policy lets no script run but its own."""
    environment = templates()
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    environment.filters["label"] = analysis.grouping.label
    environment.globals.update(analysis=analysis, grouping=analysis.grouping, points=points, gaps=gaps, votes=votes)
    environment.globals.update(FOR_TEMPLATES)
    summary = summary_of(analysis)
    environment.globals.update(summary=summary, verdicts={each.concept: each for each in summary.verdicts})
    questions = closed_questions(analysis)
    environment.globals.update(relations=relations, address=Addresses(analysis, questions))
    script = _joined(_SCRIPTS)
    pairs = charts.sample_pairs(analysis) if analysis.concepts else None
    return environment.get_template("report.html").render(
        links=links,
        style=Markup(_joined(_STYLES)),
        script=Markup(script),
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        by_concept={finding.concept: finding for finding in analysis.findings},
        column={concept.name: c for c, concept in enumerate(analysis.concepts)},
        spectrum=[(kind, title, _in_spectrum(analysis, kind)) for kind, title in SPECTRUM.items()],
        pictures=_pictures(analysis, pairs),
        pair_sample=pairs,
        heat_maps=heat_maps(analysis),
        evidence=evidence(analysis, questions),
        questions=questions,
        briefing=briefing.briefing(summary),
        notes=notes_for("analyst", [*analysis.notes, *filter(None, [no_points(analysis)])]),
        languages={code: language_name(code) for code, _ in analysis.debate.languages.most_common()},
        accuracy=measured_accuracy(analysis.record["stance_model"]),
        corrections=in_words(analysis.corrections),
        divide_level=DIVIDE_LEVEL,
    )


def _joined(files: tuple[Path, ...]) -> str:
    return "".join(file.read_text(encoding="utf-8") for file in files)


def _in_spectrum(analysis: Analysis, kind: str) -> list[Finding]:
    def dissent(finding: Finding) -> tuple[float, int]:
        favor, speakers = (sum(getattr(tally, count) for tally in finding.tallies) for count in ("favor", "speakers"))
        return (min(favor, speakers - favor) + 1) / (speakers + 2), -speakers

    return sorted(analysis.of_kind(kind), key=dissent)


def _pictures(analysis: Analysis, pairs: charts.PairSample | None) -> dict[str, Markup]:
    pictures = {}
    if len(analysis.grouping.groups) > 1:
        pictures["graph"] = agreement_graph.draw(analysis, linked=True)
    if analysis.roster.voices.total > 1 and analysis.concepts:
        pictures["scatter"] = charts.concept_scatter(analysis)
    if pairs:
        pictures |= {"histogram": charts.disagreement_histogram(pairs), "pairs": charts.pair_scatter(pairs)}
    return {
        name: Markup(
            to_svg(picture, f'role="{"group" if name == "graph" else "img"}" aria-labelledby="{name}-caption"')
        )
        for name, picture in pictures.items()
    }
