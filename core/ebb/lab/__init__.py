"""For researchers: the forgetting curves."""

from ebb.memory.decay.curves import CURVES, Curve

__all__ = ["Curve", "curves"]


def curves() -> dict[str, Curve]:
    """Every curve that the setting `decay` can name."""
    return dict(CURVES)
