"""Fine-tunes stance models as in the paper's section A.2. Training needs the `train` extra; importing this does not."""

from psvgraph.training.stance import TrainingResult, train_stance

__all__ = ["TrainingResult", "train_stance"]
