"""A small debate to change and to correct."""

from dataclasses import replace

import pytest

import psvgraph
from psvgraph import Argument, Debate

# Model-written.
TEXTS = {
    "pro": [
        "Trams are wonderful, and I hate traffic.",
        "I love trams. Pollution is awful.",
        "Trams are good for the town. Smog is terrible.",
        "Trams beat traffic, and smog makes me ill.",
    ],
    "con": [
        "Trams are a waste of money. Pollution is bad too.",
        "I hate trams, and I love parking.",
        "Trams would ruin parking. Zorblax quibbles frighten me.",
        "No to trams! Zorblax quibbles are a menace.",
    ],
}
SETTINGS = {"concepts": 16, "signature": "paper", "own_concepts": ["trams", "pollution"]}
ARGUMENTS = tuple(
    Argument(f"00{n}", text, side, "Quillon" if "Zorblax" in text else f"writer {n}")
    for n, (side, text) in enumerate((side, text) for side, texts in TEXTS.items() for text in texts)
)


@pytest.fixture
def debate():
    return Debate("trams", "Should we build trams?", ARGUMENTS)


@pytest.fixture
def again(debate):
    """Analyses the debate with these arguments."""
    return lambda *arguments, **options: psvgraph.analyze(
        replace(debate, arguments=arguments or debate.arguments), **{**SETTINGS, **options}
    )


@pytest.fixture
def trams(core_graph, again, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    yield again()
    psvgraph.delete("trams")
