import pytest
import torch

from psvgraph.training.loss import Loss, stance_loss

ROW = [0.2, 0.3, 0.5]


@pytest.mark.parametrize(("label", "expected"), [(0, 0.3481), (1, 0.49), (2, 0.0841)])
def test_each_line_of_equation_3(label, expected):
    # (0.09 + 0.5)², (0.2 + 0.5)² and (0.2 + 0.09)²
    assert stance_loss(torch.tensor([ROW]), torch.tensor([label]), (1, 1, 1)).item() == pytest.approx(expected)


def test_instances_are_weighted_by_their_label_and_summed():
    loss = stance_loss(torch.tensor([ROW] * 4), torch.tensor([0, 1, 2, 2]), (2, 3, 5))
    assert loss.item() == pytest.approx(0.6962 + 1.47 + 0.841)


def test_a_sure_right_answer_costs_nothing():
    assert stance_loss(torch.eye(3), torch.arange(3), (1.33, 1, 1.33)).item() == 0


def test_only_cross_entropy_still_pulls_at_a_model_that_is_sure_of_neutral():
    def pull(name):
        logits = torch.tensor([[0.0, 8.0, 0.0]], requires_grad=True)
        Loss(name, (1, 1, 1)).of(logits.softmax(1), torch.tensor([0])).backward()
        return -logits.grad[0, 0].item()

    assert pull("paper") < 0.01 < 0.99 < pull("cross-entropy")
