"""Fits a kit's stance-reader.npz: `python -m benchmarks.stance.fit_encoder DATA KIT`."""

import random
import sys
from pathlib import Path

import numpy as np
import torch

from benchmarks import lora
from benchmarks.stance.examples import epoch, short_epoch
from benchmarks.stance.network import Network
from psvgraph.language.kits import ENGLISH, KITS, Kit
from psvgraph.support import batches, paths

EPOCHS, RATE, TEXTS = 3, 6e-4, 16


def main(data: Path, kit: Kit) -> None:
    torch.set_num_threads(1)
    torch.manual_seed(0)
    dice = random.Random(0)
    if kit == ENGLISH:
        passes = [[batch for _ in range(EPOCHS) for batch in batches(epoch(data, dice), TEXTS)]]
    else:
        passes = [list(batches(short_epoch(data, dice), texts)) for texts in (TEXTS // 2, TEXTS)]
    network = Network(kit)
    for number, steps in enumerate(passes, start=1):
        kept = paths.cache() / "features" / f"{kit.name}-stance-reader-pass-{number}.npz"
        lora.fit_once(network, steps, network.loss, RATE, kept)
    np.savez_compressed(kit.file("stance-reader"), **lora.fitted(network))


if __name__ == "__main__":
    main(Path(sys.argv[1]), KITS[sys.argv[2]])
