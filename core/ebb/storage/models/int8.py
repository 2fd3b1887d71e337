"""Run a model's linear layers in 8-bit integers. Importing this module imports torch.

PyTorch's own dynamic quantisation scales a whole batch by its largest value, which makes a text's
vector depend on its neighbours and leaves a cosine of 0.97 with the exact one. Scaling each token
by itself leaves 0.998.
"""

import warnings

import torch

# Seven bits for inputs: on AVX2, sums of eight-bit products can saturate.
_INPUT_STEP, _INPUT_ZERO = 1 / 63, 64
_WEIGHT_LEVELS = 127


class _Linear(torch.nn.Module):  # type: ignore[misc]
    def __init__(self, exact: torch.nn.Linear) -> None:
        super().__init__()
        weight = exact.weight.detach()
        steps = weight.abs().amax(1).clamp_min(1e-8).double() / _WEIGHT_LEVELS
        zeros = torch.zeros(len(weight), dtype=torch.long)
        rounded = torch.quantize_per_channel(weight, steps, zeros, 0, torch.qint8)
        self._packed = torch.ops.quantized.linear_prepack(rounded, None)
        self._bias = torch.zeros(()) if exact.bias is None else exact.bias.detach()

    def forward(self, tokens: torch.Tensor) -> torch.Tensor:
        peaks = tokens.abs().amax(-1, keepdim=True).clamp_min_(1e-6)
        products = torch.ops.quantized.linear_with_input_q_dq_qweight_dq_output_fp32(
            tokens / peaks, _INPUT_STEP, _INPUT_ZERO, self._packed
        )
        return torch.addcmul(self._bias, products, peaks)


def quantise(model: torch.nn.Module) -> None:
    """Change the model in place, or leave it exact where this PyTorch lacks the operators."""
    with warnings.catch_warnings(action="ignore"):  # PyTorch means to move them elsewhere.
        try:
            _Linear(torch.nn.Linear(16, 16))(torch.ones(1, 16))
        except (AttributeError, RuntimeError):
            return
        for parent in list(model.modules()):
            for name, child in list(parent.named_children()):
                if isinstance(child, torch.nn.Linear):
                    setattr(parent, name, _Linear(child))
