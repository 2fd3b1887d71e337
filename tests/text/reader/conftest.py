import pytest

from ebb.storage.models import loading
from support import ScriptedReader


@pytest.fixture
def reader(monkeypatch):
    """Request it before `store`."""
    scripted = ScriptedReader()
    monkeypatch.setitem(loading.shared, "scripted", loading.Model("scripted", scripted))
    monkeypatch.setenv("EBB_MODEL", "scripted")
    return scripted
