"""Importing scikit-learn, which both the model and a first layout need."""

import threading
from importlib import import_module

_MODULES = ("scipy.spatial", "sklearn.cluster", "sklearn.decomposition", "sklearn.manifold")
_importing = threading.Lock()


def import_libraries() -> None:
    """Two threads that import these at once can be handed half-initialised modules."""
    with _importing:
        for name in _MODULES:
            import_module(name)
