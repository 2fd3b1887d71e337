"""The demo: two years in the life of a fictional person."""

from ebb.api.demo import open_demo, tour

__all__ = ["open_demo", "tour"]
