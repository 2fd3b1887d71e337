"""Fine-tune the reader's layers, starting from the embedder's own."""

import random
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import torch
from safetensors.numpy import load_file
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

import network
from corpus import IGNORED, Example
from ebb.storage.models.bert_graph import layer_of
from ebb.text.reader.labels import TOKEN_HEADS
from ebb.text.reader.weights import SHARED_LAYERS
from network import Network

_TOKENS_PER_BATCH = 1100
_RATE, _RATE_OF_HEADS = 2.5e-4, 1.5e-3
_WARM_UP = 0.05
_DROPOUT = 0.1
_LOSS_WEIGHTS = {
    "span": 2.0,
    "voice": 0.7,
    "person": 2.0,
    "facet": 0.7,
    "change": 0.5,
    "other": 0.5,
}
_WHOLE_WEIGHT = 0.5
_HAS_BFLOAT16 = torch.cpu.get_capabilities().get("avx512_bf16", False)
"""Training in 16 bits is faster where the processor has them, and far slower elsewhere."""


def untrained(folder: Path) -> Network:
    fresh, given = Network(_DROPOUT), load_file(folder / "model.safetensors")
    for number, block in enumerate(fresh.blocks, SHARED_LAYERS):
        layer = layer_of(given, number)
        block.load_state_dict({name: torch.from_numpy(each) for name, each in layer.items()})
    return fresh


def fit(
    model: Network,
    epoch_of: Callable[[int], Sequence[Example]],
    epochs: int,
    checkpoint: Path,
    pace: float,
) -> None:
    """Train, carrying on from the checkpoint if there is one."""
    heads = [values for name, values in model.named_parameters() if not name.startswith("blocks")]
    optimiser = torch.optim.AdamW(
        [{"params": model.blocks.parameters()}, {"params": heads}], weight_decay=0.05, fused=True
    )
    first = 0
    if checkpoint.exists():
        first, weights, moments = torch.load(checkpoint)
        model.load_state_dict(weights)
        optimiser.load_state_dict(moments)
    for epoch in range(first, epochs):
        started, total = time.monotonic(), 0.0
        batches = list(_batches(epoch_of(epoch), random.Random(epoch)))
        random.Random(epoch).shuffle(batches)
        for step, batch in enumerate(batches):
            done = (epoch + (step + 1) / len(batches)) / epochs
            for group, rate in zip(optimiser.param_groups, (_RATE, _RATE_OF_HEADS), strict=True):
                group["lr"] = pace * rate * min(done / _WARM_UP, (1 - done) / (1 - _WARM_UP))
            loss = _loss(model, batch)
            optimiser.zero_grad()
            loss.backward()
            torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
            optimiser.step()
            total += loss.item() / len(batches)
        torch.save((epoch + 1, model.state_dict(), optimiser.state_dict()), checkpoint)
        print(
            f"Epoch {epoch + 1}: loss {total:.3f}, {time.monotonic() - started:.0f} s", flush=True
        )


def _batches(examples: Sequence[Example], dice: random.Random) -> Iterator[list[Example]]:
    """Texts of about one length go together, which wastes little on padding."""
    batch: list[Example] = []
    for example in sorted(examples, key=lambda each: len(each.states) * dice.uniform(0.9, 1.1)):
        batch.append(example)
        if len(batch) * (len(example.states) + network.SLOTS) >= _TOKENS_PER_BATCH:
            yield batch
            batch = []
    if batch:
        yield batch


def _loss(model: Network, batch: Sequence[Example]) -> torch.Tensor:
    states, context, token_labels, whole_labels = zip(*batch, strict=True)
    wanted = pad_sequence(token_labels, batch_first=True, padding_value=IGNORED).flatten(0, 1)
    inputs = *network.padded(states, max(map(len, states))), torch.stack(context).float()
    with torch.autocast("cpu", enabled=_HAS_BFLOAT16):
        tokens, whole = (output.float() for output in model(*inputs))
    truth = torch.stack(whole_labels)
    errors = functional.binary_cross_entropy_with_logits(whole, truth.clamp(0), reduction="none")
    loss = _WHOLE_WEIGHT * (errors * (truth != IGNORED)).sum(1).mean()
    for column, (name, head) in enumerate(TOKEN_HEADS.items()):
        summed = functional.cross_entropy(
            tokens.flatten(0, 1)[:, head], wanted[:, column], reduction="sum", label_smoothing=0.01
        )
        # The floor keeps a batch with one fact from counting as much as a batch full of them.
        counted = (wanted[:, column] != IGNORED).sum().clamp(_TOKENS_PER_BATCH // 6)
        loss = loss + _LOSS_WEIGHTS[name] * summed / counted
    return loss
