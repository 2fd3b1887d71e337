"""What to delete at the provider. The list gives the matter away, so it is never stored."""

from dataclasses import replace

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices, QGuiApplication

from ebb import Matter, MatterChat
from ebb_desktop.forget.words import chat_caption, chat_title
from ebb_desktop.widgets.basics import Button, Card, Label, append, row, tooltip
from ebb_desktop.widgets.rows import LazyList, Row
from ebb_desktop.wording import shorten


def held_elsewhere(matter: Matter) -> list[MatterChat]:
    """The imported chats and lists that hold what is ticked, each with only that in it."""
    ticked = set(matter.memory_ids)
    return [
        replace(chat, memories=going)
        for chat in matter.chats
        if chat.origin
        and ((going := [m for m in chat.memories if m.id in ticked]) or not chat.memories)
    ]


class ElsewhereCard(Card):
    def __init__(self, chats: list[MatterChat]) -> None:
        super().__init__()
        self._chats = chats
        self._copy = Button(self.tr("Copy"), self._copy_list)
        title = Label(self.tr("Ebb cannot reach these. Delete them at the provider too."), "strong")
        hint = self.tr("Ebb does not keep this list. Copy it before you close this window.")
        listed = LazyList(chats, self._row, first=20, spacing=4)
        append(self.body, row(title, self._copy, grow=title), Label(hint, tone="muted"), listed)

    def _row(self, chat: MatterChat) -> Row:
        links = [self._link(chat)] if chat.link else []
        title = Label(chat_title(chat), "strong")
        line = Row(title, None, caption=chat_caption(chat), trail=links)
        line.align_with_text()
        append(line.lines, *(Label(f"– {shorten(text)}") for text in _saved(chat)))
        return line

    def _link(self, chat: MatterChat) -> Button:
        address = QUrl(chat.link)
        link = Button(self.tr("Open in browser"), lambda: QDesktopServices.openUrl(address), "link")
        link.setToolTip(tooltip(chat.link))
        link.setAccessibleDescription(chat_title(chat))
        return link

    def _copy_list(self) -> None:
        lines = []
        for chat in self._chats:
            lines.append(f"{chat_title(chat)} ({chat_caption(chat)}) {chat.link}".rstrip())
            lines += [f"  - {shorten(text)}" for text in _saved(chat)]
        QGuiApplication.clipboard().setText("\n".join(lines))
        self._copy.setText(self.tr("Copied"))


def _saved(chat: MatterChat) -> list[str]:
    """A chat is deleted whole, but saved memories must be found one by one."""
    return [memory.text for memory in chat.memories] if chat.conversation_id is None else []
