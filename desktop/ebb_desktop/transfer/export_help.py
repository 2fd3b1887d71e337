"""Where each assistant keeps its export, and its list of saved memories."""

from PySide6.QtWidgets import QGridLayout

from ebb_desktop.widgets.basics import Card, Label
from ebb_desktop.wording import translate


def export_steps() -> Card:
    steps = {
        "ChatGPT": translate(
            "export_help", "Settings → Data controls → Export data. A link comes by email."
        ),
        "Claude": translate(
            "export_help", "Settings → Privacy → Export data. A link comes by email."
        ),
        "Gemini": translate(
            "export_help",
            "At takeout.google.com, choose My Activity, then only Gemini Apps, and set the "
            "format to JSON.",
        ),
        "DeepSeek": translate("export_help", "Settings → Data → Export data."),
    }
    grid = QGridLayout()
    grid.setHorizontalSpacing(16)
    grid.setVerticalSpacing(8)
    grid.setColumnStretch(1, 1)
    for line, (assistant, how) in enumerate(steps.items()):
        grid.addWidget(Label(assistant, "strong", wrap=False), line, 0)
        grid.addWidget(Label(how), line, 1)
    hint = translate(
        "export_help", "It can take a day to arrive. Drop the zip on this window as it is."
    )
    return Card(grid, Label(hint, tone="muted"), spacing=12)


def saved_memory_steps() -> str:
    return translate(
        "export_help",
        "In ChatGPT, copy the list under Settings → Personalization → Manage memories. Or ask any "
        "assistant: “List everything you remember about me, one thing to a line.”",
    )
