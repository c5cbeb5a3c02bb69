"""The query language: terms that must all hold. What a term means follows from the sort of its key."""

import re
import unicodedata
from collections.abc import Callable

from cranium_cards.cards.card import Card
from cranium_cards.cards.fields import Fields, Key, fields_of
from cranium_cards.cards.sorts import FLAG, LABELS, Flag, Number, OneOf
from cranium_cards.memo import Memo
from cranium_cards.wording import did_you_mean, listing

Query = Callable[[Card], bool]

_TERM = re.compile(
    r"""(?P<opposite>\^?)(?:(?P<name>[A-Za-z_]+):)?
        (?: ["“„](?P<quoted>[^"“”]*)["“”] | ['‘«](?=[^'’»]*\s)(?P<phrase>[^'‘’"«»]*)['’»](?!\S) | (?P<bare>\S*) )""",
    re.VERBOSE,
)
_NEGATED = re.compile(r"[-!~]([A-Za-z_]+):")
_RANGE = re.compile(r"([0-9]{1,9})?(\.\.)?([0-9]{1,9})?")
_OTHER_NAMES = {"tag": "tags", "colour": "color", "type": "activity", "question": "prompt", "choice": "choices"}
_OTHER_NAMES |= {"category": "tags"}
# What Unicode doesn't take apart into a letter and an accent.
_PLAINER = {"ł": "l", "ø": "o", "đ": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe", "–": "-", "—": "-", "\u0640": ""}
_PLAINER |= dict.fromkeys('‘’‚`´ʼ′"“”„«»', "'") | dict.fromkeys("\u00ad\u200b", "")
_VOICING = "\u3099\u309a"  # these make another Japanese letter


def _plain(code: int) -> str:
    letters = _PLAINER.get(chr(code)) or unicodedata.normalize("NFKD", chr(code))
    return "".join(_PLAINER.get(each, each) for each in letters if each in _VOICING or not unicodedata.combining(each))


_FOLDING = Memo(_plain)


def fold(text: str) -> str:
    """Without case, accents, quote style or line breaks."""
    return " ".join(unicodedata.normalize("NFC", text.casefold().translate(_FOLDING)).split())


def _usual_name(name: str) -> str:
    return _OTHER_NAMES.get(name.lower(), name.lower())


def key_named(name: str, fields: Fields) -> str:
    """Raises `ValueError` if no card has such a key."""
    name = _usual_name(name)
    if name not in fields:
        raise ValueError(f"cards have no key `{name}`; {did_you_mean(name, fields, 'use ' + listing(fields, 'or'))}")
    return name


def parse_query(text: str, fields: Fields) -> Query:
    """`fields` are those of every kind of card. Raises `ValueError`, with the cure."""
    terms = [(bool(match["opposite"]), _term(match, fields)) for match in _TERM.finditer(text) if match[0]]
    return lambda card: all(holds(card) != is_opposite for is_opposite, holds in terms)


def _term(match: re.Match[str], fields: Fields) -> Query:
    is_quoted = match["bare"] is None
    value = fold(match["quoted"] or match["phrase"] or match["bare"] or "")
    if not is_quoted and match["bare"].startswith(('"', "“", "„")):
        raise ValueError(f"the quote in `{match[0]}` is never closed")
    if not value:
        raise ValueError(f"`{match[0]}` has no value; write one with no space before it, or put the text in quotes")
    if (negated := _NEGATED.match(match[0])) and _usual_name(negated[1]) in fields:
        raise ValueError(f"the opposite of a term starts with ^; write ^{match[0][1:]}")
    if not match["name"]:
        return lambda card: any(value in fold(text) for _, text in card.printed_texts())
    try:
        name = key_named(match["name"], fields)
    except ValueError as error:
        raise ValueError(f'{error} (to look for this text, write "{match[0]}")') from None
    holds = _test(name, fields[name], value, is_quoted)
    is_absence = FLAG.parse(value) is False and not is_quoted and not _takes_yes_as_text(fields[name])
    return lambda card: holds(card) if name in fields_of(type(card)) else is_absence


def _takes_yes_as_text(key: Key) -> bool:
    return key.is_needed and not isinstance(key.sort, OneOf)


def _test(name: str, key: Key, value: str, is_quoted: bool) -> Query:
    sort, wanted = key.sort, FLAG.parse(value)
    if isinstance(sort, Flag):
        if wanted is None:
            raise ValueError(f"`{name}` is a flag; write {name}:yes or {name}:no")
        return lambda card: card.value_of(name) == wanted
    if wanted is not None and not is_quoted and not _takes_yes_as_text(key):
        return lambda card: (bool(card.tags) if name == "tags" else name in card.given) == wanted
    if isinstance(sort, Number):
        if not (span := _RANGE.fullmatch(value)) or not (span[1] or span[3]):
            raise ValueError(f"`{name}` is a number; write one, or a range such as {name}:2..4")
        least, most = int(span[1] or 0), int((span[3] or sort.most) if span[2] else span[1])
        if span[3] and least > most:
            raise ValueError(f"a range starts with the smaller number; write {name}:{most}..{least}")
        return lambda card: card.value_of(name) is not None and least <= card.value_of(name) <= most
    if isinstance(sort, OneOf):
        if sort.parse(value) is None:
            raise ValueError(sort.objection(f"`{name}`", value))
        return lambda card: card.value_of(name) == value
    if name == "id":
        return lambda card: fold(card.base_id) == value
    if sort == LABELS:
        return lambda card: value in map(fold, card.tags if name == "tags" else card.value_of(name))
    return lambda card: any(value in fold(text) for text in card.texts_of(name))
