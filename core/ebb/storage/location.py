"""Where stores live when nobody says."""

import os
from pathlib import Path

from platformdirs import user_data_path


def data_folder() -> Path:
    return user_data_path("ebb", appauthor=False)


def default_store() -> Path:
    return Path(os.environ.get("EBB_STORE") or data_folder() / "memories.db")
