from ebb.memory.decay.formulas import Formula
from ebb.memory.decay.numpy_scorer import Floats

def has_avx2() -> bool: ...
def score(
    formula: Formula, now: float, since: Floats, weight: Floats, out: Floats, avx2: bool, /
) -> None: ...
