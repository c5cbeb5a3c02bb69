import shutil

import pytest

from tests.release.pinned import STORED


@pytest.fixture
def stored_files(tmp_path):
    """Fills the test's folder with what a user of the release has on disk."""
    shutil.copytree(STORED / "files", tmp_path, dirs_exist_ok=True)
