"""The form in which two texts are the same card.

Card ids and the shuffle rest on it, so a change here changes stored decks.
"""

import re
import unicodedata
from functools import lru_cache

from cranium_cards.memo import Memo

_QUOTES = "'\"`´‘’‚‛“”„‟‹›«»′″ʼ「」『』"
_INVISIBLE = "\u00ad\u200b\u200e\u200f\u2060\ufeff\ufe0e\ufe0f\u0640\u202a\u202b\u202c\u202d\u202e"
_MEANINGFUL = "#%&*@_\\§‰†"
_PLAIN = re.compile(r"[A-Za-z ,?'\";:]*[.!]?")
_PLAIN_TABLE = bytes.maketrans(b',?";:.!', b" " * 7)
_UNSPACED = "\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff"
_SPACE_IN_UNSPACED = re.compile(f"(?<=[{_UNSPACED}]) | (?=[{_UNSPACED}])")
_INITIALS = re.compile(r"\b(?:[^\W\d]\.){2,}|\b(?:[^\W\d]\.)+[^\W\d]\b")
_SUM = re.compile(r"[\w)] ?[+*×÷^=] ?[\w(]|[\d)] ?[-/] ?\(|\) ?[-/] ?\d")
_SPACED_SIGN = re.compile(r"(?<=\d)(?: ([-/:])|(-)) (?=\d)")
_TOKEN = re.compile(
    r"""(?P<kept>
        (?<=\d)[.,:/-](?=\d)                            # 1.5  1:30  5-3
      | (?<![\w)])-(?=[.,$€£¥]?\d|\w\b)                 # -40  -$5  -x
      | (?<=\b\w\ )-(?=\ \w\b|\ \d) | ^-(?=\ \d)         # x - 1
      | (?<!\S)[:;]-?[()](?!\w)                         # :)
      | (?<![\w.])\.(?=\w)                              # .5  .NET
      | (?<=\b[abcdefo])-(?![\w-]) | (?<=\bab)-(?![\w-])  # grades and blood groups
      | (?<=\b\d)!(?=\ ?[?=])                           # 5! = ?
    ) | [^\w\s]""",
    re.VERBOSE,
)
# Without its apostrophe, or with ss for its ß, each of these would be another word.
_OTHER_WORD = re.compile(r"\b(?:we're|(?:we|she|he|i)'ll|(?:we|she)'d|bußen?|schoß)\b|maßen?\b", re.IGNORECASE)
_KEPT = str.maketrans("'ß", "ꞌꞵ")  # letters, which neither case folding nor dropping signs touches
_FEET_OR_INCHES = re.compile(r"^[^'\"]*\d(['\"])(?!s)")


def _folded(code: int) -> str:
    """Compatibility forms become plain ones, but 2³ stays apart from 23."""
    character = chr(code)
    if character in _INVISIBLE:
        return ""
    if character in _QUOTES:
        return "'" if character in "'`´‘’‚‛′ʼ" else '"'
    if character == "−" or unicodedata.category(character) == "Pd":
        return "-"
    if unicodedata.decomposition(character).startswith(("<super>", "<sub>", "<fraction>", "<circle>")):
        return character
    return unicodedata.normalize("NFKC", character)


_FOLDING = Memo(_folded)


@lru_cache(maxsize=4096)
def normalise(text: str) -> str:
    """Without case, spacing, quote style, punctuation or Unicode form, except where they carry meaning."""
    if _PLAIN.fullmatch(text) and not ("'" in text and _OTHER_WORD.search(text)):
        words = b" ".join(text.encode().lower().translate(_PLAIN_TABLE, b"'").split())
        if words:
            return words.decode()
    return _normalise_any(text)


@lru_cache(maxsize=65_536)  # slow, and an import meets each text several times
def _normalise_any(text: str) -> str:
    folded = _OTHER_WORD.sub(lambda word: word[0].translate(_KEPT), text.translate(_FOLDING))
    folded = unicodedata.normalize("NFD", folded).casefold()
    folded = unicodedata.normalize("NFC", folded).replace("i\u0307", "i")
    folded = _SPACED_SIGN.sub(r"\1\2", " ".join(folded.split()))
    if not any(character.isalnum() for character in folded):
        return folded.replace(" ", "") or text
    folded = _INITIALS.sub(lambda initials: initials[0].replace(".", "") + " ", folded)
    brackets = "()[]/-" if _SUM.search(folded) else ""
    unit = _FEET_OR_INCHES.match(folded)

    def spelled(match: re.Match[str]) -> str:
        sign = match[0]
        if match["kept"]:
            return sign
        category = unicodedata.category(sign)[0]
        if category == "S" or sign in _MEANINGFUL or sign in brackets or (unit and match.end() == unit.end()):
            return f" {sign} "
        if category == "P":
            return "" if sign == "'" else " "
        return sign

    return _SPACE_IN_UNSPACED.sub("", " ".join(_TOKEN.sub(spelled, folded).split()))
