"""The many ways to letter, number and bullet a line, rewritten to the plain ones. Lines keep their places."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from itertools import pairwise

from cranium_cards.tables.answers import in_digits
from cranium_cards.tables.texts import CIRCLED, may_ask, mostly

_DEPTHS = {"•": 0, "·": 0, "\uf0b7": 0, "o": 1, "§": 2, "▪": 2, "\uf0a7": 2}  # of Word's bullets
_TABBED = re.compile(rf"(\s*)([-*{''.join(_DEPTHS)}]|\(?(?:\d{{1,4}}|[a-hA-H])[.)])\t+([^\t]+)")
_ALPHABETS = ("абвгдежз", "αβγδε", "กขคงจ", "أبجد", "אבגדה", "가나다라마", "アイウエオ", "कखगघ", "अबसद")
FOREIGN_LETTER = f"(?i:[{''.join(_ALPHABETS)}])"
_FOREIGN = re.compile(rf"(^\s*\(?|: ?\(?|- \()({FOREIGN_LETTER})(?:['׳](?=\s*$)|(?=\)|[.-] |\s*$))")
_IN_A_KEY = re.compile(rf"(\b\d{{1,3}} ?[-–.)]? ?)({FOREIGN_LETTER})(?=[,; ]|\.?$)")
_KEY = re.compile(rf"(?:[^\W\d]+: ?|\s*)(?:{_IN_A_KEY.pattern}[,;. ]*+)++")
_AMONG_OTHERS = re.compile(rf"(?<!\S)(?:[(（]?({FOREIGN_LETTER})[)）]|[(（]?([A-Ha-hＡ-Ｈ])[、．）])|([{CIRCLED}])")
_STARTS_FOREIGN = re.compile(rf"\s*\(?({FOREIGN_LETTER})(?:\)|[.-] )")
_WIDE = re.compile(r"^(\s*)(?:[-*] +)?（?([A-Ha-hＡ-Ｈ]|\d{1,5})[、．）]\s*")
_CIRCLED = re.compile(rf"^\s*([{CIRCLED}])\s*|(?<=[:：]) ?([{CIRCLED}])\s*$")
_OFFERS_CIRCLED = re.compile(rf"\s*[A-H][.)、．] ?[{CIRCLED}]")
_AFTER_A_NUMBER = re.compile(r"^\s*\d{1,4}([A-Ha-h])(?=[.)] [^?]*$)")
_TWO_CHOICES = re.compile(r"\s*([ABab][.)] .{0,200}?\S)\s+([CDcd][.)] .+)")
_LONE_LETTER = re.compile(r"\s*[A-Ha-h][.)]\s*")
_LETTERED_RUN = re.compile(r"(?<=\.)A[^ A-H]B[^ A-H]C[^ A-H]D[^ A-H](?:E[^ A-H])?")
_SAMPLE_LINES = 400


def without_tabs_after_bullets(lines: list[str]) -> list[str]:
    """A list copied from a word processor has them, and they part no columns."""
    tabbed = [line.rstrip() for line in lines[:_SAMPLE_LINES] if "\t" in line.strip()]
    if not mostly(map(_TABBED.fullmatch, tabbed), 0.7):
        return lines
    return [_spaced(match) if (match := _TABBED.fullmatch(line.rstrip())) else line for line in lines]


def _spaced(match: re.Match[str]) -> str:
    indent, bullet, text = match.groups()
    return f"{'    ' * _DEPTHS[bullet]}- {text}" if bullet in _DEPTHS else f"{indent}{bullet} {text}"


def latin_for(letters: Sequence[str]) -> dict[str, str]:
    """For each letter of the alphabet whose second is among them. A Cyrillic list may start with a Latin A."""
    alphabet = next((each for each in _ALPHABETS if each[1] in map(str.lower, letters)), "")
    return dict(zip(alphabet, "ABCDEFGH", strict=False))


def with_latin_letters(lines: Sequence[str]) -> Sequence[str]:
    """For a quiz whose choices start with `б)`, `B、`, `3B)` or `②`."""
    lines = _with_brackets_after_lone_letters(lines)
    sample = lines[:_SAMPLE_LINES]
    if {"a", "b"} <= {line.strip()[0].lower() for line in sample if _LONE_LETTER.fullmatch(line)}:
        lines = _joined_to_their_letters(lines)
    # Beside circled numbers, either they or the letters mark statements that the choices refer to.
    has_circled = any(map(_CIRCLED.match, sample)) and not any(map(_OFFERS_CIRCLED.match, sample))
    letters = [letter[1] for line in sample if (letter := _STARTS_FOREIGN.match(line))]
    if shared := [line for line in sample if _on_one_line(line, "", has_circled)]:
        letters += (label[1] for line in shared for label in _AMONG_OTHERS.finditer(line) if label[1])
        lines = [_on_one_line(line, below, has_circled) or line for line, below in pairwise([*lines, ""])]
    if not has_circled and (latin := latin_for(letters)):
        lines = _relettered(lines, latin)
    numbered = [match for line in sample if (match := _AFTER_A_NUMBER.match(line))]
    are_asked = any(may_ask(match.string[match.end() + 2 :]) for match in numbered)  # the parts of a question
    if {"A", "B"} <= {match[1].upper() for match in numbered} and not are_asked:
        lines = [_AFTER_A_NUMBER.sub(r"\1", line) for line in lines]
    if any(map(_in_two_columns, sample, sample[1:])):
        lines = _read_down_the_columns(lines)
    if any(map(_WIDE.match, sample)):
        lines = [_WIDE.sub(lambda key: f"{key[1]}{unicodedata.normalize('NFKC', key[2])}) ", line) for line in lines]
    if has_circled:
        lines = [_CIRCLED.sub(_as_letter, line) for line in lines]
    return lines


def _relettered(lines: Sequence[str], latin: Mapping[str, str]) -> Sequence[str]:
    """Before a full stop, a letter may be an initial. It is a choice's if its line is beside the next or the last."""
    texts = [line.strip() for line in lines if line.strip()]
    starts = [latin.get(text[0].lower(), text[0].upper()) if text[1:2] in (".", ")", "-") else "?" for text in texts]
    pairs = zip(pairwise(texts), pairwise(starts), strict=True)
    choices = {text for pair, (one, other) in pairs if one + other in "ABCDEFGH" for text in pair}

    def in_latin(key: re.Match[str]) -> str:
        return key[1] + latin.get(key[2].lower(), key[2]).lower()

    def unless_an_initial(key: re.Match[str]) -> str:
        rest = key.string[key.start(2) :].strip()
        return key[0] if rest[1:2] in (".", "-") and rest not in choices else in_latin(key)

    return [
        _IN_A_KEY.sub(in_latin, line) if _is_a_key(line) else _FOREIGN.sub(unless_an_initial, line) for line in lines
    ]


