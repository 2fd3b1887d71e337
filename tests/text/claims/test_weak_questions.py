"""Which logged questions count as poorly known."""

import pytest

import ebb


@pytest.mark.parametrize(
    ("relevances", "asked"),
    [([0.1, 0.2], [2]), ([0.5, 0.5], []), ([0.1, 0.1, 0.5], []), ([0.5, 0.1, 0.1], [2])],
)
def test_only_weak_askings_since_the_last_good_one_count(tmp_path, relevances, asked):
    with ebb.open(tmp_path / "m.db", model="none") as store:
        store.remember("The kayak is in the shed.")
        for relevance in relevances:
            sql = "INSERT INTO main.questions (text, at, client, verdict) "
            sql += "VALUES (?, 0, '', 'unsure')"
            store._engine._db.execute(sql, ["Which oboe?"])
            sql = (
                "INSERT INTO question_hits (question_id, rank, memory_id, relevance) "
                "SELECT max(id), 0, 1, ? FROM questions"
            )
            store._engine._db.execute(sql, [relevance])
        assert [spot.asked for spot in store.blind_spots()] == asked


def test_a_blind_spot_goes_once_the_store_has_learnt_the_answer(store):
    for _ in range(2):
        store.recall("Where do I live?")
    assert [spot.asked for spot in store.blind_spots()] == [2]
    store.remember("I live in Leeds.")
    assert store.blind_spots() == []
