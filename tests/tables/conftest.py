import json
import re
import shlex
from pathlib import Path
from typing import NamedTuple

import pytest
import yaml
from click.testing import CliRunner

from cranium_cards.cli import main
from tests.tables.updating import row, sheet

_FLAG = re.compile(r"""--[a-z-]+(?: (?:"[^"]*"|'[^']*'|(?!--)[^\s;,]+))?""")
_WITHOUT_VALUE = re.compile(r"(--each-cell|--headings|--no-headings) \w+")


class Outcome(NamedTuple):
    file: str
    cards: list | None  # None if the file was refused
    problems: list
    report: dict

    @property
    def rules(self):
        return [problem["rule"] for problem in self.problems]

    def values(self, *keys):
        return [tuple(card.get(key) for key in keys) if keys[1:] else card.get(keys[0]) for card in self.cards]

    def cures(self):
        """The flags of each way out that the first message gives, as a shell would split them."""
        message = re.sub(r"\(--[^)]*\)", "", self.problems[0]["message"])
        ways = (" ".join(_FLAG.findall(way)) for way in message.split("; or "))
        return [shlex.split(_WITHOUT_VALUE.sub(r"\1", way)) for way in ways if way]

    def cured(self, way=0):
        return _attempt(self.file, *self.cures()[way])


def _attempt(file, *flags):
    arguments = ["import", str(file), "--out", "set.yaml", "--force", "--format", "json", *flags]
    result = CliRunner().invoke(main, arguments, catch_exceptions=False)
    report = json.loads(result.stdout)
    if result.exit_code:
        return Outcome(file, None, report["problems"], report)
    cards = yaml.safe_load(Path("set.yaml").read_bytes())["cards"]
    return Outcome(
        file, [{"text": card} if isinstance(card, str) else card for card in cards], report["problems"], report
    )


@pytest.fixture
def attempt():
    return _attempt


@pytest.fixture
def update(run_json):
    def update_set(*flags, status=0):
        document = run_json("import", "sheet.csv", "--out", "set.yaml", "--update", *flags, status=status)
        return tuple(document[key] for key in ("added", "changed", "missing", "unchanged"))

    return update_set


@pytest.fixture
def rows(update):
    rows = [row(number) for number in range(42)]
    sheet(rows)
    assert update() == (42, 0, 0, 0)
    return rows


@pytest.fixture
def cures():
    """Of the first message of an update."""

    def of_update(file="sheet.csv"):
        arguments = ["import", file, "--out", "set.yaml", "--update", "--dry-run", "--format", "json"]
        report = json.loads(CliRunner().invoke(main, arguments, catch_exceptions=False).stdout)
        return Outcome(file, None, report["problems"], report).cures()

    return of_update
