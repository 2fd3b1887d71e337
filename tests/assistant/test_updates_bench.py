import json
import re
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner

from ebb.bench.pi_llm_model import outcome
from ebb.cli.root import cli


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        ("The current value of bird is **Crow**.", "right"),
        ("1. Bird: crow", "right"),
        ("The current value of bird is owl.", "bin 1"),
        ("The current value of bird is crow pheasant.", "bin 4"),
        ("The current value of bird is emu.", "invented"),
        ("The current value of fish is crow.", "missing"),
    ],
)
def test_replies_are_classed(reply, expected):
    assert outcome(reply, "bird", ["owl", "crow pheasant", "crow"]) == expected


def test_a_model_that_keeps_the_first_value_is_right_only_with_ebb(tmp_path, stub):
    words = {"bird": ["owl", "crow", "emu", "wren"], "tool": ["saw", "axe", "awl", "file"]}
    settings = {
        "prompt": "Track {n}, {keys}.\n{stream}",
        "stream_item": "{key}: {value}; ",
        "other_stream_items": {},
        "tests": {"grid": {"keys": 2, "updates_per_key": [2, 3, 4], "shuffled": True}},
    }
    (tmp_path / "dictionary.json").write_text(json.dumps(words))
    (tmp_path / "settings.json").write_text(json.dumps(settings))

    def respond(request):
        pairs = re.findall(r"(bird|tool): (\w+)", request.body["messages"][0]["content"])
        if len(pairs) > 6:
            return request.send(400, "Beyond the context length")
        return request.stream(*(f"The current value of {k} is {v}.\n" for k, v in pairs[::-1]))

    stub.respond, plot = respond, tmp_path / "plot.svg"
    options = ["--data", tmp_path, "--model", "a<b", "--endpoint", stub.url, "--plot", plot]
    result = CliRunner().invoke(cli, ["bench", "updates", "--json", *map(str, options)])
    assert result.exit_code == 0, result.output
    rows = json.loads(result.stdout)
    assert [row["accuracy"] for row in rows] == [0, 1, 0, 1, None, 1]
    assert [row["bin 1"] for row in rows] == [2, 0, 2, 0, 0, 0]
    curves = ElementTree.parse(plot).findall(".//{*}polyline")
    assert [len(curve.get("points").split()) for curve in curves] == [2, 3]
