"""The reader's own layers, for training. `ReaderNetwork` runs the same ones without torch."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from ebb.text.reader.findings import Passage
from ebb.text.reader.labels import TOKEN_COLUMNS, WHOLE
from ebb.text.reader.weights import EPSILON, HEADS, OWN_LAYERS, WHOLE_OFFSET, WIDTH

SUMMARY_WIDTH = 2 * WIDTH
SLOTS = len(Passage._fields)

_LEVELS = 127


class Block(nn.Module):  # type: ignore[misc]
    """A BERT layer, shaped like the embedder's so that training can start from those."""

    def __init__(self, dropout: float) -> None:
        super().__init__()
        self.attend = nn.Linear(WIDTH, 3 * WIDTH)
        self.mix = nn.Linear(WIDTH, WIDTH)
        self.mixed = nn.LayerNorm(WIDTH, EPSILON)
        self.widen = nn.Linear(WIDTH, 4 * WIDTH)
        self.narrow = nn.Linear(4 * WIDTH, WIDTH)
        self.narrowed = nn.LayerNorm(WIDTH, EPSILON)
        self.drop = nn.Dropout(dropout)

    def forward(self, states: Tensor, present: Tensor) -> Tensor:
        query, key, value = self.attend(states).unflatten(-1, (3, HEADS, -1)).permute(2, 0, 3, 1, 4)
        seen = functional.scaled_dot_product_attention(query, key, value, present[:, None, None])
        states = self.mixed(states + self.drop(self.mix(seen.transpose(1, 2).flatten(2))))
        return self.narrowed(states + self.drop(self.narrow(functional.gelu(self.widen(states)))))


class Network(nn.Module):  # type: ignore[misc]
    """A passage and each text around it also enter as one token each, which costs little."""

    def __init__(self, dropout: float = 0.0) -> None:
        super().__init__()
        self.lift = nn.Linear(WIDTH, WIDTH)
        nn.init.zeros_(self.lift.weight)
        nn.init.zeros_(self.lift.bias)
        self.context = nn.Linear(SUMMARY_WIDTH, WIDTH)
        self.slots = nn.Parameter(torch.randn(SLOTS, WIDTH) * 0.3)
        self.blocks = nn.ModuleList(Block(dropout) for _ in range(OWN_LAYERS))
        self.drop = nn.Dropout(dropout)
        self.tokens = nn.Linear(WIDTH, TOKEN_COLUMNS)
        self.whole = nn.Linear(WIDTH, len(WHOLE))

    def forward(self, states: Tensor, present: Tensor, context: Tensor) -> tuple[Tensor, Tensor]:
        """Log-odds for each token, and for each text. An empty slot of `context` is all zeros."""
        lower, top = states.chunk(2, -1)
        states = lower + self.lift(self.drop(top))
        states = self.drop(torch.cat([self.context(self.drop(context)) + self.slots, states], 1))
        seen = torch.cat([context.any(-1), present], 1)
        for block in self.blocks:
            states = block(states, seen)
        states = self.drop(states[:, SLOTS:])
        # One word, such as a drug's name, is enough to make a whole text private.
        whole = self.whole(states).masked_fill(~present[..., None], -1e4).logsumexp(1)
        return self.tokens(states), whole - WHOLE_OFFSET


def padded(states: Sequence[Tensor], length: int) -> tuple[Tensor, Tensor]:
    """Texts' states as one batch, and which of its places hold a token."""
    batch = torch.stack([functional.pad(each, (0, 0, 0, length - len(each))) for each in states])
    return batch.float(), torch.arange(length) < torch.tensor([[len(each)] for each in states])


def save(network: Network, path: Path) -> None:
    """Matrices are kept in eight bits with a step for each row, as they are run."""
    arrays = {}
    for name, values in network.state_dict().items():
        if name.startswith("blocks") and values.ndim == 2:
            steps = values.abs().amax(1, keepdim=True) / _LEVELS
            arrays[f"{name}.steps"] = steps.numpy()
            values = (values / steps).round().to(torch.int8)
        arrays[name] = values.numpy()
    np.savez_compressed(path, **arrays)


def load(path: Path) -> Network:
    network = Network()
    with np.load(path) as arrays:
        network.load_state_dict(
            {
                name: torch.from_numpy(arrays[name] * arrays.get(f"{name}.steps", np.float32(1)))
                for name in network.state_dict()
            }
        )
    return network.eval()  # type: ignore[no-any-return]
