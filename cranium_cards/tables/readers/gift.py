"""Moodle's GIFT: `Which bird cannot fly? {=Emu ~Swift}`, with an empty line between questions."""

import re
from collections.abc import Sequence
from itertools import accumulate

from cranium_cards.tables.cells import Listed
from cranium_cards.tables.readers.plain_list import paragraphs
from cranium_cards.tables.request import TEXT
from cranium_cards.tables.table import Row, Table, with_headings
from cranium_cards.tables.texts import mostly

FORMAT = "GIFT"

_QUESTION = re.compile(r"(?s)(?:::.*?::)?(.*?)(?<!\\)\{\s*([=~].*?|T|F|TRUE|FALSE)\s*(?<!\\)\}(.*)")
_ENTRY = re.compile(r"([=~])((?:\\.|[^\\=~#])*)")
_ESCAPE = re.compile(r"\\([~=#{}:])")


def read(lines: Sequence[str], file: str) -> Table | None:
    if not any("{" in line for line in lines[:50]):
        return None
    blocks = paragraphs(["" if line.startswith(("//", "$CATEGORY")) else line for line in lines])
    texts = {block[0].number: "\n".join(line.text for line in block) for block in blocks}
    matches = {number: _QUESTION.fullmatch(text) if len(text) < 5000 else None for number, text in texts.items()}
    if not mostly(matches.values()):
        return None
    flaw = "it has no answer after `=` in braces; add one"
    categories = list(accumulate(lines, lambda above, line: _category_in(line) or above, initial=""))
    rows = (
        Row(n, n, _cells(match), groups=categories[n]) if match else Row(n, n, [texts[n]], flaw)
        for n, match in matches.items()
    )
    return with_headings(("Question", "Choices", "Answer"), rows, file)._replace(answers=TEXT)


def _category_in(line: str) -> str:
    """The last part of a path such as `$course$/top/Birds`."""
    label, _, path = line.partition(":")
    return Listed.of([path.rpartition("/")[2].strip()]) if label == "$CATEGORY" and path.strip() else ""


def _cells(match: re.Match[str]) -> list[str]:
    before, body, after = match.groups()
    prompt = _ESCAPE.sub(r"\1", f"{before}___{after}" if after.strip() else before)
    if body[0] in "TF":
        return [prompt, "", "True" if body[0] == "T" else "False"]
    entries = [(sign, _ESCAPE.sub(r"\1", text).strip()) for sign, text in _ENTRY.findall(body)]
    right = [text for sign, text in entries if sign == "="]
    return [prompt, Listed.of(text for _, text in entries if len(right) < len(entries)), Listed.of(right)]
