"""Secrets and prompts. They are short, so every word but an article counts."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from rapidfuzz.distance import Prefix

from cranium_cards.cards import idea
from cranium_cards.cards.idea import Idea, Link
from cranium_cards.dedupe.near.neighbours import neighbours
from cranium_cards.dedupe.near.spelling import has_number, is_close, is_likely_typo, is_typo, sound
from cranium_cards.dedupe.near.words import UNSPACED, Reader, without_accents
from cranium_cards.progress import Progress, reporting

_LONG = 5  # words; so much agreement makes a small difference a slip
_PARTICLES = str.maketrans("", "", "的了着著")


class Secret(NamedTuple):
    whole: str
    words: tuple[str, ...]
    stems: tuple[str, ...]


def _read(text: str, reader: Reader) -> Secret:
    every = reader.words(text.replace(" & ", " and ") if reader.language == "en" else text)
    # A last "a" is a name, as in "Vitamin A".
    words = [word for word in every[:-1] if word not in reader.articles] + every[-1:]
    words = [word if word.isascii() else word.translate(_PARTICLES) or word for word in words]
    return Secret(" ".join(every), tuple(words), tuple(map(reader.stem, words)))


def _keys(phrase: Secret) -> set[int]:
    """One slip leaves either end of the text whole, or the stems without one of them. Hashed, to save memory."""
    letters = "".join(phrase.words)
    spoken = sound(letters if letters.isascii() else without_accents(letters))
    keys: list[object] = [spoken, tuple(sorted(phrase.stems)), "".join(sorted(letters))]
    if len(phrase.stems) > 1:
        total = sum(map(hash, phrase.stems))
        keys += [(total - hash(stem), stem[0]) for stem in phrase.stems]
    for length in (len(letters), len(letters) - 1):
        if (half := length // 2) >= 2:
            keys += [(length, letters[:half], ""), (length, "", letters[-half:])]
    return set(map(hash, keys))


def _unspaced_reason(first: str, second: str) -> str:
    """A Chinese character is a word, so only a long text can have a typo."""
    is_alphabet = first[0] < "\u3040"
    if len(first) >= (8 if is_alphabet else 4) and sorted(first) == sorted(second) and not has_number(first):
        return idea.ORDER
    return idea.TYPO if len(first) >= 10 and is_close(first, second) else ""


def _is_inflection(one: str, other: str) -> bool:
    """Stemmers also join "terminal" and "terminator"; an inflection changes less."""
    kept = Prefix.similarity(one, other)
    if {one[kept:], other[kept:]} == {"a", "o"}:  # "puerta" and "puerto"
        return False
    return len(one) - kept <= 2 and (len(other) - kept <= 2 or other.endswith("ing"))


def _reason(first: Secret, second: Secret) -> str:
    if first.words == second.words:
        return idea.FORM
    if "".join(first.words) == "".join(second.words) and not any(map(has_number, first.words + second.words)):
        return idea.SPACING
    if len(first.words) != len(second.words):
        return ""
    if len(first.whole) >= 4 and without_accents(" ".join(first.words)) == without_accents(" ".join(second.words)):
        return idea.TYPO
    if first.stems != second.stems and sorted(first.stems) == sorted(second.stems):
        numbers = [[word for word in phrase.words if has_number(word)] for phrase in (first, second)]
        return idea.ORDER if numbers[0] == numbers[1] else ""
    if first.stems == second.stems and len(first.words) > 1:
        return idea.FORM
    changed = [i for i, stem in enumerate(first.stems) if stem != second.stems[i]] or [0]
    if len(changed) > 1:
        return ""
    one, other = sorted((first.words[changed[0]], second.words[changed[0]]), key=len)
    stem_length = max(len(first.stems[changed[0]]), len(second.stems[changed[0]]))
    if UNSPACED.match(one):
        return _unspaced_reason(one, other)
    if first.stems == second.stems:
        # Alone, a short stem proves little: "box" and "boxing".
        is_plural = other in (one + "s", one + "es", one[:-1] + "ies")
        if is_plural or (stem_length >= 5 and _is_inflection(one, other)):
            return idea.FORM
    if len(one) >= 4 and without_accents(one) == without_accents(other):
        return idea.TYPO
    is_slip = is_typo(one, other, stem_length) or (len(first.words) >= _LONG and is_close(one, other))
    return idea.TYPO if is_slip or (len(first.words) > 1 and is_likely_typo(one, other, stem_length)) else ""


def phrase_links(ideas: Mapping[int, Idea], reader: Reader, progress: Progress) -> Iterator[Link]:
    phrases = {
        index: _read(item.answer, reader) for index, item in reporting(ideas.items(), "Reading", len(ideas), progress)
    }
    keys = reporting(((index, _keys(phrase)) for index, phrase in phrases.items()), "Comparing", len(ideas), progress)
    for first, second in neighbours(keys):
        is_same = phrases[first].whole == phrases[second].whole
        if reason := idea.SAME_SECRET if is_same else _reason(phrases[first], phrases[second]):
            yield Link(
                first, second, reason if ideas[first].activity == ideas[second].activity else idea.TWO_ACTIVITIES
            )
