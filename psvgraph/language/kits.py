"""The two kits of models. The English one is smaller and better at English, and the other reads any language."""

import hashlib
from dataclasses import dataclass
from pathlib import Path

from psvgraph.domain import EN

_FOLDER = Path(__file__).parent


@dataclass(frozen=True)
class Tuned:
    """A `model` of Hugging Face, of which so many `layers` run, with the `changes` that were fitted for one job.

    `title` names it while it is being prepared. As fitted, a model is too sure of itself, so its logits are
    divided by the `temperature` that gave the least log-loss on the checking issues.
    """

    title: str
    model: str
    layers: int
    changes: Path | None
    temperature: float = 1.0


@dataclass(frozen=True)
class Kit:
    """A kit with no `grader` of wordings has its reader of points do that."""

    name: str
    vectors: Tuned
    point_reader: Tuned
    stance_reader: Tuned
    grader: Tuned | None = None

    def file(self, name: str) -> Path:
        """Of weights that were fitted for it."""
        return _FOLDER / self.name / f"{name}.npz"


_MINI = "sentence-transformers/all-MiniLM-L6-v2"
_XSMALL, _BASE = "MoritzLaurer/deberta-v3-xsmall-zeroshot-v1.1-all-33", "MoritzLaurer/deberta-v3-base-zeroshot-v2.0"
_ANY_MINI = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
_ANY_BASE = "MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7"
_ENGLISH, _ANY = _FOLDER / "english", _FOLDER / "multilingual"

PLAIN_VECTORS = Tuned("sentence vectors", _MINI, 6, None)
ENGLISH = Kit(
    name="english",
    vectors=Tuned("vectors for points", _MINI, 6, _ENGLISH / "point-vectors.npz"),
    point_reader=Tuned("model for points", _XSMALL, 12, _ENGLISH / "point-reader.npz"),
    stance_reader=Tuned("stance model", _BASE, 11, _ENGLISH / "stance-reader.npz", temperature=1.5),
)
SMALL_STANCES = Tuned("small stance model", _XSMALL, 12, _ENGLISH / "small-stance-reader.npz", temperature=1.5)
MULTILINGUAL = Kit(
    name="multilingual",
    vectors=Tuned("multilingual vectors", _ANY_MINI, 12, _ANY / "point-vectors.npz"),
    point_reader=Tuned("multilingual model for points", _ANY_BASE, 12, _ANY / "point-reader.npz"),
    stance_reader=Tuned("multilingual stance model", _ANY_BASE, 10, _ANY / "stance-reader.npz"),
    grader=Tuned("grader of wordings", _ANY_MINI, 9, _ANY / "grader.npz"),
)
KITS = {kit.name: kit for kit in (ENGLISH, MULTILINGUAL)}


def kit_for(*languages: str) -> Kit:
    """The one that reads texts and wordings in these languages together."""
    return ENGLISH if all(each == EN for each in languages) else MULTILINGUAL


def weights_stamp() -> str:
    """A digest of all that was fitted for the kits."""
    return hashlib.sha256(b"".join(file.read_bytes() for file in sorted(_FOLDER.rglob("*.npz")))).hexdigest()[:12]
