from ebb.text.reader.findings import Findings
from ebb.text.reader.plain import claims_stand


def test_a_note_that_only_sets_a_value_stands_though_it_looks_like_code():
    text = "profession: CooperGlazierFarrierMason"
    as_code = Findings(borrowed=((0, len(text)),))
    assert claims_stand(text, as_code, imported=False)
    assert not claims_stand(text, as_code, imported=True)
