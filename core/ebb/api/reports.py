"""Reports on a store: private statistics, and the memory impact assessment."""

import os
from pathlib import Path

from ebb.analysis.reports import assessment, assessment_page, statistics
from ebb.api.base import Base
from ebb.types.privacy import Ledger, Statistics
from ebb.types.store import Progress


class Reports(Base):
    def statistics(self, epsilon: float = 0.5) -> Statistics:
        """Histograms of this space's memories with noise added, for sharing.

        A smaller `epsilon` means more noise. It is charged to the `ledger` for good, and an
        `InputError` is raised if too little is left.
        """
        self._engine.settle()
        return statistics.release(self._db, epsilon)

    def ledger(self) -> Ledger:
        """How much of the privacy budget `statistics` has spent, in all spaces together."""
        with self._db.read():
            return statistics.ledger(self._db)

    def assess(
        self,
        path: str | os.PathLike[str],
        *,
        include_sensitive: bool = False,
        progress: Progress | None = None,
    ) -> Path:
        """Write a memory impact assessment of this space as one HTML file, and return its path.

        Unless `include_sensitive` is set, it leaves out the text of sensitive, forgiven and
        pending memories, questions that drew on them or repeat them, and what your rules name.
        """
        target = assessment_page.checked_target(path, self.path)
        self._engine.settle()
        found = assessment.gather(self._db, include_sensitive, progress)
        assessment_page.write(found, target)
        return target
