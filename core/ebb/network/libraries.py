"""Importing scikit-learn, which only a first layout needs."""

import time
from importlib import import_module

_MODULES = ("scipy.spatial", "sklearn.cluster", "sklearn.decomposition", "sklearn.manifold")
_ATTEMPTS = 5


def import_libraries() -> None:
    """Import them safely while another thread, loading the model, may be doing the same.

    Python hands one of two such threads a half-initialised module. Asking for the package before
    its parts makes this thread wait for the other; if it still loses, it tries again.
    """
    for attempts_left in reversed(range(_ATTEMPTS)):
        try:
            for name in ("scipy", "sklearn", *_MODULES):
                import_module(name)
        except (ImportError, RuntimeError):
            if not attempts_left:
                raise
            time.sleep(1)
        else:
            return
