"""Pack the ConceptNet core that psvgraph bundles, from a file in ConceptNet's official format.

    python scripts/pack_conceptnet.py everyday.csv.gz

The same edges always give the same core. graphdb/conceptnet/README.md says what is left out.
"""

import argparse
import lzma
import re
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from psvgraph.graph.conceptnet.dump import Counts, Edge, read_edges
from psvgraph.graph.core_file import core_file

TAXONOMIC = {"IS_A", "INSTANCE_OF", "PART_OF"}
CATALOGUE = re.compile(
    r"(.* )?(genus|plant|bird|mammal|fish|insect|reptile|fungus|tree|shrub|herb|moth|beetle|fern|mineral)"
    r"|(animal|arthropod|bird|dicot|fish|fungus|mammal|monocot|plant|reptile) (family|order)"
    r"|.*(idae|aceae)|(chemical|inorganic) compound|film|album|band|book|musical artist|given name"
)


def pack(edges: Iterable[Edge]) -> bytes:
    return lzma.compress("".join("\t".join(edge) + "\n" for edge in sorted(edges)).encode())


def choose(edges: set[Edge]) -> set[Edge]:
    """Leave out what a debate will hardly mention and no path can pass through."""
    edges = {edge for edge in edges if not edge.type.startswith("DBPEDIA_")}
    degree = Counter(name for edge in edges for name in (edge.start, edge.end))
    everyday = {name for edge in edges if edge.type not in TAXONOMIC for name in (edge.start, edge.end)}
    vocabulary = {word for name in everyday for word in name.split()}
    catalogued = {edge.start for edge in edges if edge.type in TAXONOMIC and CATALOGUE.fullmatch(edge.end)}

    def is_useful(name: str) -> bool:
        words = name.split()
        if len(words) > 2 and degree[name] == 1:
            return False
        if name in everyday or name in vocabulary:
            return True
        if name in catalogued or len(words) > 3:
            return False
        return len(words) == 1 or degree[name] > 3 or vocabulary.issuperset(words)

    useful = set(filter(is_useful, degree))
    return {edge for edge in edges if edge.start in useful and edge.end in useful}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("file", type=Path)
    counts = Counts()
    edges = choose(set(read_edges(parser.parse_args().file, counts)))
    core_file().write_bytes(pack(edges))
    concepts = {name for edge in edges for name in (edge.start, edge.end)}
    print(f"Read {counts.read:,} rows; unusable: {dict(counts.left_out)}")
    print(f"Packed {len(edges):,} edges between {len(concepts):,} concepts in {core_file()}")


if __name__ == "__main__":
    main()
