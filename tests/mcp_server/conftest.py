import pytest

import ebb


@pytest.fixture
def owner(tmp_path):
    with ebb.open(tmp_path / "me.db", model="none") as store:
        yield store
