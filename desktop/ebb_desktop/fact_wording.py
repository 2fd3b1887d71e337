"""Words for facts, so that every view names them alike."""

from PySide6.QtCore import QCoreApplication

translate = QCoreApplication.translate


def area_title(area: str) -> str:
    titles = {
        "you": translate("facts", "You"),
        "home": translate("facts", "Home"),
        "work": translate("facts", "Work"),
        "people": translate("facts", "People"),
        "health": translate("facts", "Health"),
        "food": translate("facts", "Food"),
        "leisure": translate("facts", "Leisure"),
        "money": translate("facts", "Money"),
        "plans": translate("facts", "Plans"),
        "assistants": translate("facts", "How assistants answer"),
    }
    return titles.get(area) or translate("facts", "Other")
