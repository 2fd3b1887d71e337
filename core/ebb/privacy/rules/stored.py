"""The privacy rules of a store, which hold in all its spaces."""

from typing import get_args

from ebb.errors import InputError, NotFoundError
from ebb.messages import Message, say
from ebb.privacy.rules import matching, topics, wording
from ebb.storage.database import Database
from ebb.storage.writer import Writer
from ebb.text.checks import checked_text
from ebb.types.privacy import Rule, RuleAction, RuleKind

_LONGEST_RULE = 500


def load(db: Database) -> list[Rule]:
    rows = db.execute("SELECT id, kind, value, action, builtin, enabled FROM rules ORDER BY id")
    return [
        Rule(
            id=id_,
            kind=kind,
            value=value,
            action=action,
            builtin=bool(builtin),
            enabled=bool(enabled),
            description=_describe(_subject(kind, value, builtin), action),
        )
        for id_, kind, value, action, builtin, enabled in rows
    ]


def required(db: Database, rule_id: int) -> Rule:
    for rule in load(db):
        if rule.id == rule_id:
            return rule
    raise NotFoundError(say("There is no rule {id}. List the rules to see their ids.", id=rule_id))


def understand(
    value: str, kind: RuleKind | None, action: RuleAction
) -> tuple[RuleKind, str, RuleAction]:
    """A rule as it will be stored, or an `InputError`."""
    value = checked_text(value, _LONGEST_RULE)
    for name, given, known in (("kind", kind or "topic", RuleKind), ("action", action, RuleAction)):
        if given not in get_args(known):
            choices = ", ".join(get_args(known))
            raise InputError(say("{name} must be one of {choices}.", name=name, choices=choices))
    if kind is None:
        kind, value, worded = wording.read(value)
        action = worded if action == "refuse" else action
    if kind == "pattern":
        matching.check_pattern(value)
    elif kind == "topic":
        value = topics.checked_topic(value)
    return kind, value, action


def add(db: Database, writer: Writer, kind: RuleKind, value: str, action: RuleAction) -> Rule:
    """Store a rule. One that is there already is switched on instead."""
    sql = "SELECT id FROM rules WHERE kind = ? AND value = ? AND action = ?"
    sql += " AND NOT (builtin AND kind = 'pattern')"
    if rule_id := db.value(sql, kind, value, action):
        writer.update("rules", rule_id, {"enabled": True})
    else:
        rule_id = writer.insert("rules", {"kind": kind, "value": value, "action": action})
    return required(db, rule_id)


def _subject(kind: RuleKind, value: str, builtin: bool) -> Message:
    if kind == "topic":
        return say("anything about {topic}", topic=topics.title_of(value))
    if kind == "phrase":
        return say("the phrase “{phrase}”", phrase=value)
    if not builtin:
        return say("whatever matches {pattern}", pattern=value)
    return {
        "keys": say("API keys and tokens"),
        "passwords": say("passwords and PINs"),
        "cards": say("card numbers"),
        "ids": say("ID, passport and bank account numbers"),
    }[value]


def _describe(subject: Message, action: RuleAction) -> Message:
    if action == "refuse":
        return say("Never save {subject}.", subject=subject)
    if action == "redact":
        return say("Redact {subject}.", subject=subject)
    return say("Mark {subject} as sensitive.", subject=subject)