def _is_a_key(line: str) -> bool:
    """As `1-б, 2-в` is, and the year `988 г.` is not."""
    entries = [lead for lead, _ in _IN_A_KEY.findall(line)] if _KEY.fullmatch(line) else []
    numbers = [int(lead.rstrip(" -–.)")) for lead in entries]
    if len(numbers) == 1:
        return ":" not in line and not entries[0].strip().isdecimal()
    return bool(numbers) and all(other == one + 1 for one, other in pairwise(numbers))


def _on_one_line(line: str, below: str, has_circled: bool) -> str:
    """Its choices with Latin letters. Empty unless it holds several, in order, and the second doesn't come below."""
    line = line.strip()
    labels = list(_AMONG_OTHERS.finditer(line)) if _AMONG_OTHERS.match(line) else []
    places = list(map(_place_of, labels))
    if len(labels) < 2 or places != [*range(places[0], places[0] + len(places))]:
        return ""
    if has_circled != bool(labels[0][3]) or below.strip().startswith(labels[1][0]):
        return ""
    ends = [*(label.start() for label in labels[1:]), len(line)]
    texts = [line[label.end() : end].strip() for label, end in zip(labels, ends, strict=True)]
    if all(text.endswith((";", ",")) for text in texts[:-1]):  # they are written as one sentence
        texts = [*(text[:-1] for text in texts[:-1]), texts[-1].rstrip(".;,")]
    return " ".join(f"{'abcdefgh'[place]}) {text}" for place, text in zip(places, texts, strict=True))


def _place_of(label: re.Match[str]) -> int:
    sign = in_digits(label[1] or label[2] or label[3]).lower()
    return max(alphabet.find(sign) for alphabet in ("12345678", "abcdefgh", *_ALPHABETS))


def _with_brackets_after_lone_letters(lines: Sequence[str]) -> Sequence[str]:
    """Where A to D each stand above a line of their own. Alone, a letter may be an answer."""
    if "C" not in map(str.strip, lines[:_SAMPLE_LINES]):
        return lines
    starts = "".join(text if len(text := line.strip()) == 1 else "." if text else " " for line in lines)
    runs = list(_LETTERED_RUN.finditer(starts))
    places = {place for run in runs for place in range(run.start(), run.end(), 2)} if runs[1:] else set()
    return [f"{line.strip()})" if place in places else line for place, line in enumerate(lines)]


def _joined_to_their_letters(lines: Sequence[str]) -> Sequence[str]:
    """A quiz copied from a web page has each letter on a line of its own."""
    joined = list(lines)
    for index, (line, below) in enumerate(pairwise(lines)):
        if _LONE_LETTER.fullmatch(line) and below.strip() and not _LONE_LETTER.fullmatch(below):
            joined[index : index + 2] = "", f"{line.strip()} {below.strip()}"
    return joined


def _in_two_columns(line: str, below: str) -> list[str]:
    """A and C above B and D, as on an exam paper: the four in order."""
    top, bottom = _TWO_CHOICES.fullmatch(line), _TWO_CHOICES.fullmatch(below)
    texts = [top[1], bottom[1], top[2], bottom[2]] if top and bottom else []
    return texts if "".join(text[0] for text in texts).lower() == "abcd" else []


def _read_down_the_columns(lines: Sequence[str]) -> Sequence[str]:
    ordered = list(lines)
    for index, pair in enumerate(pairwise(lines)):
        if texts := _in_two_columns(*pair):
            ordered[index : index + 2] = "  ".join(texts[:2]), "  ".join(texts[2:])
    return ordered


def _as_letter(match: re.Match[str]) -> str:
    letter = "abcdefgh"[unicodedata.digit(match[1] or match[2]) - 1]
    return f"{letter}) " if match[1] else f" {letter}"
