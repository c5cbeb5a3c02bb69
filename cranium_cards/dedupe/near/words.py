"""Text as words and stems."""

import re
import unicodedata
from functools import cache

from cranium_cards.cards.normalise import normalise
from cranium_cards.dedupe.near.languages import ARTICLES, FILLER, GRAMMAR, NUMBERS, SYNONYMS
from cranium_cards.dedupe.near.stemmers import stemmer_for

_UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff"
UNSPACED = re.compile(f"[{_UNSPACED}]")
_RUNS = re.compile(f"[{_UNSPACED}]+|[^ {_UNSPACED}]+")
_ELISION = re.compile(r"\b(l|d|qu|dell|un)['’]", re.IGNORECASE)
_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}\b)")
_SIGNS = re.compile(r"(?<=\b\w) (\+ \+|[+#])(?! ?\d)")
_ACCENTS = re.compile("(?<=[a-zα-ω])[\u0300-\u036f]+")
_PLAIN = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "ı": "i", "œ": "oe", "æ": "ae", "ё": "е"})


class Reader:
    """Reads one language."""

    def __init__(self, language: str) -> None:
        self.language = language = language.partition("-")[0]
        self.articles = ARTICLES.get(language, frozenset())
        self.grammar = GRAMMAR.get(language, frozenset()) | self.articles
        self._stem = stemmer_for(language)
        self.stem = cache(self._stem_of)
        lines = [list(map(self.stem, line.split())) for line in SYNONYMS.get(language, ())]
        self.synonyms = {stem: line[0] for line in lines for stem in line}
        self.filler = frozenset(map(self.meaning, FILLER.get(language, ())))

    def words(self, text: str) -> list[str]:
        """In scripts without spaces, a whole run of letters is one word."""
        if self.language in ("fr", "it"):
            text = _ELISION.sub(r"\1 ", text)
        text = _SIGNS.sub(lambda sign: sign[1].replace(" ", ""), _THOUSANDS.sub("", normalise(text)))
        return text.split() if text.isascii() else _RUNS.findall(text)

    def meaning(self, word: str) -> str:
        """The stem, or that of the usual word for the same thing."""
        stem = self.stem(word)
        return self.synonyms.get(stem, stem)

    def _stem_of(self, word: str) -> str:
        if self.language == "uk" and word.endswith("і"):  # an ending that the Russian stemmer lacks
            word = word[:-1] + "и"
        stem = NUMBERS.get(word) or self._stem(word) or word
        return stem if stem.isascii() else without_accents(stem)


def without_accents(word: str) -> str:
    return unicodedata.normalize("NFC", _ACCENTS.sub("", unicodedata.normalize("NFD", word.translate(_PLAIN))))


def pieces(word: str) -> list[str]:
    """Overlapping pairs of letters stand in for the words of a script without spaces."""
    if word.isascii() or len(word) < 3 or not UNSPACED.match(word):
        return [word]
    return [word[i : i + 2] for i in range(len(word) - 1)]
