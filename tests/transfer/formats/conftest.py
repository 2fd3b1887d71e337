import pytest

from ebb.transfer.formats import Options, read_path


@pytest.fixture
def read(tmp_path):
    """Save text or bytes as a file and read it."""

    def read(data, name="conversations.json", progress=None, **options):
        path = tmp_path / name
        path.write_bytes(data.encode() if isinstance(data, str) else data)
        return list(read_path(path, progress, Options(**options)))

    return read
