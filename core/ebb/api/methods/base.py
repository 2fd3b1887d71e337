"""What every group of methods has."""

from ebb.api.engine import Engine


class Methods:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
