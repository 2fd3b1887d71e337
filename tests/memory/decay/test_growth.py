import pytest
from hypothesis import given
from hypothesis import strategies as st

from ebb.memory.decay.formulas import Shape, grown_stability
from ebb.memory.decay.scorer import strengths

CENTURY = 36_525


def after_uses(count, days_apart):
    stability = 3.0
    for _ in range(count):
        [strength] = strengths(Shape(), days_apart, [0], [stability])
        stability = grown_stability(stability, float(strength))
    return stability


def test_a_use_after_one_stability_follows_the_fsrs_rule():
    assert grown_stability(1, 0.9) == pytest.approx(3.962, abs=1e-3)


def test_a_hundred_uses_in_a_minute_count_as_one():
    assert after_uses(100, 1 / 1440 / 100) == pytest.approx(after_uses(1, 1 / 1440), rel=1e-3)


def test_spaced_uses_beat_crammed_ones():
    assert after_uses(5, days_apart=7) > 5 * after_uses(5, days_apart=0.01)


@given(st.floats(0.01, CENTURY), st.floats())
def test_a_use_never_weakens(stability, strength):
    assert grown_stability(stability, strength) >= stability


@given(st.floats(), st.floats())
def test_stability_stays_positive_and_within_a_century(stability, strength):
    assert 0 < grown_stability(stability, strength) <= CENTURY
