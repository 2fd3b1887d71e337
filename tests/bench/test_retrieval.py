import json

import pytest

import ebb
from ebb.bench import retrieval
from ebb.lab import datasets
from support import SHARED, needs_shared


def test_locomo_scores_the_share_of_evidence_found(tmp_path):
    said = ["I keep bees.", "I row a canoe.", "The weather is mild."]
    sample = {
        "conversation": {
            **{
                f"session_{n}": [{"speaker": "Ines", "dia_id": f"D{n}:1", "text": t}]
                for n, t in enumerate(said)
            },
            **{f"session_{n}_date_time": "1:56 pm on 8 May, 2023" for n in range(4)},
        },
        "qa": [
            {"question": "Who keeps bees?", "evidence": ["D0:1; D2:1", "D9:9"], "category": 4},
            {"question": "Dangling?", "evidence": ["D9:9"], "category": 1},
            {"question": "Adversarial?", "evidence": ["D1:1"], "category": 5},
        ],
    }
    (tmp_path / "locomo.json").write_text(json.dumps([sample]))
    rows = {row["method"]: row for row in retrieval.recall_at_ten(datasets.locomo(tmp_path))}
    assert [rows[method]["recall@10"] for method in ("cosine", "BM25")] == [1, 0.5]
    assert rows["Ebb"]["questions"] == 1
    assert retrieval.blind_spots(datasets.locomo(tmp_path))[0]["AUROC"] == 1


def test_the_wrong_file_is_named(tmp_path):
    (tmp_path / "other.json").write_text('[{"a": 1}]')
    with pytest.raises(ebb.FormatError, match=r"other\.json"):
        datasets.multiwoz(tmp_path)


@needs_shared
def test_the_public_data_gives_the_protocols_counts():
    data = SHARED / "data"
    assert sum(len(case.probes) for case in datasets.locomo(data / "locomo")) == 760
    assert sum(len(case.probes) for case in datasets.multiwoz(data / "multiwoz")) == 277
    (pooled,) = datasets.longmemeval(data / "longmemeval")
    assert (len(pooled.turns), sum(probe.kind == "update" for probe in pooled.probes)) == (832, 57)
