"""Learns the signs that a typed quiz puts around its labels, letters and numbers, and writes plain ones instead."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from cranium_cards.tables.headings import field_named
from cranium_cards.tables.readers.answer_key import has_key
from cranium_cards.tables.texts import AFTER_LABEL, mostly

_LABELLED = re.compile(
    rf"(\s*)((?:[*•] )?[(\[{{<]?)(\d{{1,5}}|([^\W\d_]{{1,12}}(?: [^\W\d_]{{3,12}})?)\d{{0,5}})({AFTER_LABEL})(?=\S)"
)
_SETTING = re.compile(r"^([^\W\d]\w{0,15}) ?=(?!>) ?")
_FIGURE = re.compile(r"[-−(]*\d")
_PLAIN = {".", ":", "-", "–", " -", " –", ""}
_NUMBERS, _LETTERS = "numbers", "letters"
_SAMPLE_LINES = 400


class _SignStyle(NamedTuple):
    of: str  # what it is used for
    before: str
    after: str


def with_plain_signs(lines: Sequence[str]) -> Sequence[str]:
    """Line for line. A style counts if most labels of its sort have it, so a star on one choice stays its mark."""
    lines = _with_colons(lines)
    styles = Counter(style for line in lines[:_SAMPLE_LINES] if (style := _style(_LABELLED.match(line))))
    sorts = Counter(style.of for style in styles.elements())
    usual = {style for style, times in styles.items() if times > max(1, 0.6 * sorts[style.of])}
    dashed = {style for style in usual if style.of == _NUMBERS and style.after.endswith(("-", "–"))}
    odd = {*filter(_is_odd, usual), *(dashed if dashed and has_key(lines) else ())}  # the key needs their numbers
    odd = {style for style in odd if not _opens_sums(style, lines[:_SAMPLE_LINES])}
    if not odd:
        return lines
    matches = ((line, _LABELLED.match(line)) for line in lines)
    return [_plain(match) if match and _style(match) in odd else line for line, match in matches]


def _with_colons(lines: Sequence[str]) -> Sequence[str]:
    """For `Q=` and `ANS=`, as in a file of settings. In a list of pairs, no key comes again."""
    worded = [line for line in lines[:_SAMPLE_LINES] if any(map(str.isalnum, line))]
    keys = Counter(match[1] for line in worded if (match := _SETTING.match(line)))
    asks = any(times > 1 and field_named(key)[0] == "prompt" for key, times in keys.items())
    return [_SETTING.sub(r"\1: ", line) for line in lines] if asks and keys.total() > 0.7 * len(worded) else lines


def _style(match: re.Match[str] | None) -> _SignStyle | None:
    if not match:
        return None
    before, label, word, after = match[2], match[3].lower(), (match[4] or "").lower(), match[5].rstrip(" ")
    if not word:
        return _SignStyle(_NUMBERS, before, after)
    if len(label) == 1 and label in "abcdefgh":
        return _SignStyle(_LETTERS, before, after)
    is_label = word in ("a", "r") or field_named(word)[0] in ("prompt", "answer")
    return _SignStyle(word, before, after) if is_label and not before else None


def _is_odd(style: _SignStyle) -> bool:
    is_closed = style.after in (")", "]") and style.of in (_NUMBERS, _LETTERS)
    return style.before not in ("", "(", "[") or not (is_closed or style.after in _PLAIN)


def _opens_sums(style: _SignStyle, lines: Sequence[str]) -> bool:
    """As in `56 : 7` and `2, 4, 6`, another number follows, and the first ones don't count up."""
    if style.of != _NUMBERS or not style.after.startswith((" ", ",", ";")):
        return False
    matches = [match for match in map(_LABELLED.match, lines) if match and _style(match) == style]
    if not mostly(_FIGURE.match(match.string, match.end()) for match in matches):
        return False
    return not mostly((below in (1, above + 1) for above, below in pairwise(int(match[3]) for match in matches)), 0.7)


def _plain(match: re.Match[str]) -> str:
    return f"{match[1]}{match[3]}{':' if match[4] else '.'} {match.string[match.end() :]}"
