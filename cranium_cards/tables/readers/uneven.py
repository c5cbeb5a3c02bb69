"""People don't type every line alike. The odd numbers, labels and tabs are written as the others are, line for line."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from cranium_cards.tables.headings import field_named
from cranium_cards.tables.texts import AFTER_LABEL, may_ask, mostly

_NUMBERED = re.compile(
    rf"(?i)(\s*(?:[#(\[]|q[. ]?|question )?)(\d{{1,5}})({AFTER_LABEL}|[.):](?=[^\W\d])| (?=[^\W\d]|¿))(?=\S)"
)
_LABELLED = re.compile(r"([^\W\d_]{1,12})( ?[:;] ?| )(?=\S)")
_BOX = re.compile(r"^[☐☑⬜✅]\ufe0f? +(?=\S)")
_TABS = re.compile(r"(?<=\S) *\t[ \t]*(?=\S)")
_FEWEST = 3


class _Numbered(NamedTuple):
    place: int
    number: int
    style: tuple[str, str]  # what stands before and after the number
    text: str


def evened(lines: Sequence[str]) -> list[str]:
    return _with_single_tabs(_with_even_labels(_with_even_numbers(_with_even_boxes(lines))))


def _with_even_boxes(lines: Sequence[str]) -> Sequence[str]:
    """Before every line but a title, a box is a bullet, ticked or not."""
    texts = [line for line in lines if line.strip()]
    are_boxed = len(texts) > _FEWEST and all(map(_BOX.match, texts[1:])) and any(text[0] in "☐⬜" for text in texts)
    is_a_question = are_boxed and not _BOX.match(texts[0]) and may_ask(texts[0])  # above its choices
    return [_BOX.sub("- ", line) for line in lines] if are_boxed and not is_a_question else lines


def _with_even_numbers(lines: Sequence[str]) -> list[str]:
    """An odd one must be the next in the count, and one that the usual ones skip."""
    matches = ((place, _NUMBERED.match(line)) for place, line in enumerate(lines))
    found = [_Numbered(place, int(m[2]), (m[1], m[3]), m.string[m.end() :]) for place, m in matches if m]
    asking = [each for each in found if may_ask(each.text)]
    are_asked = len(asking) >= _FEWEST
    even = list(lines)
    styles = Counter(each.style for each in (asking if are_asked else found))
    if max(styles.values(), default=0) < _FEWEST:
        return even
    style = styles.most_common(1)[0][0]
    usual = [each for each in reversed(found) if each.style == style]
    last = _Numbered(-1, 0, style, "")
    for each in found:
        if each.style == style:
            last = usual.pop()
        elif each.number == last.number + 1 and _is_skipped(each, last, usual[-1:], are_asked):
            even[each.place], last = f"{style[0]}{each.number}{style[1]}{each.text}", each
    return even


def _is_skipped(odd: _Numbered, last: _Numbered, coming: Sequence[_Numbered], are_asked: bool) -> bool:
    """Not a choice, an answer such as `9 planets`, nor the heading of the next list."""
    if are_asked:
        asks = may_ask(odd.text if odd.style != ("", " ") else odd.text.replace("?", ""))  # unlike `7 Up is what?`
        return asks and all(each.number != odd.number for each in coming)
    is_in_gap = all(each.number > odd.number for each in coming) and odd.style[1] != " "  # as in `3 Idiots`
    return is_in_gap and odd.place == last.place + 1


def _with_even_labels(lines: Sequence[str]) -> list[str]:
    """Such as `Anwser:` among `Answer:`, and `Q;` among `Q:`."""
    matches = [_LABELLED.match(line) for line in lines]
    labels = Counter(match[1] for match in matches if match and ":" in match[2])
    usual = {
        _letters(label): label
        for label, times in labels.items()
        if times >= _FEWEST and (label == "A" or field_named(label)[0] in ("prompt", "answer"))
    }
    even = list(lines)
    for place, match in enumerate(matches if usual else ()):
        if match and (label := usual.get(_letters(match[1]))) and match[0] != f"{label}: ":
            text = match.string[match.end() :]
            is_asked = label == "Q" and text[0].isupper() and may_ask(text)
            if is_asked or ";" in match[2] or (":" in match[2] and not field_named(match[1])[0]):
                even[place] = f"{label}: {text}"
    return even


def _letters(label: str) -> str:
    """The same for a word with two of them swapped."""
    return label[0] + "".join(sorted(label[1:]))


def _with_single_tabs(lines: Sequence[str]) -> list[str]:
    """Where pairs were lined up with as many as it took."""
    wide = [line for line in lines if "\t\t" in line]  # one or two may rather have an empty cell
    gaps = [len(_TABS.findall(line)) for line in lines if line.strip()] if wide else []
    are_lined_up = len(wide) > max(1, len(gaps) / 4) and not any(line.startswith("\t") for line in wide)
    are_pairs = are_lined_up and max(gaps) == 1 and mostly(gaps)
    return [_TABS.sub("\t", line) for line in lines] if are_pairs else list(lines)
