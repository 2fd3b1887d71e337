"""The time slider under the map."""

import math
from datetime import timedelta

from ebb_desktop.map.graph import Graph
from ebb_desktop.widgets.time_slider import TimeSlider
from ebb_desktop.workspace import Workspace

_FRAME_MS = 33
_FRAMES = 360


class MapSlider(TimeSlider):
    """Takes its span from the graph, which spares it a read of every memory."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._timer.setInterval(_FRAME_MS)

    def refresh(self) -> None:
        """There is nothing to read: `describe` is called with each new graph."""

    def describe(self, graph: Graph) -> None:
        if graph.moment:
            now = graph.moment.now
            self._take_span(now - timedelta(days=graph.oldest), now)

    def _advance(self) -> None:
        """In smaller steps than the charts take, since the map is quick to draw."""
        track = self.track
        track.setValue(track.value() + math.ceil((track.maximum() - track.minimum()) / _FRAMES))
        if track.value() == track.maximum():
            self.pause()
