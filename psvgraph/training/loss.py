"""The losses that training can use."""

from typing import NamedTuple

import torch

ClassWeights = tuple[float, float, float]


class Loss(NamedTuple):
    """`name` is `paper` or `cross-entropy`."""

    name: str
    weights: ClassWeights

    def of(self, probabilities: torch.Tensor, labels: torch.Tensor) -> torch.Tensor:
        """The sum over instances."""
        if self.name == "paper":
            return stance_loss(probabilities, labels, self.weights)
        weights = probabilities.new_tensor(self.weights)
        return torch.nn.functional.nll_loss(probabilities.clamp(min=1e-12).log(), labels, weights, reduction="sum")


def stance_loss(probabilities: torch.Tensor, labels: torch.Tensor, weights: ClassWeights) -> torch.Tensor:
    """The paper's equation 3, summed. Columns, labels and weights are in the order against, neutral, for."""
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
