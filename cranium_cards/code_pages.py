"""Which code page for Latin letters a text is in: the one that spells its words in the alphabet of one language."""

import re
from typing import NamedTuple

_WESTERN = "àâçéèêëîïôœùûü áéíñóúü äöüßé àáâãçéêíóôõú àèéìòù åäöé æøåé éèëïöü àçéèíïòóú áæðéíóöúýþ äöõüšž"
# Among equals the first wins, so the common ones come first.
_ALPHABETS = {
    "cp1252": _WESTERN,
    "cp1250": "ąćęłńóśźż áčďéěíňóřšťúůýž áäčďéíĺľňóôŕšťúýž áéíóöőúüű ăâîşţ čćđšž",
    "cp1254": "âçğıİîöşûü",
    "cp1257": "ąčęėįšųūž āčēģīķļņšūž",
    "iso8859-2": "ąćęłńóśźż áčďéěíňóřšťúůýž",
    "mac-roman": _WESTERN,
    "cp850": _WESTERN,
}
_BREAK = re.compile(r"[^A-Za-z\x80-\U0010ffff]|[’´–—…\xa0]")
_SIGNS = re.compile(r"^[‘‚“„«»‹¿¡•·€£¥§©°±×÷µ¼½¾]+|[‘“”«»›€°º²³®™×]+$")
_RUN = re.compile(r"[^\0-\x7f]{5}|^[^\0-\x7f]{3,}$")  # as other scripts look when read as Latin
_MOST_WORDS = 2000


class Reading(NamedTuple):
    fit: float  # 1 if one language could have all its words; a word that needs another language counts half
    encoding: str
    words: list[str]


def readings(data: bytes) -> list[Reading]:
    """The best first. Only words with more than ASCII count."""
    tokens = list(dict.fromkeys(re.findall(rb"[A-Za-z\x80-\xff]+", data)))
    sample = b" ".join([token[:60] for token in tokens if not token.isascii()][:_MOST_WORDS])
    found = []
    for encoding, alphabets in _ALPHABETS.items():
        text = sample.decode(encoding, "replace")
        if "\ufffd" not in text:
            words = text.split(" ")
            letters = [_letters(word) for word in words]
            allowed = [set(alphabet + alphabet.upper()) for alphabet in alphabets.split()]
            in_one = max(sum(map(alphabet.issuperset, letters)) for alphabet in allowed)
            in_any = sum(any(alphabet >= word for alphabet in allowed) for word in letters)
            found.append(Reading((in_one + in_any) / 2 / len(words), encoding, words))
    return sorted(found, key=lambda reading: -reading.fit)


def _letters(word: str) -> set[str]:
    """Those beyond ASCII, and one that no alphabet has if the word has an odd shape."""
    parts = [_SIGNS.sub("", part) for part in _BREAK.split(word)]
    accented = [part for part in parts if not part.isascii()]
    is_odd = any(_RUN.search(part) or not (part[1:] == part[1:].lower() or part.isupper()) for part in accented)
    return {letter for part in parts for letter in part if not letter.isascii()} | ({"\0"} if is_odd else set())
