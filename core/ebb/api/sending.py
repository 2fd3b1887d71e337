"""Which memories a language model may read."""

from ebb.api.engine import Engine
from ebb.assistant import outgoing
from ebb.memory import activity
from ebb.storage import records
from ebb.storage.records import Record


def readable(engine: Engine, said: list[Record], client: str | None) -> list[Record]:
    active = [record for record in said if record.state == "active"]
    if (grant := engine.grant(client)) is None:
        return active
    with engine.read() as db:
        passed = set(outgoing.Gate(db, grant).questions(record.text for record in active))
    return [r for r in active if r.text in passed and engine.allows(grant, r)]


def release(engine: Engine, planned: list[Record], client: str | None) -> list[Record]:
    """What may still be sent, since a model is slow. What leaves the machine is logged."""
    with engine.read() as db:
        current = records.by_id(db, [record.id for record in planned])
        batch = readable(engine, sorted(current.values()), client)
    if client and batch:
        sent = engine.memories(batch)
        with engine.write(None) as (_, writer):
            activity.log(db, writer, client, "known", sent, [])
    return batch
