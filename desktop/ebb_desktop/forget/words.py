"""Words for the parts of a matter."""

from ebb import Matter, MatterChat
from ebb_desktop.wording import day, shorten, translate


def chat_title(chat: MatterChat) -> str:
    if chat.conversation_id is not None:
        return shorten(chat.title, 120) or translate("forget", "A chat")
    if chat.origin:
        return translate("forget", "Saved memories")
    return translate("forget", "Added directly")


def chat_caption(chat: MatterChat) -> str:
    return " · ".join(filter(None, [shorten(chat.origin, 32), day(chat.at) if chat.at else ""]))


def other_spaces(matter: Matter) -> str:
    sentence = translate("forget", "It is also named in these spaces: {spaces}. Search each one.")
    return sentence.format(spaces=", ".join(matter.other_spaces)) if matter.other_spaces else ""
