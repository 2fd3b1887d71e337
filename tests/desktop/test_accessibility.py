"""Names, keyboard reach, contrast and colour vision. The people in these memories are fiction."""

import traceback
from itertools import combinations

import numpy as np
import pytest
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSlider,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QHeaderView,
    QLineEdit,
    QPushButton,
    QScrollBar,
    QWidget,
)

from desktop.driver import LEFT
from ebb_desktop.theme import _tokens, tints
from ebb_desktop.views import entries
from ebb_desktop.widgets.choices import Choices

CONTROLS = (QAbstractButton, QAbstractItemView, QAbstractSlider, QAbstractSpinBox, QComboBox)
LOOKS = pytest.mark.parametrize("dark", [False, True], ids=["light", "dark"])
TONES = ("text", "muted", "accent", "gained", "unsure", "lost")
AA = 4.5

# Machado, Oliveira and Fernandes (2009), at full severity, for linear RGB.
VISION = {
    "typical": np.eye(3),
    "protanopia": [
        [0.152286, 1.052583, -0.204868],
        [0.114503, 0.786281, 0.099216],
        [-0.003882, -0.048116, 1.051998],
    ],
    "deuteranopia": [
        [0.367322, 0.860646, -0.227968],
        [0.280085, 0.672501, 0.047413],
        [-0.011820, 0.042940, 0.968881],
    ],
    "tritanopia": [
        [1.255528, -0.076749, -0.178779],
        [-0.078411, 0.930809, 0.147602],
        [0.004733, 0.691367, 0.303900],
    ],
}
XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])
LEAST_DIFFERENCE = 12  # In CIELAB, where about 2.3 is just noticeable.


def linear(colour):
    values = np.array(list(bytes.fromhex(colour[1:]))) / 255
    return np.where(values <= 0.04045, values / 12.92, ((values + 0.055) / 1.055) ** 2.4)


def contrast(one, other):
    low, high = sorted(XYZ[1] @ linear(colour) + 0.05 for colour in (one, other))
    return high / low


def seen(colour, vision):
    """The colour in CIELAB, as it looks to someone with this vision."""
    share = XYZ @ np.clip(VISION[vision] @ linear(colour), 0, 1) / XYZ.sum(axis=1)
    x, y, z = np.where(share > 0.008856, np.cbrt(share), 7.787 * share + 16 / 116)
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


def too_close(colours, vision):
    return [
        (one, other)
        for one, other in combinations(colours, 2)
        if np.linalg.norm(seen(one, vision) - seen(other, vision)) < LEAST_DIFFERENCE
    ]


def test_the_measures_know_bad_colours():
    assert contrast("#767676", "#ffffff") > AA > contrast("#777777", "#ffffff")
    red_and_green = ["#c04a30", "#5f8420"]
    assert too_close(red_and_green, "deuteranopia")
    assert not too_close(red_and_green, "typical")


@LOOKS
def test_text_meets_aa_on_every_background(dark):
    tokens = _tokens(dark)
    tinted = (tints(tokens)[name] for name in ("selected", "hover", "alarm"))
    surfaces = [tokens.background, tokens.panel]
    pairs = [(getattr(tokens, tone), on) for on in (*surfaces, *tinted) for tone in TONES]
    pairs += [(topic, on) for on in surfaces for topic in tokens.topics]
    assert [pair for pair in pairs if contrast(*pair) < AA] == []


@LOOKS
@pytest.mark.parametrize("vision", VISION)
def test_topic_colours_stay_apart(dark, vision):
    assert too_close(_tokens(dark).topics, vision) == []


def screens(user):
    """Show each view, and each of its tabs, yielding where that is."""
    for entry in entries():
        user.click(entry.title)
        yield entry.title
        tabs = user.window.views[entry.name].findChild(Choices)
        for tab in tabs.findChildren(QPushButton)[1:] if tabs and tabs.isVisible() else ():
            user.qtbot.mouseClick(tab, LEFT)
            user.settle()
            yield f"{entry.title}, {tab.text()}"


def controls(user):
    """Whatever takes the focus or is a kind of control, less the inner parts of one."""
    return [
        widget
        for widget in user.visible(QWidget)
        if widget.isEnabled()
        and (widget.focusPolicy() & Qt.FocusPolicy.TabFocus or isinstance(widget, CONTROLS))
        and not isinstance(widget, (QScrollBar, QHeaderView))
        and not isinstance(widget.parent(), (QAbstractItemView, QLineEdit))
        and widget.focusProxy() is None
    ]


