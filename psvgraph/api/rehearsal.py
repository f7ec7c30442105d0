"""Dry runs: the questions that a command would put to a chat model, with nothing published."""

from functools import partial
from typing import Any

from psvgraph.api.analysis import options_for
from psvgraph.api.issues import load
from psvgraph.chat.model import ChatModel, ask
from psvgraph.domain import Debate, Overrides
from psvgraph.evaluation.drafts import signature_of
from psvgraph.graph.records import find_issue
from psvgraph.language.detection import with_languages, without_unknown
from psvgraph.pipeline.coding import ask_coder
from psvgraph.pipeline.models import read_sentences
from psvgraph.pipeline.run import group_choice
from psvgraph.pipeline.settings import Settings, settings_for
from psvgraph.pipeline.startup import connect
from psvgraph.stages.campaigns import find_campaigns
from psvgraph.stages.coding.coder import Coder
from psvgraph.stages.coding.frame import draft_frame
from psvgraph.stages.coding.summary import summary_question
from psvgraph.stages.points.matchers import Matchers
from psvgraph.stages.points.selection import select_points
from psvgraph.stages.stakeholders.chat import ask_for_groups
from psvgraph.stages.stakeholders.choice import GroupChoice
from psvgraph.stages.stakeholders.inferred import clean_names
from psvgraph.stages.stance.chat import ChatStances
from psvgraph.stages.stance.model import Case
from psvgraph.support import Progress


def rehearse_analysis(debate: Debate, progress: Progress, **given: Any) -> None:
    """Points count as new, and a concept that is not judged yet as relevant, so the count may be too high."""
    debate = without_unknown(with_languages(debate))
    options = options_for(debate, progress, **given)
    with connect(progress) as graph:
        stored = find_issue(graph, debate.name)
    settings = settings_for(options, stored.record if stored else None)
    _rehearse_groups(debate, group_choice(options, debate), progress)
    if settings.points.chat:
        parsed = read_sentences(debate.arguments, progress)
        matchers = Matchers(debate, parsed, find_campaigns(debate.arguments), progress, settings.points.language)
        select_points(debate, matchers, progress, settings.points, Overrides())
    if settings.coding_chat:
        _rehearse_coding(debate, settings, progress)
    if chat := settings.coding_chat or settings.points.chat:
        points = [f"A topic, number {number}, with so many people" for number in range(10)]
        ask(chat, [summary_question(debate.name, debate.question, points)], "a summary", progress)
    if isinstance(settings.model, ChatStances) or settings.filters.chat:
        concepts = signature_of(debate, settings, progress, stored).wordings
        if isinstance(settings.model, ChatStances):
            settings.model.fetch([Case(each.text, concepts, debate.question) for each in debate.arguments], progress)


def rehearse_regrouping(name: str, by: str | None, names: tuple[str, ...], chat: ChatModel, progress: Progress) -> None:
    _rehearse_groups(load(name, progress=progress).debate, GroupChoice(by, names, chat), progress)


def _rehearse_coding(debate: Debate, settings: Settings, progress: Progress) -> None:
    """As if the first two codings differed on every answer."""
    coder = Coder(settings.coder or "", settings.coding_chat, settings.max_requests, progress)
    parsed = read_sentences(debate.arguments, progress)
    matchers = Matchers(debate, parsed, (), progress, settings.points.language)
    find = partial(draft_frame, coder, debate, matchers.language)
    points = select_points(debate, matchers, progress, settings.points, Overrides(), find=find).offered
    ask_coder(coder, debate, parsed, points, {})


def _rehearse_groups(debate: Debate, groups: GroupChoice, progress: Progress) -> None:
    if groups.chat and groups.infers(debate.arguments):
        ask_for_groups(groups.chat, debate.question, debate.arguments, clean_names(groups.names), progress)
