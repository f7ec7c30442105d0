"""The local model beside the transformers zero-shot pipeline, in one run: `python -m benchmarks.stance_speed DATA`.

Both judge real posts of about 40 words on 30 concepts, with every core. Needs the test extra.
"""

import sys
import time
from pathlib import Path

import torch
from transformers import pipeline

from benchmarks.labelled import rows_of
from psvgraph import predict_stances
from psvgraph.language.kits import ENGLISH

CONCEPTS = """school uniform, bullying, individuality, discipline, cost, equality, freedom of expression, dress code,
marriage, religion, science, evolution, exercise, obesity, plastic waste, recycling, tap water, television, reading,
imagination, parenting, child abuse, spanking, human rights, adoption, privacy, loyalty, economic growth, corruption,
common good""".replace("\n", " ").split(", ")
POSTS, POSTS_FOR_PIPELINE = 64, 2


def pipeline_speed(posts: list[str]) -> float:
    classifier = pipeline(
        "zero-shot-classification", model=ENGLISH.stance_reader.model, dtype=torch.float32, device="cpu"
    )
    hypotheses = [f"{stance} {concept}" for concept in CONCEPTS for stance in ("against", "in favor of")]
    classifier(posts[0], hypotheses[:2], multi_label=True)
    start = time.perf_counter()
    for post in posts:
        classifier(post, hypotheses, hypothesis_template="The author is {}.", multi_label=True)
    return len(posts) * len(CONCEPTS) / (time.perf_counter() - start)


def local_speed(posts: list[str]) -> float:
    predict_stances([("A first text warms up.", "speed")])
    start = time.perf_counter()
    predict_stances([(post, concept) for post in posts for concept in CONCEPTS])
    return len(posts) * len(CONCEPTS) / (time.perf_counter() - start)


def main(data: Path) -> None:
    texts = dict.fromkeys(row["text"] for row in rows_of(data / "debates/ukp-convarg.csv"))
    posts = sorted(texts, key=lambda text: abs(len(text.split()) - 40))[:POSTS]
    ours, theirs = local_speed(posts), pipeline_speed(posts[:POSTS_FOR_PIPELINE])
    print(f"transformers pipeline {theirs:.1f} pairs/s, psvgraph {ours:.0f} pairs/s: {ours / theirs:.0f} times as fast")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