def spoken_name(widget):
    if isinstance(widget, QComboBox):  # Qt would fall back on its current value.
        return widget.accessibleName()
    return QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name)


def reached_by_tab(user):
    reached = []
    user.window.search.setFocus()
    while (focused := QApplication.focusWidget()) not in reached:
        reached.append(focused)
        user.qtbot.keyClick(focused, Qt.Key.Key_Tab)
    assert focused is user.window.search, f"Tab is trapped in {describe(focused)}"
    # Tab stops once in a group of choices, and the arrow keys go on from there.
    groups = [each.group() for each in reached if isinstance(each, QAbstractButton)]
    return reached + [button for group in groups if group for button in group.buttons()]


def describe(widget):
    return f"{type(widget).__name__} {spoken_name(widget)!r} in {type(widget.parent()).__name__}"


def test_every_control_has_a_name_and_is_reached_by_tab(facts, user, store):
    store.remember("I moved to Lisbon.")
    user.ask("Where do I live?")
    user.select("I am allergic to peanuts.")
    faults = []
    for screen in screens(user):
        reached = reached_by_tab(user)
        for control in controls(user):
            if not any(map(str.isalnum, spoken_name(control))):
                faults.append(f"{screen}: no name for {describe(control)}")
            if control not in reached:
                faults.append(f"{screen}: Tab misses {describe(control)}")
    assert not faults, "\n".join(faults)


@LOOKS
def test_the_focus_can_always_be_seen(facts, user, workspace, dark):
    workspace.set_theme("dark" if dark else "light")
    user.ask("Where do I live?")
    user.select("I am allergic to peanuts.")
    faults = set()
    for screen in screens(user):
        for control in controls(user):
            user.window.setFocus()
            before = control.grab().toImage()
            control.setFocus(Qt.FocusReason.TabFocusReason)
            if control.hasFocus() and control.grab().toImage() == before:
                faults.add(f"{screen}: {describe(control)}")
    assert not faults, "\n".join(sorted(faults))


def test_arrow_keys_move_through_the_rail_and_through_tabs(facts, user):
    user.button("About you").setFocus()
    user.press(Qt.Key.Key_Down)
    user.press(Qt.Key.Key_Down)
    assert user.window.views["ask"].isVisible()
    user.click("Decay")
    user.button("Curves").setFocus()
    user.press(Qt.Key.Key_Right)
    assert user.window.views["decay"].tabs["models"].isVisible()


def test_no_button_is_cut_off_in_a_small_window(facts, user):
    user.window.resize(1100, 700)
    user.select("I am allergic to peanuts.")
    faults = [
        f"{screen}: {button.text()}"
        for screen in screens(user)
        for button in user.visible(QPushButton)
        if button.width() < button.fontMetrics().horizontalAdvance(button.text()) + 4
        or button.mapTo(user.window, button.rect().topRight()).x() > 1100
    ]
    assert user.window.size().toTuple() == (1100, 700)
    assert not faults, "\n".join(faults)


def test_hidden_views_drop_erased_text(facts, user, store, workspace):
    def quoting():
        """The views that show it in the instant they come up, before they can read anything."""
        found = set()
        for name, view in user.window.views.items():
            workspace.show_view(name)
            tabs = view.findChild(Choices)
            for tab in tabs.findChildren(QPushButton) if tabs and tabs.isVisible() else [None]:
                if tab:
                    tab.click()
                if user.sees("Berlin"):
                    found.add(name)
        return found

    user.ask("Where do I live?")
    user.select("I live in Berlin.")
    for _ in screens(user):
        pass
    assert {"profile", "decay"} <= quoting()
    user.click("Memories")
    store.delete([facts["home"]], now=True)
    user.settle()
    assert quoting() == set()


def test_building_a_view_flashes_no_window(facts, user):
    """A widget that is made visible before it has a parent would take the focus away."""
    strays = []

    class Watch(QObject):
        def eventFilter(self, watched, event):
            if event.type() == QEvent.Type.Show and watched.isWidgetType() and watched.isWindow():
                strays.append(traceback.format_stack(limit=3)[:-1])
            return False

    QApplication.instance().installEventFilter(watch := Watch())
    try:
        visited = list(screens(user))
    finally:
        QApplication.instance().removeEventFilter(watch)
    assert len(visited) >= len(entries())
    assert strays == []
