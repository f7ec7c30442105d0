"""Each kit's sentence vectors for concepts."""

from psvgraph.language.embedding import Embedder, load_embedder
from psvgraph.language.kits import ENGLISH, Kit
from psvgraph.language.multilingual.embedding import multilingual_embedder
from psvgraph.support import SILENT, Progress


def concept_embedder(kit: Kit, progress: Progress = SILENT) -> Embedder:
    return load_embedder(progress) if kit == ENGLISH else multilingual_embedder(progress)
