import os
from pathlib import Path

import pytest
from hypothesis import settings

import ebb
from ebb.memory.decay import registry
from ebb.storage.models import loading
from support import FAKE_MODEL, Clock, HashingEmbedder

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
# Downloaded and converted models stay where they are when the user's other folders are redirected.
_CACHES = os.environ.setdefault("XDG_CACHE_HOME", str(Path("~/.cache").expanduser()))
os.environ.setdefault("HF_HOME", str(Path(_CACHES, "huggingface")))
settings.register_profile("ebb", deadline=None, database=None)
settings.load_profile("ebb")
loading.shared[FAKE_MODEL] = loading.Model(FAKE_MODEL, HashingEmbedder())


@pytest.fixture(autouse=True)
def _isolated(request, tmp_path_factory, monkeypatch):
    home = tmp_path_factory.mktemp("home")
    for name in ("XDG_DATA_HOME", "XDG_CONFIG_HOME", "APPDATA", "LOCALAPPDATA"):
        monkeypatch.setenv(name, str(home / name.lower()))
    monkeypatch.setenv("HOME", str(home))
    monkeypatch.setenv("USERPROFILE", str(home))
    for name in ("EBB_STORE", "CLAUDE_CONFIG_DIR", "CODEX_HOME", "GEMINI_CLI_HOME"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(registry, "_own", {})
    if request.node.get_closest_marker("model"):
        monkeypatch.delenv("EBB_MODEL", raising=False)
    else:
        monkeypatch.setenv("EBB_MODEL", FAKE_MODEL)
        # Otherwise a downloaded default model would come in as the reader beside a stand-in.
        monkeypatch.setattr(loading, "local_folder", lambda name: None)


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def store(tmp_path, clock):
    with ebb.open(tmp_path / "me.db", clock=clock) as opened:
        yield opened
