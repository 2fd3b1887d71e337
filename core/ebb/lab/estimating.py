"""The parameters that make some residuals smallest, and how sure they are."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

import numpy as np

from ebb.errors import InputError
from ebb.memory.decay.models import Parameter, Values
from ebb.memory.decay.past import Numbers
from ebb.messages import say

Model = Callable[[Values], Numbers]

_STEP = 1e-5
_NO_INFORMATION = 1e-10


@dataclass(frozen=True)
class _Space:
    """Where the search runs. A parameter that must be positive is searched by its logarithm."""

    parameters: Mapping[str, Parameter]
    free: list[str]

    def point(self, field: str) -> Numbers:
        listed = (self.parameters[name] for name in self.free)
        return np.array(
            [np.log(getattr(p, field)) if p.low > 0 else getattr(p, field) for p in listed]
        )

    def values(self, point: Numbers) -> dict[str, float]:
        values = {name: parameter.default for name, parameter in self.parameters.items()}
        for name, place in zip(self.free, point.tolist(), strict=True):
            values[name] = float(np.exp(place)) if self.parameters[name].low > 0 else place
        return values

    def slopes(self, model: Model, point: Numbers) -> Numbers:
        """A column for each free parameter."""
        base = model(self.values(point)).ravel()
        steps = np.where(point + _STEP > self.point("high"), -_STEP, _STEP)
        moved = [
            (model(self.values(point + shift)).ravel() - base) / shift.sum()
            for shift in np.diag(steps)
        ]
        return np.array(moved).reshape(len(point), len(base)).T


@dataclass(frozen=True)
class Estimate:
    space: _Space
    point: Numbers
    residuals: Numbers
    covariance: Numbers
    critical: float
    """How many standard errors make a 95% interval."""

    @property
    def free(self) -> list[str]:
        return self.space.free

    @property
    def values(self) -> dict[str, float]:
        return self.space.values(self.point)

    def intervals(self) -> dict[str, tuple[float, float]]:
        reach = self.critical * np.sqrt(np.abs(np.diag(self.covariance)))
        limits = self.space.point("low"), self.space.point("high")
        low, high = (
            self.space.values(np.clip(self.point + way * reach, *limits)) for way in (-1, 1)
        )
        return {name: (low[name], high[name]) for name in self.free}

    def band(self, model: Model) -> tuple[Numbers, Numbers]:
        middle, slopes = model(self.values), self.space.slopes(model, self.point)
        variance = np.einsum("ij,jk,ik->i", slopes, self.covariance, slopes)
        reach = self.critical * np.sqrt(np.abs(variance)).reshape(middle.shape)
        return np.clip(middle - reach, 0, 1), np.clip(middle + reach, 0, 1)


def by_least_squares(
    parameters: Mapping[str, Parameter], model: Model, observed: Numbers
) -> Estimate:
    """The whole range is searched first, since a curve may have steps and flat stretches."""
    from scipy import optimize, stats

    def residuals(values: Values) -> Numbers:
        return model(values) - observed

    space = _space(parameters, residuals, len(observed))
    point = space.point("default")
    if space.free:
        point = optimize.differential_evolution(
            lambda point: float((residuals(space.values(point)) ** 2).sum()),
            list(zip(space.point("low"), space.point("high"), strict=True)),
            seed=0,
            maxiter=150,
            popsize=25,
            polish=False,
        ).x
    point = _descend(space, residuals, point)
    left, spare = residuals(space.values(point)), len(observed) - len(point)
    inverse, unknown = _inverse(space.slopes(model, point))
    covariance = inverse * float(left @ left) / spare + unknown
    return Estimate(space, point, left, covariance, float(stats.t.ppf(0.975, spare)))


def by_likelihood(
    parameters: Mapping[str, Parameter], model: Model, outcomes: Numbers, groups: Numbers
) -> Estimate:
    """For outcomes of 0 and 1, of which those in one group may depend on each other."""

    def deviance(values: Values) -> Numbers:
        return np.asarray(np.sqrt(-2 * np.log(np.abs(1 - outcomes - model(values)))))

    space = _space(parameters, deviance, len(outcomes))
    point = _descend(space, deviance, space.point("default"))
    chances = model(space.values(point))
    spread = np.sqrt(chances * (1 - chances))
    slopes = space.slopes(model, point) / spread[:, None]
    inverse, unknown = _inverse(slopes)
    scores = np.zeros((int(groups.max()) + 1, len(point)))
    np.add.at(scores, groups.astype(int), slopes * ((outcomes - chances) / spread)[:, None])
    covariance = inverse @ scores.T @ scores @ inverse + unknown
    return Estimate(space, point, deviance(space.values(point)), covariance, 1.96)


def _space(parameters: Mapping[str, Parameter], residuals: Model, count: int) -> _Space:
    """Parameters that make no difference to these observations keep their defaults."""
    defaults = {name: parameter.default for name, parameter in parameters.items()}
    base = residuals(defaults)
    free = [
        name
        for name, each in parameters.items()
        if each.fitted
        and any((residuals(defaults | {name: end}) != base).any() for end in (each.low, each.high))
    ]
    if count <= len(free):
        raise InputError(
            say("This curve needs at least {count} observations.", count=len(free) + 1)
        )
    return _Space(parameters, free)


def _descend(space: _Space, residuals: Model, start: Numbers) -> Numbers:
    from scipy import optimize

    if not space.free:
        return start
    limits = space.point("low"), space.point("high")
    found = optimize.least_squares(
        lambda point: residuals(space.values(point)),
        np.clip(start, *limits),
        bounds=limits,
        max_nfev=200,
    )
    return np.asarray(found.x)


def _inverse(slopes: Numbers) -> tuple[Numbers, Numbers]:
    """The inverse of the information, and a vast variance in each direction that has none."""
    sizes, ways = np.linalg.eigh(slopes.T @ slopes)
    known = sizes > _NO_INFORMATION * max(sizes.max(initial=0), 1e-12)
    return (ways[:, known] / sizes[known]) @ ways[:, known].T, ways[:, ~known] @ ways[
        :, ~known
    ].T * 1e8
