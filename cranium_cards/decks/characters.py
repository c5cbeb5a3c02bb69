"""Whether a font can be found for every character that a deck prints."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterator

from cranium_cards.cards.complaints import BAD_VALUE
from cranium_cards.decks.deck import BuiltDeck
from cranium_cards.games.supplies import listed_supplies
from cranium_cards.layout.design import Design
from cranium_cards.layout.fonts import Fonts, is_invisible
from cranium_cards.problems import Problem, Rule
from cranium_cards.wording import listing

NO_FONT = Rule("no-font", "error", "No available font has a character of the text.")


def fonts_used(design: Design) -> list[str]:
    """A line for each typeface that stood in for the main one."""
    stood_in: defaultdict[str, set[str]] = defaultdict(set)
    for font in design.fonts:
        for typeface, characters in font.stand_ins.items():
            stood_in[f"{typeface.name} ({typeface.file or 'built in'})"] |= characters
    return [
        f"Font for {''.join(sorted(letters)[:8])}{'…' if len(letters) > 8 else ''}: {name}"
        for name, letters in sorted(stood_in.items())
    ]


def check_characters(deck: BuiltDeck) -> Iterator[Problem]:
    cards, design = deck.pool.cards, deck.design
    phrases = [design.title, *design.phrases.values(), *listed_supplies(deck.pool), *deck.game.printed_texts(deck.pool)]
    texts = [text for card in cards for _, text in card.printed_texts()] + [phrase.text for phrase in phrases]
    unusual = [text for text in texts if not _is_plain_ascii(text)]
    used = set(unicodedata.normalize("NFC", "\n".join(unusual)))
    missing = {character for character in used if not all(font.typeface_for(character) for font in design.fonts)}
    if not missing and not any(map(is_invisible, unusual)):
        return
    for card in cards:
        for field, text in card.printed_texts():
            if message := _about(text, missing, design.fonts):
                yield from card.report(NO_FONT, message, field)
            elif is_invisible(text):
                message = "this text has only invisible characters, so it would print blank; fill it in, or remove it"
                yield from card.report(BAD_VALUE, message, field)
    for phrase in phrases:
        if message := _about(phrase.text, missing, design.fonts):
            yield NO_FONT.at(phrase.place, message)


def _is_plain_ascii(text: str) -> bool:
    return text.isascii() and text.isprintable()


def _about(text: str, missing: set[str], fonts: Fonts) -> str:
    lacking = [character for character in dict.fromkeys(unicodedata.normalize("NFC", text)) if character in missing]
    if not lacking:
        return ""
    names = [f"{c} (U+{ord(c):04X} {unicodedata.name(c, '')}".rstrip() + ")" for c in lacking[:3]]
    if len(lacking) > 3:
        names.append(f"{len(lacking) - 3} more")
    for font in fonts:
        if painted := font.fallbacks.painted_in(lacking[0], font.main):
            return (
                f"no available font can draw {listing(names)}: {painted.name} has only COLR or SVG drawings, which "
                "can't be printed here; install Noto Emoji (one colour) or the CBDT build of Noto Color Emoji, "
                "or add its file to a deck's `look: fallback_fonts:`"
            )
    cure = "install a font that has it, such as a Noto font, or add its file to a deck's `look: fallback_fonts:`"
    return f"no available font has {listing(names)}; {cure}"
