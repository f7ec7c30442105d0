"""Fits psvgraph/stages/stance/encoder.npz: `python -m benchmarks.stance.fit_encoder DATA`."""

import random
import sys
from pathlib import Path

import numpy as np
import torch

from benchmarks import lora
from benchmarks.stance.examples import epoch
from benchmarks.stance.network import Network
from psvgraph.stages.stance import reader
from psvgraph.support import batches, paths

EPOCHS, RATE, TEXTS = 3, 6e-4, 16


def main(data: Path) -> None:
    torch.set_num_threads(1)
    torch.manual_seed(0)
    dice = random.Random(0)
    steps = [batch for _ in range(EPOCHS) for batch in batches(epoch(data, dice), TEXTS)]
    network = Network()
    lora.fit(network, steps, network.loss, RATE, paths.cache() / "features" / "stance-encoder.pt")
    np.savez_compressed(reader.FILE, **lora.fitted(network))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
