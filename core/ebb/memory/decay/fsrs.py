"""FSRS-6's stability and difficulty over a run of reviews. Like py-fsrs, it counts whole days."""

from collections.abc import Mapping

import numpy as np

from ebb.memory.decay.past import EASY, FORGOT, GOOD, HARD, Numbers, Past, Places

WEIGHTS = (
    *(0.212, 1.2931, 2.3065, 8.2956, 6.4133, 0.8334, 3.0194, 0.001, 1.8722, 0.1666),
    *(0.796, 1.4835, 0.0614, 0.2629, 1.6483, 0.6014, 1.8729, 0.5425, 0.0912, 0.0658),
)
"""The published defaults, w0 to w19."""

_LEAST_STABILITY = 0.001
_ROUNDING = 1e-9


def state(past: Past, values: Mapping[str, float]) -> tuple[Numbers, Numbers]:
    w, exponent, first = WEIGHTS, values["exponent"], past.ratings[:, 0]
    stability = np.array(w)[first - 1] * values["stability"] / w[GOOD - 1]
    difficulty = np.clip(_first_difficulty(first), 1, 10)
    for rows, gap, rating in past.reviews():
        s, d, days = stability[rows], difficulty[rows], np.floor(gap + _ROUNDING)
        faded = 1 - (1 + (0.9 ** (-1 / exponent) - 1) * days / s) ** -exponent
        same_day = np.exp(w[17] * (rating - GOOD + w[18])) * s ** -w[19]
        same_day = s * np.where(rating == FORGOT, same_day, np.maximum(same_day, 1))
        gain = (
            np.exp(values["growth"]) * (11 - d) * s ** -w[9] * np.expm1(values["spacing"] * faded)
        )
        gain *= np.select([rating == HARD, rating == EASY], [w[15], w[16]], 1)
        lapsed = values["lapse"] * d ** -w[12] * ((s + 1) ** w[13] - 1) * np.exp(w[14] * faded)
        later = np.where(
            rating == FORGOT, np.minimum(lapsed, s / np.exp(w[17] * w[18])), s * (1 + gain)
        )
        stability[rows] = np.maximum(np.where(days < 1, same_day, later), _LEAST_STABILITY)
        moved = d - w[6] * (rating - GOOD) * (10 - d) / 9
        difficulty[rows] = np.clip(
            w[7] * _first_difficulty(np.array(EASY)) + (1 - w[7]) * moved, 1, 10
        )
    return np.floor(past.idle + _ROUNDING), stability


def _first_difficulty(rating: Places) -> Numbers:
    return np.asarray(WEIGHTS[4] - np.exp(WEIGHTS[5] * (rating - 1)) + 1)
