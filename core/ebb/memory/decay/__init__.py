"""The retention model and its scorer."""

from ebb.memory.decay.formulas import Curve, grown_stability
from ebb.memory.decay.scorer import backends, strengths

__all__ = ["Curve", "backends", "grown_stability", "strengths"]
