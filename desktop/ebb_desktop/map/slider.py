"""The time slider under the map."""

from datetime import timedelta

from ebb_desktop.map.graph import Graph
from ebb_desktop.widgets.time_slider import TimeSlider


class MapSlider(TimeSlider):
    """Takes its span from the graph, which spares it a read of every memory."""

    def refresh(self) -> None:
        """There is nothing to read: `describe` is called with each new graph."""

    def describe(self, graph: Graph) -> None:
        if graph.moment:
            now = graph.moment.now
            self._take_span(now - timedelta(days=graph.oldest), now)
