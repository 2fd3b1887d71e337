"""Train the network that tells which kind of fact a question asks for."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from torch import nn

from ebb.storage.models.embedder import Embedder
from ebb.text.reader.aims import COLUMNS

_HIDDEN = 384
_STEPS = 1500
_BATCH = 128
_NOISE = 0.025
"""Added to each number of a unit vector, which stands in for the wordings that nobody wrote."""


def rows_of(path: Path) -> list[list[str]]:
    lines = path.read_text("utf-8").splitlines()
    return [line.split("\t") for line in lines if line and not line.startswith("#")]


def train(embedder: Embedder, rows: Sequence[Sequence[str]], out: Path) -> None:
    vectors = torch.from_numpy(embedder.encode([question for _, _, question in rows]))
    wanted = torch.tensor(
        [[name in (*facets.split(), whom) for name in COLUMNS] for facets, whom, _ in rows],
        dtype=torch.float,
    )
    torch.manual_seed(0)
    stretch = vectors.shape[1] ** 0.5
    first, last = nn.Linear(vectors.shape[1], _HIDDEN), nn.Linear(_HIDDEN, len(COLUMNS))
    model = nn.Sequential(first, nn.ReLU(), nn.Dropout(0.3), last)
    optimiser = torch.optim.AdamW(model.parameters(), 2e-3, weight_decay=0.1)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 3e-3, total_steps=_STEPS)
    for _ in range(_STEPS):
        batch = torch.randint(len(rows), (_BATCH,))
        noisy = (vectors[batch] + _NOISE * torch.randn(_BATCH, vectors.shape[1])) * stretch
        optimiser.zero_grad()
        nn.functional.binary_cross_entropy_with_logits(model(noisy), wanted[batch]).backward()
        optimiser.step()
        schedule.step()
    layers = (first.weight.T * stretch, first.bias, last.weight.T, last.bias)
    np.savez_compressed(out, *(layer.detach().half().numpy() for layer in layers))
