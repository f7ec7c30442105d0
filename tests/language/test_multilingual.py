"""The texts are model-written."""
# ruff: noqa: RUF001

import numpy as np
import pytest

from psvgraph import Argument
from psvgraph.language.embedding import point_embedder
from psvgraph.language.kits import MULTILINGUAL
from psvgraph.language.multilingual.parser import parse
from psvgraph.stages.campaigns import find_campaigns
from psvgraph.support import word_count, words_in


@pytest.mark.slow
@pytest.mark.parametrize(
    ("language", "sentences"),
    [
        ("de", ["Mehr Radwege\n", "Das kostet z. B. ca. 5 Euro 😀 und ist\nviel zu teuer. ", "Warum?"]),
        ("zh", ["停車位太少了。", "公車也常常遲到！", "為什麼？"]),
        ("ar", ["الحافلات متأخرة دائما. ", "لماذا؟ ", "لا أعرف"]),
    ],
)
def test_sentences_are_exact_parts_of_their_text(language, sentences):
    text = "".join(sentences)
    found = parse(text, language).sentences
    assert (
        [text[each.start : each.end] for each in found] == [each.text for each in found] == [*map(str.strip, sentences)]
    )


@pytest.mark.slow
def test_phrases_start_and_end_with_a_telling_word_and_a_question_claims_nothing():
    said, asked = parse("La protection des données, c'est essentiel. Pourquoi attendre encore?", "fr").sentences
    assert {each.name for each in said.phrases} == {"protection", "protection des données", "données", "essentiel"}
    assert (said.claims[0], asked.claims) == ("La protection des données, c'est essentiel", ())


def test_words_are_told_in_any_script():
    assert words_in("Bus, 公共交通 और पानी") == ["Bus", "公共", "交通", "और", "पानी"]
    assert (word_count("ที่จอดรถไม่พอ"), word_count("don't park here")) == (5, 3)


def test_copies_are_found_in_a_script_without_spaces():
    letter = "我們反對關閉這條街道，因為商店會失去客人，居民也沒有地方停車，請市政府重新考慮這個計畫。"
    texts = [
        letter,
        letter.replace("請", "懇請"),
        f"{letter}謝謝",
        "我支持這個計畫，因為空氣會更乾淨，孩子們走路上學也會更安全。",
    ]
    assert find_campaigns([Argument(str(n), text) for n, text in enumerate(texts)]) == [[0, 1, 2]]


@pytest.mark.slow
def test_the_graph_gives_the_vectors_of_the_recipe_and_a_text_is_nearest_to_its_translation():
    import torch

    from benchmarks.points.fit_vectors import Network

    texts = ["The buses are late", "Die Busse kommen zu spät", "Rents are too high", "家賃が高すぎる"]
    network, fitted = Network(MULTILINGUAL), np.load(MULTILINGUAL.file("point-vectors"))
    network.bert.float().load_state_dict({name: torch.tensor(each) for name, each in fitted.items()}, strict=False)
    with torch.no_grad():
        expected = network.embed(texts).numpy()
    vectors = point_embedder(kit=MULTILINGUAL).embed(texts)
    assert (vectors * expected).sum(axis=1).min() > 0.98
    assert (vectors @ vectors.T - np.eye(4)).argmax(axis=1).tolist() == [1, 0, 3, 2]
