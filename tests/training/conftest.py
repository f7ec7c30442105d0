"""A tiny RoBERTa with random weights, and a toy task that it can learn."""

import csv
import random

import pytest

from psvgraph.training import train_stance
from psvgraph.training.lexicon import TARGETS, VALUES

VERBS = {"hate": "against", "saw": "neutral", "love": "for"}
CONCEPTS = ("parks", "taxes", "buses")
FILLERS = ("well", "today", "again", "really", "here", "now")


@pytest.fixture(scope="session")
def base(tmp_path_factory):
    """Its windows hold 32 tokens, and each word of the toy task is one."""
    import torch
    from tokenizers import ByteLevelBPETokenizer
    from transformers import RobertaConfig, RobertaForMaskedLM, RobertaTokenizer

    folder = tmp_path_factory.mktemp("base")
    listed = (concept for poles in (TARGETS | VALUES).values() for concept in poles.alike + poles.opposed)
    words = (*VERBS, *CONCEPTS, *FILLERS, *listed)
    merges = ByteLevelBPETokenizer()
    merges.train_from_iterator(
        [f"{word} {word}" for word in words],
        min_frequency=1,
        show_progress=False,
        special_tokens=["<s>", "<pad>", "</s>", "<unk>", "<mask>"],
    )
    merges.save_model(str(folder))  # No tokenizer.json, as in older models.
    config = RobertaConfig(
        vocab_size=len(RobertaTokenizer.from_pretrained(folder)),
        hidden_size=32,
        intermediate_size=32,
        num_hidden_layers=2,
        num_attention_heads=2,
        max_position_embeddings=34,
        type_vocab_size=1,
        initializer_range=0.1,
    )
    torch.manual_seed(0)
    RobertaForMaskedLM(config).save_pretrained(folder)
    return folder


@pytest.fixture(scope="session")
def pairs(tmp_path_factory):
    dice, file = random.Random(0), tmp_path_factory.mktemp("pairs") / "pairs.csv"
    with file.open("w", encoding="utf-8", newline="") as lines:
        writer = csv.writer(lines)
        writer.writerow(("text", "concept", "label"))
        for verb in list(VERBS) * 70:
            words = dice.choices(FILLERS, k=dice.randint(2, 26))
            words.insert(dice.randint(0, len(words)), verb)
            writer.writerow((" ".join(words), dice.choice(CONCEPTS), VERBS[verb]))
    return file


@pytest.fixture(scope="module", autouse=True)
def one_thread():
    """A network this small gains nothing from more, and on a busy machine they wait for each other."""
    import torch

    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    with pytest.MonkeyPatch.context() as patch:  # Losses are compared to many places, on any processor.
        patch.setattr("psvgraph.training.fitting.HALF_PRECISION", False)
        yield
    torch.set_num_threads(threads)


@pytest.fixture(scope="module")
def ensemble(base, pairs, tmp_path_factory):
    """The result of training three members until they know the task. Random weights need a higher rate."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("psvgraph.training.fitting.LEARNING_RATE", 3e-3)
        out = tmp_path_factory.mktemp("trained") / "with spaces"
        return train_stance(out, pairs=pairs, base_model=base, ensemble=True, limit=800)
