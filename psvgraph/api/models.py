"""The functions that put a question straight to a model."""

from collections.abc import Iterable

from psvgraph.api.issues import load
from psvgraph.chat.model import ChatModel, open_chat
from psvgraph.domain import Probabilities
from psvgraph.stages.findings import compromise
from psvgraph.stages.stance.choice import open_model
from psvgraph.stages.stance.pairs import predict_pairs
from psvgraph.support import SILENT, InputError, Progress


def draft_compromise(name: str, chat_model: str | ChatModel, *, progress: Progress = SILENT) -> compromise.Compromise:
    """A model-written draft from the common ground of a stored issue, in which every sentence cites arguments."""
    chat = open_chat(chat_model)
    if chat is None:
        raise InputError("Only a chat model can write the draft. Name one as openai:MODEL.")
    return compromise.draft_compromise(load(name, progress=progress), chat, progress)


def predict_stances(
    pairs: Iterable[tuple[str, str]], *, stance_model: str | ChatModel = "local", progress: Progress = SILENT
) -> Probabilities:
    """For each (text, concept), the probabilities of against, neutral and for. No database is needed."""
    model = open_model(stance_model)
    if model is None:
        raise InputError("The baseline needs a debate with sides. Use it with `psvgraph analyze`.")
    return predict_pairs(list(pairs), model, progress)
