import os

import pytest

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")


@pytest.fixture
def workspace(qtbot, store):
    """A workspace on the `store` fixture, already open."""
    from ebb_desktop.workspace import Workspace

    workspace = Workspace()
    workspace.open(lambda: store)
    qtbot.waitUntil(workspace.is_idle, timeout=30_000)
    yield workspace
    workspace.close()


@pytest.fixture
def settle(qtbot, workspace):
    """Call it to wait until the views show what the store holds."""

    def settle():
        workspace.write(lambda store: store.wait_until_indexed())
        qtbot.waitUntil(workspace.is_idle, timeout=30_000)
        qtbot.wait(5)

    return settle
