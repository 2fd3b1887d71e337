"""Train the small networks that `ebb.text.reader.heads` runs."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

_BATCH = 128
_WIDTH = 384


class Head(nn.Module):  # type: ignore[misc]
    """Its inputs are unit vectors, at the places that `vectors` names, and plain features.

    The `noise` on each number of a vector stands in for the wordings that nobody wrote.
    """

    def __init__(
        self,
        inputs: int,
        hidden: int,
        outputs: int,
        noise: float = 0.035,
        vectors: slice = slice(_WIDTH),
        gain: float = 1,
    ) -> None:
        super().__init__()
        self.first, self.last = nn.Linear(inputs, hidden), nn.Linear(hidden, outputs)
        self.drop = nn.Dropout(0.3)
        self.noise, self.stretch = torch.zeros(inputs), torch.full((inputs,), 3.0)
        self.noise[vectors], self.stretch[vectors] = noise, gain * _WIDTH**0.5

    def forward(self, inputs: Tensor) -> Tensor:
        noisy = inputs + self.noise * torch.randn_like(inputs) * self.training
        return self.last(self.drop(self.first(noisy * self.stretch).relu()))

    def arrays(self) -> list[NDArray[np.float16]]:
        first = (self.first.weight * self.stretch).T
        layers = (first, self.first.bias, self.last.weight.T, self.last.bias)
        return [layer.detach().half().numpy() for layer in layers]


def fit(heads: Sequence[Head], rows: int, loss_of: Callable[[Tensor], Tensor], steps: int) -> None:
    """`loss_of` takes the numbers of some rows."""
    parameters = [values for head in heads for values in head.parameters()]
    optimiser = torch.optim.AdamW(parameters, weight_decay=0.1, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 3e-3, total_steps=steps)
    for _ in range(steps):
        optimiser.zero_grad()
        loss_of(torch.randint(rows, (_BATCH,))).backward()
        optimiser.step()
        schedule.step()
    for head in heads:
        head.eval()


def classifier(head: Head, inputs: Tensor, classes: Sequence[int], steps: int) -> Head:
    wanted = torch.tensor(classes)

    def loss(rows: Tensor) -> Tensor:
        return nn.functional.cross_entropy(head(inputs[rows]), wanted[rows], label_smoothing=0.02)

    fit([head], len(inputs), loss, steps)
    return head


def save(heads: Mapping[str, Head], path: Path) -> None:
    """Into a file that may hold others."""
    arrays = dict(np.load(path)) if path.exists() else {}
    for name, head in heads.items():
        arrays |= {f"{name}.{number}": each for number, each in enumerate(head.arrays())}
    np.savez_compressed(path, **arrays)


def rows_of(path: Path, separator: str = "|") -> list[list[str]]:
    lines = path.read_text("utf-8").splitlines()
    rows = (line.split(separator) for line in lines if line and not line.startswith("#"))
    return [[field.strip() for field in row] for row in rows]
