"""Many short texts as one row of tokens. On a CPU this trains twice as fast as a padded batch."""

from collections.abc import Sequence

import numpy as np
import torch

_STEP = 64  # The matrix library compiles a kernel for each size that it meets, so there should be few sizes.
_TOGETHER = 12


class Packed:
    def __init__(self, texts: Sequence[Sequence[int]]) -> None:
        lengths = np.array([len(text) for text in texts])
        starts, total = np.cumsum(lengths) - lengths, int(lengths.sum())
        spare = [0] * (-total % _STEP)
        self.starts = torch.tensor(starts)
        self.ids = torch.tensor([token for text in texts for token in text] + spare)
        self.positions = torch.tensor([position for text in texts for position in range(len(text))] + spare)
        self.owners = torch.tensor([n for n, text in enumerate(texts) for _ in text] + [len(texts)] * len(spare))
        # Only attention needs padding. It takes texts of about one length together.
        self._masks, padded = [], []
        for rows in np.array_split(np.argsort(lengths), -(-len(texts) // _TOGETHER)):
            steps = np.arange(lengths[rows].max())
            real = steps < lengths[rows, None]
            padded.append(np.where(real, starts[rows, None] + steps, -1).ravel())
            self._masks.append(torch.tensor(np.where(real, 0, -1e9), dtype=torch.float32)[:, None, None])
        places = np.concatenate(padded)
        self._sizes, self._spread = [len(each) for each in padded], torch.tensor(np.maximum(places, 0))
        self._back = torch.tensor(np.argsort(places)[len(places) - total :].tolist() + spare)

    def attend(
        self,
        query: torch.Tensor,
        key: torch.Tensor,
        value: torch.Tensor,
        heads: int,
        relative: tuple[torch.Tensor, torch.Tensor] | None = None,
    ) -> torch.Tensor:
        """`relative` has DeBERTa's queries and keys of the distances, with distance 0 in the middle row."""
        contexts = []
        with torch.autocast("cpu", enabled=False):
            parts = [
                torch.split(each.index_select(0, self._spread).float(), self._sizes) for each in (query, key, value)
            ]
            for mask, *each in zip(self._masks, *parts, strict=True):
                size, length = mask.shape[0], mask.shape[-1]
                q, k, v = (part.view(size, length, heads, -1).transpose(1, 2).contiguous() for part in each)
                scores = q @ k.transpose(2, 3)
                if relative:
                    middle = len(relative[0]) // 2
                    queries, keys = (
                        table[middle - length + 1 : middle + length].float().view(-1, heads, q.shape[-1])
                        for table in relative
                    )
                    index = (torch.arange(length)[:, None] - torch.arange(length) + length - 1).expand_as(scores)
                    scores = scores + torch.einsum("bhid,rhd->bhir", q, keys).gather(3, index)
                    scores = scores + torch.einsum("bhjd,rhd->bhrj", k, queries).gather(2, index)
                shares = (scores * (q.shape[-1] * (3 if relative else 1)) ** -0.5 + mask).softmax(-1)
                contexts.append((shares @ v).transpose(1, 2).reshape(size * length, -1).to(value.dtype))
        return torch.cat(contexts).index_select(0, self._back)
