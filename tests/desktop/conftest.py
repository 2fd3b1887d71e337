import pytest
from PySide6.QtWidgets import QApplication


@pytest.fixture(autouse=True)
def _light_again():
    """The look belongs to the application, which outlives a test."""
    from ebb_desktop.theme import apply_theme, theme

    yield
    if theme().dark:
        apply_theme("light")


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


@pytest.fixture
def user(qtbot, store, workspace, settle):
    """Someone at the whole window, which is open on the `store` fixture."""
    from desktop.driver import User
    from ebb_desktop.frame.stores import Stores
    from ebb_desktop.frame.window import Window

    if not QApplication.instance().styleSheet():
        workspace.set_theme("light")
    window = Window(workspace, Stores(workspace, store.path, None))
    qtbot.addWidget(window)
    with qtbot.waitActive(window):
        window.show()
        window.activateWindow()
    settle()
    return User(qtbot, window, settle)


@pytest.fixture
def facts(store):
    """A few memories of a fictional person, by name, and questions they have asked."""
    texts = {
        "home": "I live in Berlin.",
        "allergy": "I am allergic to peanuts.",
        "cat": "My cat is called Miso.",
        "tea": "我喜欢喝绿茶。",
    }
    ids = {name: store.remember(text).id for name, text in texts.items()}
    store.wait_until_indexed()
    for question in ("Where do I live?", "Am I allergic to peanuts?", "What is my cat called?"):
        store.recall(question)
    return ids


def pytest_itemcollected(item):
    # The offscreen platform says this of every pop-up, and every window with a minimum size.
    unsupported = ".*does not support (propagateSizeHints|raise|grabbing the keyboard)"
    item.add_marker(pytest.mark.qt_log_ignore(unsupported, extend=True))
