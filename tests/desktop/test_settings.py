import threading

from platformdirs import user_config_path
from PySide6.QtCore import QSettings, Qt

import ebb
from desktop.driver import CTRL, LEFT
from ebb.storage.index import indexer
from ebb.storage.models import loading
from ebb_desktop.settings.view import SettingsView
from ebb_desktop.theme import theme
from ebb_desktop.workspace import Workspace
from support import FAKE_MODEL, HashingEmbedder


def test_settings_are_saved_and_follow_an_undo(store, user):
    user.click("Settings")
    numbers = user.window.views["settings"].numbers
    for name, typed, saved in [
        ("threshold", "60", 0.6),
        ("max_memories", "500", 500),
        ("max_memories", "0", None),
        ("decay_scale", "2.5", 2.5),
    ]:
        numbers[name].setFocus()
        user.press(Qt.Key.Key_A, CTRL)
        user.type(typed)
        user.press(Qt.Key.Key_Return)
        assert getattr(store.settings(), name) == saved
    user.click("Undo")
    assert numbers["decay_scale"].text() == "1×"
    user.pick(user.window.views["settings"].decay, "Exponential")
    assert store.settings().decay == "exponential"


def test_the_theme_is_remembered(user):
    saved = QSettings(str(user_config_path("ebb") / "window.ini"), QSettings.Format.IniFormat)
    user.click("Settings")
    for title in ("Dark", "Light"):
        user.click(title)
        assert (theme().dark, saved.value("theme")) == (title == "Dark", title.lower())


class Gated(HashingEmbedder):
    """Embeds one batch, then waits to be let through."""

    def __init__(self):
        self.seen, self.gate = [], threading.Event()

    def encode(self, texts):
        if self.seen:
            assert self.gate.wait(60)
        self.seen += texts
        return super().encode(texts)


def test_a_new_model_indexes_in_the_background_and_resumes(qtbot, tmp_path, monkeypatch):
    path, first, second = tmp_path / "own.db", Gated(), Gated()
    monkeypatch.delenv("EBB_MODEL")
    monkeypatch.setattr(indexer, "_BATCH", 2)
    monkeypatch.setitem(loading.shared, "other", loading.Model("other", first))
    with ebb.open(path) as store:
        store.configure(model=FAKE_MODEL)
        texts = [store.remember(f"We saw {n} otters.").text for n in range(2, 10)]
        store.wait_until_indexed()

    workspace = Workspace()
    view = SettingsView(workspace)
    qtbot.addWidget(view)
    view.show()
    store = ebb.open(path, wait=False)
    workspace.open(lambda: store)
    field = view.embedding.name
    try:
        qtbot.waitUntil(lambda: field.text() == FAKE_MODEL, timeout=30_000)
        qtbot.mouseClick(field, LEFT)
        qtbot.keyClick(field, Qt.Key.Key_A, CTRL)
        qtbot.keyClicks(field, "other\r")
        qtbot.waitUntil(lambda: workspace.status.unindexed == 6, timeout=30_000)
        assert "Indexed 2 of 8" in view.embedding._state.text()
        assert len(store.memories(matching="otters")) == 8, "the store is not held up"
        store._engine.models.indexer._stopping = True  # Closing comes during the second batch.
    finally:
        first.gate.set()
        workspace.close()

    second.gate.set()
    loading.shared["other"] = loading.Model("other", second)
    with ebb.open(path, wait=False) as store:
        qtbot.waitUntil(lambda: store.status().unindexed == 0, timeout=30_000)
    assert first.seen
    assert second.seen
    assert sorted(first.seen + second.seen) == sorted(texts), "nothing is embedded twice"
