"""Named scenarios and question sets."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import fields
from numbers import Integral
from typing import Any

from ebb.api import trying
from ebb.api.methods.base import Methods
from ebb.messages import say
from ebb.privacy.rules.screen import Screen
from ebb.storage import records
from ebb.storage.database import Database
from ebb.text.checks import LONGEST_QUESTION, checked_ids, checked_list, checked_text
from ebb.types.trials import Scenario

_LONGEST_NAME = 100
_BY_ID = ("edit", "put_aside")
_NOT_IDS = ("add", "settings", "days_ahead")


class SavedMethods(Methods):
    def scenarios(self) -> dict[str, Scenario]:
        """The saved scenarios by name, without their steps on memories that are gone."""
        with self._engine.read() as db:
            return {
                name: self._scenario(db, parts)
                for name, parts in self._saved(db, "scenario").items()
            }

    def save_scenario(self, name: str, scenario: Scenario | None) -> None:
        """Keep a scenario under a name, or with None remove it."""
        if scenario is None:
            return self._save("scenario", name, None)
        trying.plan_of(self._engine, scenario)  # Refuses one that could not be applied.
        parts = {field.name: getattr(scenario, field.name) for field in fields(scenario)}
        parts["add"] = [self._screened(text) for text in checked_list(scenario.add)]
        parts["edit"] = {int(id_): self._screened(text) for id_, text in scenario.edit.items()}
        parts["put_aside"] = {int(id_): why for id_, why in scenario.put_aside.items()}
        parts |= {name: checked_ids(parts[name]) for name in parts.keys() - {*_NOT_IDS, *_BY_ID}}
        return self._save("scenario", name, parts)

    def question_sets(self) -> dict[str, list[str]]:
        """The saved sets of questions by name."""
        with self._engine.read() as db:
            return self._saved(db, "questions")

    def save_questions(self, name: str, questions: Iterable[str] | None) -> None:
        """Keep questions under a name, or with None remove them."""
        texts = None if questions is None else checked_list(questions)
        self._save(
            "questions", name, texts and [self._screened(t, LONGEST_QUESTION) for t in texts]
        )

    def _saved(self, db: Database, kind: str) -> dict[str, Any]:
        sql = "SELECT name, content FROM saved WHERE kind = ? AND space = ? ORDER BY name"
        return {
            name: json.loads(content)
            for name, content in db.execute(sql, [kind, self._engine.space])
        }

    def _save(self, kind: str, name: str, content: object) -> None:
        key = {
            "kind": kind,
            "name": self._screened(name, _LONGEST_NAME),
            "space": self._engine.space,
        }
        with self._engine.write(say("Save in the sandbox")) as (plan, writer):
            sql = "SELECT id FROM saved WHERE kind = ? AND name = ? AND space = ?"
            if (old := plan.db.value(sql, *key.values())) is not None:
                writer.delete("saved", old)
            if content is not None:
                text = json.dumps(content, ensure_ascii=False, default=_plain)
                writer.insert("saved", key | {"content": text})

    def _screened(self, text: str, *longest: int) -> str:
        """The text as the privacy rules let it be written."""
        with self._engine.read() as db:
            return Screen(db).admit(checked_text(text, *longest))

    def _scenario(self, db: Database, parts: dict[str, Any]) -> Scenario:
        for name in parts.keys() - _NOT_IDS:
            # An earlier release saved a lone id as it was given.
            ids = [parts[name]] if isinstance(parts[name], int) else list(map(int, parts[name]))
            present = records.by_id(db, ids)
            kept = [id_ for id_ in ids if id_ in present]
            parts[name] = {id_: parts[name][str(id_)] for id_ in kept} if name in _BY_ID else kept
        return Scenario(**parts)


def _plain(value: Any) -> object:
    if isinstance(value, Integral):
        return int(value)
    return dict(value) if isinstance(value, Mapping) else float(value)
