"""The two kits of models. The English one is smaller and better at English, and the other reads any language."""

from dataclasses import dataclass
from pathlib import Path

from psvgraph.domain import EN


@dataclass(frozen=True)
class Kit:
    """The names of its models on Hugging Face. Of the last, only so many layers run."""

    name: str
    vectors: str
    point_reader: str
    stance_reader: str
    stance_layers: int

    @property
    def title(self) -> str:
        """It goes before the name of a model that is being prepared."""
        return "" if self == ENGLISH else f"{self.name}-"

    def file(self, name: str) -> Path:
        """Of weights that were fitted for it."""
        return Path(__file__).parent / self.name / f"{name}.npz"


ENGLISH = Kit(
    name="english",
    vectors="Xenova/all-MiniLM-L6-v2",
    point_reader="MoritzLaurer/deberta-v3-xsmall-zeroshot-v1.1-all-33",
    stance_reader="MoritzLaurer/deberta-v3-base-zeroshot-v2.0",
    stance_layers=11,
)
MULTILINGUAL = Kit(
    name="multilingual",
    vectors="sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
    point_reader="MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7",
    stance_reader="MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7",
    stance_layers=10,
)
KITS = {kit.name: kit for kit in (ENGLISH, MULTILINGUAL)}


def kit_for(*languages: str) -> Kit:
    """The one that reads texts and wordings in these languages together."""
    return ENGLISH if all(each == EN for each in languages) else MULTILINGUAL
