"""The paper's equation 3."""

import torch

ClassWeights = tuple[float, float, float]


def stance_loss(probabilities: torch.Tensor, labels: torch.Tensor, weights: ClassWeights) -> torch.Tensor:
    """The sum over instances. Columns, labels and weights are in the order against, neutral, for."""
    against, neutral, favor = probabilities.unbind(dim=1)
    if_labelled = torch.stack(
        [
            weights[0] * (neutral**2 + favor) ** 2,
            weights[1] * (against + favor) ** 2,
            weights[2] * (against + neutral**2) ** 2,
        ],
        dim=1,
    )
    return if_labelled.gather(1, labels[:, None]).sum()
