"""Where the user's own packs and cached models are kept."""

import os
from pathlib import Path


def data_folder() -> Path:
    if chosen := os.environ.get("FRM_DATA_DIR"):
        return Path(chosen)
    from platformdirs import user_data_path

    return user_data_path("frm", appauthor=False)


def cache_folder() -> Path:
    if chosen := os.environ.get("FRM_CACHE_DIR"):
        return Path(chosen)
    from platformdirs import user_cache_path

    return user_cache_path("frm", appauthor=False)
