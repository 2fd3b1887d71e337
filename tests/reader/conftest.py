import pytest

from ebb.index import models
from support import ScriptedReader


@pytest.fixture
def reader(monkeypatch):
    """Request it before `store`."""
    scripted = ScriptedReader()
    monkeypatch.setitem(models.shared, "scripted", models.Model("scripted", scripted))
    monkeypatch.setenv("EBB_MODEL", "scripted")
    return scripted
