import pytest

import cranium_cards
from cranium_cards.cli import COMMANDS
from tests.processes import python

LIBRARIES_IMPORTED = """
import sys

before = set(sys.modules)
from cranium_cards.cli import main

main(standalone_mode=False)
names = {name.partition(".")[0] for name in set(sys.modules) - before}
print(*sorted(names - sys.stdlib_module_names - {"colorama"}), file=sys.stderr)
"""


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_help_imports_no_library_but_click(command):
    assert python("-c", LIBRARIES_IMPORTED, *command.split(), "--help").stderr.split() == ["click", "cranium_cards"]


def test_the_public_names_can_be_listed_and_no_others_appear():
    assert set(cranium_cards.__all__) <= set(dir(cranium_cards))
    assert not hasattr(cranium_cards, "StrPath")
