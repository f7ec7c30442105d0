"""The stance model that the user names."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from psvgraph.chat.model import PREFIX, ChatModel, open_chat
from psvgraph.domain import Probabilities
from psvgraph.language.kits import MULTILINGUAL
from psvgraph.stages.stance import baseline
from psvgraph.stages.stance.chat import ChatStances
from psvgraph.stages.stance.local import SMALL, local_model
from psvgraph.stages.stance.model import Case, StanceModel
from psvgraph.support import InputError, Progress, code_stamp


class ModelNeededError(InputError):
    """Something new was asked of a `StoredModel`."""


@dataclass(frozen=True)
class StoredModel:
    """Stands for the model of a stored issue, which serves as long as nothing new is asked of it."""

    name: str

    def load(self, progress: Progress) -> None:
        raise ModelNeededError(f"That needs new stances from {self.name}.", "Name it, or another, with {stance_model}.")

    def predict(self, cases: Sequence[Case]) -> list[Probabilities]:
        return []


def open_model(name: str | ChatModel) -> StanceModel | None:
    """A model that is not loaded yet, or None for the baseline, which reads the graph and not the text."""
    if isinstance(name, ChatModel):
        return ChatStances(name)
    if name.startswith(PREFIX):
        return ChatStances(ChatModel(name))
    if name in ("local", "small"):
        return SMALL if name == "small" else local_model()
    if name == baseline.NAME:
        return None
    if name and Path(name).expanduser().is_dir():
        from psvgraph.stages.stance.trained.model import TrainedModel

        return TrainedModel(Path(name).expanduser())
    raise InputError(
        f"There is no stance model {name!r}.",
        "Give {stance_model} local, small, baseline, openai:MODEL, or a folder that `psvgraph train stance` wrote.",
    )


def named_chat(chat: str | ChatModel | None, stance_model: str | ChatModel) -> ChatModel | None:
    """The chat model for what is not a stance: the one named for that, or else the stance model if it is one."""
    is_chat = isinstance(stance_model, ChatModel) or stance_model.startswith(PREFIX)
    return open_chat(chat or (stance_model if is_chat else None))


def stance_code(model: StanceModel | None) -> str:
    """Stamps the code that computes a model's stances. A chat model's are its own, and are not paid for again."""
    return (
        ""
        if isinstance(model, ChatStances)
        else f"{code_stamp('language', 'stages/stance')} {local_model().stamp(MULTILINGUAL)}"
    )
