"""The retention model and its scorer."""

from ebb.decay.curves import Curve, grown_stability
from ebb.decay.scorer import backends, strengths

__all__ = ["Curve", "backends", "grown_stability", "strengths"]
