from ebb.decay.curves import Formula
from ebb.decay.twin import Floats

def has_avx2() -> bool: ...
def score(
    formula: Formula, now: float, since: Floats, weight: Floats, out: Floats, avx2: bool, /
) -> None: ...
