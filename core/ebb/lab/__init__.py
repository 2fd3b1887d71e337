"""For researchers: curves of your own, fitting, and studies. See docs/lab.md."""

from ebb.lab.fitting import Fit, compare, fit, fit_file, fit_reviews
from ebb.lab.policies import Held, register_policy
from ebb.lab.results import Line, Panel, Results, load_results
from ebb.lab.running import run
from ebb.lab.study import shipped_studies
from ebb.memory.decay.models import Curve, Parameter
from ebb.memory.decay.registry import every, register_curve

__all__ = [
    "Curve",
    "Fit",
    "Held",
    "Line",
    "Panel",
    "Parameter",
    "Results",
    "compare",
    "curves",
    "fit",
    "fit_file",
    "fit_reviews",
    "load_results",
    "register_curve",
    "register_policy",
    "run",
    "shipped_studies",
]


def curves() -> dict[str, Curve]:
    """Every curve that the setting `decay` can name."""
    return every()
