"""How a column of answers points to the choices: by text, by letter, or by number from 0 or from 1."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from cranium_cards.cards.normalise import normalise
from cranium_cards.problems import Place
from cranium_cards.tables.request import FROM_0, FROM_1, LETTER, TEXT, ambiguous
from cranium_cards.tables.texts import AFTER_LABEL, CIRCLED
from cranium_cards.tables.words import meaning
from cranium_cards.wording import excerpt

_SIGN = r"(?:(?:option|opt|choice|answer|ans|letter|letra)[ _]?)?[(\[]?([a-h0-8])(?:[.,]00+|\.0)?(?:e\+0+)?"
_REFERENCE = re.compile(
    rf"(?is){_SIGN}(?:[)\].:]{{0,2}}|(?:\s*[)\].:–-]{{1,2}}\s+|(?<=\d)[)-](?=[^\W\d]))(.+)|\s+\((.+)\))"
)
_REFERENCES = re.compile(r"(?i)[a-h0-8](?:\s*(?:[,;|&/ ]|and)\s*[a-h0-8])+|(?-i:(?=[A-E]{2})A?B?C?D?E?)")
_LABEL = re.compile(
    rf"""(?i)(?:[-*•]\ )?(?:option\ )?
        (?: [(\[{{<（]?([a-h1-8])
            (?: (?<!\d){AFTER_LABEL} | {AFTER_LABEL}(?!\d)  # not a sum such as 1 / 2
              | [)\]、．）]\s* | [.:]\s+ | \ [-–]\  | \.(?=[^\W\d]{{2}})
              | (?<=[a-h]):(?=\w\w)  # not a ratio such as a:b
              | (?-i:(?<=[a-h])[-|](?=[A-Z][^\W\d])) )  # not A-Team, a-ha or a-1
          | ([{CIRCLED}])\s* )(?=\S)""",
    re.VERBOSE,
)
TIGHT_NUMBER = re.compile(r"1[.)][^\W\d]")
_ENCIRCLED = re.compile(f"[{CIRCLED}]")
_IN_ANOTHER_FORM = re.compile(rf"([{CIRCLED}0-9０-９Ａ-Ｈａ-ｈ])[번番]?")
_MARK = re.compile(
    r"(?i)^(?:\[x\]|[(\[]\*[)\]]|[✓✔✅☑]\ufe0f?|\*(?!\*))\s*|\s*(?:[✓✔✅]\ufe0f?|(?<!\*)\*|[(\[]"
    r"(?:correct[aeo]?|right|richtig|correta|poprawna|lösung|solution|answer|juist|bonne réponse|\*)[)\]])$"
)
_CROSS = re.compile(r"^[❌✗✘☐]\ufe0f?\s*|\s*[❌✗✘]\ufe0f?$")
_NEARLY = 0.8
_STRAYS = 10  # one row in so many may be a slip


class Offer(NamedTuple):
    answer: str
    choices: Sequence[str]  # an empty one keeps its place


def is_reference(answer: str) -> bool:
    return bool(_reference(answer)) or is_several(answer)


def _reference(answer: str) -> re.Match[str] | None:
    """It may have its label, as in `Answer: B`."""
    label, colon, rest = answer.replace("：", ":").partition(":")
    is_labelled = colon and meaning("headings", label) == "answer"
    return _REFERENCE.fullmatch(in_digits(rest.strip() if is_labelled else answer))


def is_several(answer: str) -> bool:
    return bool(_REFERENCES.fullmatch(answer))


def meant(reading: str, answer: str, choices: Sequence[str]) -> str:
    """The answer's text under that reading. Empty if it doesn't fit."""
    if reading == TEXT:
        return answer if answer in choices or normalise(answer) in map(normalise, filter(None, choices)) else ""
    if not (match := _reference(answer)):
        return ""
    if answer in choices and in_digits(answer) != answer and not _ENCIRCLED.match(answer):
        return answer  # a bus's number, say
    index = {LETTER: "abcdefgh", FROM_0: "01234567", FROM_1: "12345678"}[reading].find(match[1].lower())
    choice = choices[index] if 0 <= index < len(choices) else ""
    spelt_out = match[2] or match[3]
    return "" if spelt_out and normalise(spelt_out) != normalise(choice) else choice


def reading_of(questions: Sequence[Offer], numbering: str, place: Place) -> str:
    """The one that fits best. `numbering` is how the choices' headings count, which settles a tie between numbers."""
    results = {
        reading: [meant(reading, *question) for question in questions] for reading in (TEXT, LETTER, FROM_1, FROM_0)
    }
    fits = {reading: {row for row, text in enumerate(texts) if text} for reading, texts in results.items()}
    if numbering and fits[FROM_0] == fits[FROM_1]:
        del fits[FROM_0 if numbering == FROM_1 else FROM_1]
    best = max(fits, key=lambda reading: len(fits[reading]))
    if len(fits[best]) * 2 < sum(not is_several(question.answer) for question in questions):
        return TEXT
    for rival, rows in fits.items():
        is_close = rival == TEXT and len(rows) >= _NEARLY * len(fits[best])
        if is_close or len(rows - fits[best]) * _STRAYS >= len(fits[best] - rows):
            for row in sorted(rows & fits[best]):
                one, other = results[best][row], results[rival][row]
                if normalise(one) != normalise(other):
                    raise ambiguous(
                        place,
                        f"the answer {excerpt(questions[row].answer)} may mean {excerpt(one)} or {excerpt(other)}, and "
                        f"the other rows don't settle it; for the first, give --answers {best}; "
                        f"or for the second, --answers {rival}",
                    )
    return best


def label_of(choice: str) -> str:
    label = _LABEL.match(choice)
    return in_digits(label[1] or label[2]).lower() if label else ""


def is_only_a_label(choice: str) -> bool:
    return choice.endswith(")") and _LABEL.sub("", f"{choice} x", count=1) == "x"


def in_digits(answer: str) -> str:
    """Or in plain letters, for wide ones."""
    if not (key := _IN_ANOTHER_FORM.fullmatch(answer)):
        return answer
    return unicodedata.normalize("NFKC", key[1]) if key[1].isalpha() else str(unicodedata.digit(key[1]))


def without_labels(choices: Sequence[str]) -> list[str] | None:
    """None unless they start with A, B, C or 1, 2, 3, in that order."""
    signs = "".join(label_of(choice) or "?" for choice in choices if choice)
    if len(signs) > 1 and ("abcdefgh".startswith(signs) or "12345678".startswith(signs)):
        return [_LABEL.sub("", choice, count=1) for choice in choices]
    return None


def without_own_numbers(choices: Sequence[str]) -> list[str]:
    """Where `2.Emu` is usual, the later ones may lack their numbers."""
    labels = (re.match(rf"{number}(?:[.)] |\)|\.(?!\d))(?=\S)", text) for number, text in enumerate(choices, 1))
    found = list(zip(labels, choices, strict=True))
    return [text[label.end() :] if label and found[0][0] else text for label, text in found]


def are_numbered_or_decimals(choices: Sequence[str]) -> bool:
    return bool(choices) and all(re.match(rf"{number}\.\d", text) for number, text in enumerate(choices, 1))


def rejoined(choices: Sequence[str]) -> list[str]:
    """Among choices that are lettered in order, a part with no letter goes on with the one above it."""
    joined: list[str] = []
    for choice in choices:
        if joined and choice and not label_of(f"{choice} x" if choice[1:] == ")" else choice):
            joined[-1] += f" {choice}"
        else:
            joined.append(choice)
    may_be_more = without_labels(choices[: len(joined)])  # the last ones may only lack their letters
    return joined if without_labels(joined) and not may_be_more else list(choices)


def by_letter(choices: Sequence[str]) -> list[str]:
    """Lettered choices may have been shuffled, or one deleted. Each goes to its letter's place, without the letter."""
    texts = {label_of(choice): _LABEL.sub("", choice, count=1) for choice in choices if choice}
    if len(texts) < max(2, sum(map(bool, choices))) or not all(map(str.isalpha, texts)):
        return []
    return [texts.get(letter, "") for letter in "abcdefgh"]


def without_mark(choice: str) -> str:
    """A star, a tick or bold type says that a choice is the right one."""
    if len(choice) > 4 and choice.startswith("**") and choice.endswith("**"):
        return choice[2:-2]
    return _MARK.sub("", choice) or choice


def without_cross(choice: str) -> str:
    """Where the right one has a tick."""
    return _CROSS.sub("", choice) or choice


def marked(choices: Sequence[str]) -> list[str]:
    return [plain for choice in choices if (plain := without_mark(choice)) != choice]
