"""The pure parts: arrays in, arrays out."""

import numpy as np
import pytest

from ebb.analysis.map import links, neighbours
from ebb.analysis.map.layout import Material, extend, lay_out
from ebb.analysis.map.neighbours import unit
from ebb.errors import CancelledError


def quietly(done, total):
    assert 0 <= done <= total


def material(vectors):
    zeros = np.zeros(len(vectors), np.int64)
    return Material(
        model="test",
        ids=np.arange(1, len(vectors) + 1),
        versions=zeros,
        vectors=unit(vectors),
        conversations=zeros,
        asides=zeros.astype(bool),
    )


def groups(count, subjects=4):
    """Row i is about subject i % subjects."""
    random = np.random.default_rng(1)
    centres = random.normal(size=(subjects, 32))
    return centres[np.arange(count) % subjects] + random.normal(0, 0.4, (count, 32))


def distances(points):
    return np.linalg.norm(points[:, None] - points, axis=2) + np.diag([np.inf] * len(points))


def test_subjects_become_separate_islands():
    layout = lay_out(material(groups(80)), quietly)
    assert len(set(layout.topics[:4])) == 4
    assert (layout.topics.reshape(-1, 4) == layout.topics[:4]).all()
    apart = distances(layout.positions)
    assert apart.min() > 0.6
    assert apart[layout.topics[:, None] != layout.topics].min() > 2


def test_the_same_material_gives_the_same_layout():
    first, second = (lay_out(material(groups(60)), quietly) for _ in range(2))
    assert np.array_equal(first.positions, second.positions)


def test_newcomers_land_among_their_kind_and_move_nothing():
    vectors = groups(88)
    before = lay_out(material(vectors[:80]), quietly)
    after = extend(before, material(vectors), quietly)
    assert np.array_equal(after.positions[:80], before.positions)
    assert np.array_equal(after.topics[80:], before.topics[:8])
    apart = distances(after.positions)[80:]
    assert np.array_equal(after.topics[apart.argmin(axis=1)], after.topics[80:])
    assert 0.6 < apart.min() < 2


@pytest.mark.parametrize("count", [0, 1, 2, 3, 9, 40, 400])
@pytest.mark.parametrize("value", [0, 1])
def test_identical_or_blank_memories_get_a_place_each(count, value):
    layout = lay_out(material(np.full((count, 8), value, float)), quietly)
    assert np.isfinite(layout.positions).all()
    assert len(np.unique(layout.positions, axis=0)) == count


def test_progress_can_cancel():
    def cancel(done, total):
        if done == 2:
            raise CancelledError

    with pytest.raises(CancelledError):
        lay_out(material(groups(40)), cancel)


def test_the_graph_index_agrees_with_the_exact_search(monkeypatch):
    vectors, rows = unit(groups(300)), np.arange(300)
    exact, _ = neighbours.nearest_others(vectors, rows, rows, 1)
    monkeypatch.setattr(neighbours, "_EXACT_PAIRS", 0)
    approximate, _ = neighbours.nearest_others(vectors, rows, rows, 1)
    assert (exact[:, 0] != rows).all()
    assert (exact == approximate).mean() > 0.95


def test_no_memory_becomes_a_hub():
    ids = np.arange(1, 51)
    all_point_at_the_first = np.where(ids > 1, 1, -1)
    assert len(links.similar_pairs(ids, all_point_at_the_first[:, None])) == links.MAX_INCOMING
    assert links.supersedes_pairs(ids, all_point_at_the_first).tolist() == [
        [1, 50],
        [1, 49],
        [1, 48],
    ]


def test_a_conversation_stays_chained_without_its_asides():
    conversations, asides = np.array([7, 7, 7, 0, 0]), np.array([0, 1, 0, 0, 0], bool)
    pairs = links.conversation_pairs(np.arange(1, 6), conversations, asides)
    assert pairs.tolist() == [[1, 2], [1, 3], [2, 3]]
