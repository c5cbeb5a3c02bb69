import shutil

import pytest

from tests.release.pinned import STORED


@pytest.fixture(autouse=True)
def stored_files(empty_folder, tmp_path):
    """Every test starts among its own copies of what a user of the release has on disk."""
    shutil.copytree(STORED / "files", tmp_path, dirs_exist_ok=True)
