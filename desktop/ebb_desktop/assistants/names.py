"""Words for clients and for the moments at which they asked."""

from datetime import datetime

from PySide6.QtCore import QLocale, QTime

from ebb_desktop.wording import day, shorten, translate

OWNER = "you"


def client_title(client: str) -> str:
    from ebb.assistants import CLIENTS  # It brings asyncio, which the start can do without.

    if client == OWNER:
        return translate("activity", "You")
    return CLIENTS.get(client) or shorten(client, 32)


def moment(at: datetime) -> str:
    local = at.astimezone()
    return f"{day(at)}, {QLocale().toString(QTime(local.hour, local.minute), 'HH:mm')}"
