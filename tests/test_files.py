import os
from pathlib import Path

from cranium_cards.files import write_atomically
from tests.processes import posix_only, python

WRITE_MORE_THAN_FITS = """
import resource, sys
from cranium_cards.cli import main

sys.dont_write_bytecode = True
resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))
main()
"""


@posix_only
def test_a_write_that_fails_halfway_leaves_the_old_file_and_nothing_else(write):
    write("out/calibration.pdf", "old")
    result = python("-c", WRITE_MORE_THAN_FITS, "calibrate")
    assert (result.returncode, "can't write this file" in result.stderr) == (1, True)
    assert {path.name: path.read_text() for path in Path("out").iterdir()} == {"calibration.pdf": "old"}


@posix_only
def test_a_reader_keeps_the_old_bytes_and_a_link_and_a_mode_stay(write):
    Path(write("set.yaml", "old")).chmod(0o640)
    os.symlink("set.yaml", "link.yaml")
    with open("set.yaml") as reader:
        write_atomically(Path("link.yaml"), b"new")
        assert reader.read() == "old"
    assert (Path("set.yaml").read_text(), os.stat("set.yaml").st_mode & 0o777) == ("new", 0o640)
    assert os.path.islink("link.yaml")
