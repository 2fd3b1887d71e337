import math
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from ebb.bench import decay as bench
from ebb.memory.decay.formulas import Shape, formula_of
from ebb.memory.decay.scorer import backends, strengths

MODELS = ["power", "exponential", "actr"]
NOW = 20_000.0


def floats(*values):
    return np.array(values, dtype=np.float32)


def population(size):
    random = np.random.default_rng(0)
    since = NOW - 10 ** random.uniform(-3, 5, size)
    return since.astype(np.float32), (10 ** random.uniform(-3, 5, size)).astype(np.float32)


def likely_or_any(low, high, width=64):
    return st.floats(low, high, width=width) | st.floats(width=width)


curves = st.builds(
    Shape,
    model=st.sampled_from(MODELS),
    exponent=likely_or_any(0, 5),
    scale=likely_or_any(0, 10),
    decay=likely_or_any(0, 1),
    threshold=likely_or_any(-5, 5),
    noise=likely_or_any(0, 2),
)


@st.composite
def memories(draw):
    size = draw(st.integers(0, 40) | st.integers(250, 530))
    return (
        draw(arrays(np.float32, size, elements=likely_or_any(15_000, 21_000, width=32))),
        draw(arrays(np.float32, size, elements=likely_or_any(0, 1000, width=32))),
    )


@pytest.fixture(scope="module", params=["avx2", "portable", "numpy"])
def backend(request):
    if request.param not in backends():
        pytest.skip(f"the {request.param} scorer does not run on this machine")
    return request.param


def test_the_c_scorer_was_built():
    # The build lets the extension fail quietly, and every test of it would then be skipped.
    assert backends()[0] != "numpy"


@pytest.mark.filterwarnings("error::RuntimeWarning")
@settings(deadline=None, max_examples=200)
@given(curve=curves, now=st.just(NOW) | st.floats(), memories=memories())
def test_any_input_stays_in_range_and_near_the_twin(backend, curve, now, memories):
    result = strengths(curve, now, *memories, backend=backend)
    assert result.dtype == np.float32
    assert ((result >= 0) & (result <= 1)).all()
    expected = strengths(curve, now, *memories, backend="numpy")
    np.testing.assert_allclose(result, expected, rtol=0, atol=1e-4)


@pytest.mark.parametrize("model", MODELS)
def test_arbitrary_bit_patterns_stay_in_range_and_near_the_twin(backend, model):
    bits = np.random.default_rng(0).integers(0, 2**32, (2, 100_001), dtype=np.uint32)
    since, weight = bits.view(np.float32)
    result = strengths(Shape(model), NOW, since, weight, backend=backend)
    assert ((result >= 0) & (result <= 1)).all()
    expected = strengths(Shape(model), NOW, since, weight, backend="numpy")
    np.testing.assert_allclose(result, expected, rtol=0, atol=1e-4)


def textbook(curve, days, weight):
    days = days / curve.scale
    if curve.model == "power":
        return (1 + (0.9 ** (-1 / curve.exponent) - 1) * days / weight) ** -curve.exponent
    if curve.model == "exponential":
        return np.exp(-days / weight)
    activation = np.log(np.maximum(weight, 1) / (1 - curve.decay)) - curve.decay * np.log(days)
    return 1 / (1 + np.exp((curve.threshold - activation) / curve.noise))


@pytest.mark.parametrize(
    "curve",
    [
        *(Shape(model, scale=scale) for model in MODELS for scale in (1, 7)),
        Shape(exponent=0.01),
        Shape(exponent=4),
        Shape("actr", decay=0.99, threshold=2, noise=0.1),
    ],
)
def test_strengths_follow_the_formulas(backend, curve):
    since, weight = population(50_001)
    expected = textbook(curve, NOW - since.astype(float), weight.astype(float))
    result = strengths(curve, NOW, since, weight, backend=backend)
    np.testing.assert_allclose(result, expected, rtol=0, atol=1e-4)


@pytest.mark.parametrize("exponent", [0.05, 0.1542, 0.5, 2])
def test_strength_is_nine_tenths_after_one_stability(backend, exponent):
    result = strengths(Shape(exponent=exponent), 30, floats(0), floats(30), backend=backend)
    assert result == pytest.approx([0.9], abs=1e-5)


@pytest.mark.parametrize("model", ["power", "exponential"])
def test_present_future_and_unknown_days_are_at_full_strength(backend, model):
    now = NOW + 0.123
    since = floats(now, now + 5, math.inf, math.nan)
    assert strengths(Shape(model), now, since, floats(1, 1, 1, 1), backend=backend).min() == 1


@pytest.mark.parametrize("model", MODELS)
def test_a_strength_does_not_depend_on_its_place_in_the_array(backend, model):
    # Otherwise deleting one memory could flip a tie between two others.
    since, weight = population(601)
    together = strengths(Shape(model), NOW, since, weight, backend=backend)
    alone = [
        strengths(Shape(model), NOW, floats(day), floats(stability), backend=backend)[0]
        for day, stability in zip(since, weight, strict=True)
    ]
    assert together.tolist() == alone


def test_arrays_of_any_layout_are_read_and_left_unchanged(backend):
    since, weight = population(99)
    expected = strengths(Shape(), NOW, since, weight, backend=backend)
    unaligned = np.frombuffer(b"x" + since.tobytes(), np.float32, offset=1)
    for same in (since.astype(float), since.astype(">f4"), np.repeat(since, 2)[::2], unaligned):
        assert (strengths(Shape(), NOW, same, weight, backend=backend) == expected).all()
    np.testing.assert_array_equal((since, weight), population(99))


def test_mistakes_are_refused(backend):
    with pytest.raises(ValueError, match="equally long"):
        strengths(Shape(), NOW, floats(1, 2), floats(1), backend=backend)
    with pytest.raises(ValueError, match="unknown decay model"):
        strengths(Shape("linear"), NOW, floats(1), floats(1), backend=backend)


@pytest.mark.parametrize("out", [floats(0), np.zeros(1), np.zeros(4, np.float32)[::2], bytes(8)])
def test_the_extension_checks_its_buffers(out):
    native = pytest.importorskip("ebb.memory.decay._native")
    with pytest.raises((ValueError, BufferError)):
        native.score(formula_of(Shape()), NOW, floats(1, 2), floats(1, 2), out, False)


def test_numpy_takes_over_without_the_extension():
    script = (
        "import sys; sys.modules['ebb.memory.decay._native'] = None\n"
        "from ebb.memory.decay.scorer import *\n"
        "print(*backends(), format(strengths(Shape(), 5, [0], [5])[0], '.3f'))"
    )
    assert subprocess.check_output([sys.executable, "-c", script]).split() == [b"numpy", b"0.900"]


def test_the_benchmark_has_a_row_for_each_back_end_and_the_bare_pass():
    rows = bench.run(size=1000)
    assert len({row["method"] for row in rows}) == len(backends()) + 1
    assert rows[-1]["times the bare pass"] == 1


@pytest.mark.parametrize("form", bench.NUMPY_FORMS)
def test_the_benchmark_baselines_compute_the_same_curve(form):
    since, weight = population(1000)
    out = np.empty_like(since)
    form(NOW, since, weight, out)
    np.testing.assert_allclose(out, strengths(Shape(), NOW, since, weight), rtol=0, atol=1e-4)
