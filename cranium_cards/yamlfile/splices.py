"""Changes to a text, and how they reach a file that has other line ends, or lines that were mended in memory."""

import re
from bisect import bisect_right
from itertools import accumulate
from typing import NamedTuple

from cranium_cards.problems import InputError, Place, Rule
from cranium_cards.yamlfile.document import YamlText

EDIT = Rule("edit", "error", "A change to a file can't be made safely, so the file is left as it was.")

# In a splice's text, it takes away the spaces that come to follow it. No decoded text can hold it.
PULL_UP = "\ud800"

_LINE = re.compile(r"([^\r\n]*)(\r\n|\r|\n)")


class Splice(NamedTuple):
    start: int
    end: int
    text: str = ""


def refusal(place: Place, message: str) -> InputError:
    return InputError([EDIT.at(place, message)])


def spliced(typed: str, source: YamlText, splices: list[Splice]) -> str:
    """`typed` is the file's text, and the splices count in `source`. A mended line that they touch stays mended."""
    has_last_end = typed.endswith(("\r", "\n"))
    lines = _LINE.findall(typed if has_last_end else typed + _first_line_end(typed))
    read = source.text.split("\n")
    starts = list(accumulate((len(line) + 1 for line in read), initial=0))

    def number(offset: int) -> int:
        return bisect_right(starts, offset) - 1

    for splice in splices if source.typed else ():
        for index in range(number(splice.start), number(splice.end - 1) + 1):
            if index + 1 in source.typed and not read[index]:
                raise refusal(
                    Place(source.file, index + 1), "this line can't be read, and would be lost; mend it first"
                )
            if index + 1 in source.typed:
                lines[index] = read[index], lines[index][1]

    text = "".join(line + end for line, end in lines)
    typed_starts = list(accumulate((len(line) + len(end) for line, end in lines), initial=0))
    pieces, done = [], 0
    for splice in sorted(splices, key=lambda splice: (splice.start, splice.end)):
        first, last = number(splice.start), number(splice.end)
        line_end = lines[number(max(splice.start - 1, 0))][1]
        pieces.append(text[done : typed_starts[first] + splice.start - starts[first]])
        pieces.append(splice.text.replace("\n", line_end))
        done = typed_starts[last] + splice.end - starts[last]
    result = re.sub(PULL_UP + "[ " + PULL_UP + "]*", "", "".join(pieces) + text[done:])
    return result if has_last_end else result.removesuffix("\n").removesuffix("\r")


def _first_line_end(text: str) -> str:
    line = _LINE.match(text)
    return line[2] if line else "\n"
