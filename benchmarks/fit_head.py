"""Fits psvgraph/stages/stance/head.npz: `python -m benchmarks.fit_head DATA`. Needs the test extra, for PyTorch.

It first fits without a quarter of the tuning issues and prints its scores on them. Settings are chosen by those
scores alone. The features take about ten minutes on two cores, and are kept in the cache.
"""

import hashlib
import sys
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import f1_score, recall_score

from benchmarks.labelled import LABELS, Labelled, held_out, mixed_views, real_arguments, vast_train
from psvgraph.language.embedding import load_embedder
from psvgraph.stages.stance import head, reader
from psvgraph.stages.stance.local import LocalModel
from psvgraph.stages.stance.model import cases_of
from psvgraph.support import paths

# For each source: its share of the training, and the weight of a neutral pair beside the others.
# Real arguments keep their own mix, nine in ten neutral, which is what an analysis meets.
WEIGHTS = {"mixed views": (0.4, 0.6), "real arguments": (0.38, 1.0), "VAST": (0.22, 2.0)}
HIDDEN = 24
STEPS = 3000
PLAIN_FEATURES = 3  # They come last, and get a larger scale so that weight decay does not drown them.

Features = NDArray[np.float32]


def features_of(pairs: list[Labelled], model: LocalModel) -> Features:
    folder = paths.cache() / "features"
    folder.mkdir(parents=True, exist_ok=True)
    cases = cases_of((pair.text, pair.concept) for pair in pairs)
    keys = (repr((case, reader.MODEL, reader.LAYERS, reader.LEAD, reader.TAIL)).encode() for case in cases)
    files = {case: folder / f"{hashlib.sha256(key).hexdigest()}.npy" for case, key in zip(cases, keys, strict=True)}
    missing = [case for case in cases if not files[case].exists()]
    for start in range(0, len(missing), 64):
        for case, rows in zip(missing[start : start + 64], model.features(missing[start : start + 64]), strict=True):
            np.save(files[case], rows.astype(np.float16))
    found = {(case.text, c): row for case in cases for c, row in zip(case.concepts, np.load(files[case]), strict=True)}
    return np.array([found[pair.text, pair.concept] for pair in pairs], dtype=np.float32)


def fit(x: Features, y: NDArray[np.int64], source: NDArray[np.str_]) -> dict[str, Features]:
    weights = np.zeros(len(y))
    for name, (share, neutral) in WEIGHTS.items():
        own = np.where(y == 1, neutral, 1) * (source == name)
        weights += share * own / own.sum()
    centre, spread = x.mean(axis=0), x.std(axis=0) + 1e-3
    spread[-PLAIN_FEATURES:] /= 8
    inputs, labels = torch.tensor((x - centre) / spread), torch.tensor(y)

    torch.manual_seed(0)
    hidden, output = torch.nn.Linear(x.shape[1], HIDDEN), torch.nn.Linear(HIDDEN, 3)
    network = torch.nn.Sequential(torch.nn.Dropout(0.4), hidden, torch.nn.ReLU(), output)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.5)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 1e-3, total_steps=STEPS)
    for batch in np.random.default_rng(0).choice(len(y), (STEPS, 128), p=weights):
        optimiser.zero_grad()
        torch.autograd.backward(torch.nn.functional.cross_entropy(network(inputs[batch]), labels[batch]))
        optimiser.step()
        schedule.step()
    layers = {
        "hidden": hidden.weight.T,
        "hidden_bias": hidden.bias,
        "output": output.weight.T,
        "output_bias": output.bias,
    }
    return {
        "centre": centre,
        "spread": spread,
        **{name: values.detach().numpy() for name, values in layers.items()},
    }


def fit_usual_favor(pairs: list[Labelled]) -> dict[str, Features]:
    taken = sorted({(pair.issue, pair.concept, pair.label) for pair in pairs if pair.label != "neutral"})
    names = load_embedder().embed([concept for _, concept, _ in taken])
    regression = LogisticRegression(C=3, max_iter=300).fit(names, [label == "for" for _, _, label in taken])
    return {"favor": regression.coef_[0], "favor_bias": regression.intercept_}


def main(data: Path) -> None:
    sets = {
        "mixed views": mixed_views(tuning=True),
        "real arguments": list(real_arguments(data, tuning=True)),
        "VAST": vast_train(data),
    }
    model = LocalModel()
    x = np.concatenate([features_of(pairs, model) for pairs in sets.values()])
    pairs = [pair for each in sets.values() for pair in each]
    y = np.array([LABELS.index(pair.label) for pair in pairs])
    source = np.repeat(list(sets), [len(each) for each in sets.values()])
    checking = np.isin([pair.issue for pair in pairs], list(held_out((pair.issue for pair in pairs), 4)))

    trial = fit(x[~checking], y[~checking], source[~checking])
    for name in sets:
        rows = checking & (source == name)
        given = head.probabilities(x[rows], trial).argmax(axis=1)
        recalls = recall_score(y[rows], given, average=None).round(2)
        print(f"{name}: macro F1 {f1_score(y[rows], given, average='macro'):.3f}, recall {recalls}")

    fitted = fit(x, y, source) | fit_usual_favor(sets["mixed views"] + sets["real arguments"])
    np.savez_compressed(
        head.FILE, allow_pickle=False, **{name: array.astype(np.float16) for name, array in fitted.items()}
    )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
