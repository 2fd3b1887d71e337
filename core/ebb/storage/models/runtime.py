"""Run a graph in ONNX Runtime, on one core for each text."""

import os
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from ebb.storage.index.catalog import Floats

_MOST_THREADS = 8


class Session:
    def __init__(self, graph: Path | bytes) -> None:
        # Without this, importing it makes a device id and reports to Microsoft.
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        import onnxruntime

        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        # Texts are too short to share among cores, and a result must not depend on their number.
        options.intra_op_num_threads = 1
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
        options.enable_mem_pattern = False
        options.log_severity_level = 3
        self._session = onnxruntime.InferenceSession(graph, options, ["CPUExecutionProvider"])

    def run(self, texts: Sequence[Mapping[str, Floats]]) -> list[list[Floats]]:
        """The outputs for each text's inputs. All of them have a row for each token."""
        if len(texts) <= 1:
            return list(map(self._run_one, texts))
        with ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_THREADS)) as pool:
            return list(pool.map(self._run_one, texts))

    def _run_one(self, inputs: Mapping[str, Floats]) -> list[Floats]:
        outputs = self._session.run(None, {name: each[None] for name, each in inputs.items()})
        return [each[0] for each in outputs]
