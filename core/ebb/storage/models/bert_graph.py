"""Write BERT layers as an ONNX graph that takes one text at a time, and multiplies in 8 bits.

A text is never batched with another, so its result cannot depend on one. ONNX Runtime's own
quantisation scales a text by its largest value, which leaves a cosine of 0.989 with the exact
vector. Scaling each token by itself leaves 0.997. Importing this module takes a second.
"""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

from ebb.text.reader import weights as shape

Weights = Mapping[str, NDArray[Any]]

_PARTS = {
    "attend": [f"attention.self.{name}" for name in ("query", "key", "value")],
    "mix": ["attention.output.dense"],
    "mixed": ["attention.output.LayerNorm"],
    "widen": ["intermediate.dense"],
    "narrow": ["output.dense"],
    "narrowed": ["output.LayerNorm"],
}
"""The parts of a layer, and what transformers calls the pieces of each."""

# Seven bits for inputs: on AVX2, sums of eight-bit products can saturate.
_INPUT_LEVELS, _INPUT_ZERO = 63, 64
_WEIGHT_LEVELS = 127
_FUSED = "com.microsoft"


def layer_of(given: Weights, number: int) -> Weights:
    """One layer of a transformers model's weights, named as in `_PARTS`."""
    return {
        f"{name}.{kind}": np.concatenate(
            [given[f"encoder.layer.{number}.{piece}.{kind}"] for piece in pieces]
        )
        for name, pieces in _PARTS.items()
        for kind in ("weight", "bias")
    }


def rounded(matrix: NDArray[Any]) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    """A matrix in eight bits, and the size of a step in each row."""
    steps = np.maximum(np.abs(matrix).max(1), 1e-8) / _WEIGHT_LEVELS
    return np.round(matrix / steps[:, None]).astype(np.int8), steps.astype(np.float32)


def embedder(given: Weights, layers: int, heads: int, epsilon: float) -> bytes:
    """From words and places to the states after the reader's shared layers, and after the last."""
    graph = _Graph(heads, epsilon)
    norm = given["embeddings.LayerNorm.weight"], given["embeddings.LayerNorm.bias"]
    states = [graph.embedded("words", "places", norm)]
    for number in range(layers):
        states.append(graph.layer(states[-1], layer_of(given, number)))
    lower = states[min(shape.SHARED_LAYERS, layers - 1)]
    return graph.serialised(["words", "places"], [lower, states[-1]])


def reader(path: Path) -> bytes:
    """The reader's own layers, from a file of its weights."""
    graph, states = _Graph(shape.HEADS, shape.EPSILON), "states"
    names = [f"{part}.{kind}" for part in _PARTS for kind in ("weight", "bias")]
    with np.load(path) as arrays:

        def stored(name: str) -> NDArray[Any]:
            return np.asarray(arrays[name] * arrays.get(f"{name}.steps", np.float32(1)))

        for number in range(shape.OWN_LAYERS):
            states = graph.layer(
                states, {name: stored(f"blocks.{number}.{name}") for name in names}
            )
    return graph.serialised(["states"], [states])


class _Graph:
    """Methods take and return the names of values, each shaped [1, tokens, width]."""

    def __init__(self, heads: int, epsilon: float) -> None:
        self._heads, self._epsilon = heads, epsilon
        self._nodes: list[Any] = []
        self._constants: list[TensorProto] = []

    def layer(self, states: str, weights: Weights) -> str:
        def part(name: str) -> list[str]:
            return [self._constant(weights[f"{name}.{kind}"]) for kind in ("weight", "bias")]

        def product(tokens: str, name: str) -> tuple[str, str]:
            bias = self._constant(weights[f"{name}.bias"])
            return self._product(tokens, weights[f"{name}.weight"]), bias

        def added(before: str, change: str, bias: str, norm: str) -> str:
            inputs = change, before, *part(norm), bias
            return self._op("SkipLayerNormalization", *inputs, domain=_FUSED, epsilon=self._epsilon)

        joined = self._op("Add", *product(states, "attend"))
        thirds = [f"{joined}.{name}" for name in ("query", "key", "value")]
        self._nodes.append(helper.make_node("Split", [joined], thirds, axis=2))
        seen = self._op("MultiHeadAttention", *thirds, domain=_FUSED, num_heads=self._heads)
        states = added(states, *product(seen, "mix"), "mixed")
        wide = self._op("BiasGelu", *product(states, "widen"), domain=_FUSED)
        return added(states, *product(wide, "narrow"), "narrowed")

    def embedded(self, words: str, places: str, norm: tuple[NDArray[Any], NDArray[Any]]) -> str:
        inputs = words, places, *map(self._constant, norm)
        return self._op("SkipLayerNormalization", *inputs, domain=_FUSED, epsilon=self._epsilon)

    def serialised(self, inputs: list[str], outputs: list[str]) -> bytes:
        def described(names: list[str]) -> list[Any]:
            shape = 1, "tokens", None
            return [helper.make_tensor_value_info(name, TensorProto.FLOAT, shape) for name in names]

        graph = helper.make_graph(
            self._nodes, "bert", described(inputs), described(outputs), self._constants
        )
        sets = [helper.make_opsetid("", 17), helper.make_opsetid(_FUSED, 1)]
        return bytes(helper.make_model(graph, opset_imports=sets, ir_version=8).SerializeToString())

    def _product(self, tokens: str, matrix: NDArray[Any]) -> str:
        levels, steps = rounded(matrix)
        step, zero = (
            self._constant(np.float32(1 / _INPUT_LEVELS)),
            self._constant(np.uint8(_INPUT_ZERO)),
        )
        peaks = self._op("ReduceMax", self._op("Abs", tokens), axes=[2])
        peaks = self._op("Max", peaks, self._constant(np.float32(1e-6)))
        small = self._op("QuantizeLinear", self._op("Div", tokens, peaks), step, zero)
        inputs = small, self._constant(levels.T), step, self._constant(steps), zero
        return self._op("Mul", self._op("MatMulIntegerToFloat", *inputs, domain=_FUSED), peaks)

    def _op(self, kind: str, *inputs: str, **attributes: Any) -> str:
        name = f"value{len(self._nodes)}"
        self._nodes.append(helper.make_node(kind, inputs, [name], **attributes))
        return name

    def _constant(self, values: Any) -> str:
        name = f"constant{len(self._constants)}"
        self._constants.append(numpy_helper.from_array(np.asarray(values), name))
        return name
