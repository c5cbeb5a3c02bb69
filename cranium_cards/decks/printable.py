"""Everything that would stop a deck from printing."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence

from cranium_cards.cards.model import Card, Deal, DealtCard, Pool
from cranium_cards.cards.schema_errors import BAD_VALUE
from cranium_cards.decks.options import PrintOptions
from cranium_cards.games import Game
from cranium_cards.games.game import Artist
from cranium_cards.games.supplies import listed_supplies
from cranium_cards.layout.design import Design, Phrase
from cranium_cards.layout.fonts import is_invisible
from cranium_cards.layout.grid import best_grid
from cranium_cards.layout.sizes import PAPERS
from cranium_cards.problems import Problem, Rule
from cranium_cards.wording import listing

NO_FONT = Rule("no-font", "error", "No available font has a character of the text.")
CARD_TOO_LARGE = Rule("card-too-large", "error", "Not even one card fits on the paper.")


def check_printable(game: Game, pool: Pool, design: Design, artist: Artist) -> Iterator[Problem]:
    phrases = [design.title, *design.phrases.values(), *listed_supplies(pool), *game.printed_texts(pool)]
    yield from _unprintable_characters(pool.cards, phrases, design)
    yield from artist.misfits(pool.cards)
    yield from design.misfits


def check_paper(pool: Pool, options: PrintOptions) -> Iterator[Problem]:
    if not best_grid(PAPERS[options.paper], options.card, options.layout, [1], options.bleed):
        message = f"a card of this size doesn't fit on {options.paper} paper in this layout; choose a smaller one"
        yield CARD_TOO_LARGE.at(pool.place_of("print", "card"), message)


def check_sheets(game: Game, pool: Pool, deal: Deal, design: Design, options: PrintOptions) -> list[Problem]:
    """Draws what is not a card, with one card of each sort in place of them all."""
    parts = {tuple(card.facets().values()): card for card in (*deal.parts, *deal.left_over)}.values()
    sample = Deal("", {pile: (DealtCard(pile, 1, tuple(parts)),) for pile in game.piles}, (), (), (), ())
    game.reference(pool, sample, design, PAPERS[options.paper], with_backs=options.layout != "fronts")
    game.pieces(pool, design, PAPERS[options.paper], len(deal.cards) + options.blanks, folded=options.layout == "fold")
    return design.misfits


def fonts_used(design: Design) -> list[str]:
    """A line for each typeface that stood in for the main one."""
    stood_in: defaultdict[str, set[str]] = defaultdict(set)
    for font in design.fonts:
        for typeface, characters in font.stand_ins.items():
            stood_in[f"{typeface.name} ({typeface.file or 'built in'})"] |= characters
    return [
        f"Font for {''.join(sorted(letters)[:8])}{'…' * (len(letters) > 8)}: {name}"
        for name, letters in sorted(stood_in.items())
    ]


def _unprintable_characters(cards: Sequence[Card], phrases: list[Phrase], design: Design) -> Iterator[Problem]:
    texts = [text for card in cards for _, text in card.printed_texts()] + [phrase.text for phrase in phrases]
    unusual = [text for text in texts if not _is_plain_ascii(text)]
    used = set(unicodedata.normalize("NFC", "\n".join(unusual)))
    missing = {character for character in used if not all(font.typeface_for(character) for font in design.fonts)}
    if not missing and not any(map(is_invisible, unusual)):
        return
    for card in cards:
        for field, text in card.printed_texts():
            if message := _about(text, missing):
                yield from card.report(NO_FONT, message, field)
            elif is_invisible(text):
                message = "this text has only invisible characters, so it would print blank; fill it in, or remove it"
                yield from card.report(BAD_VALUE, message, field)
    for phrase in phrases:
        if message := _about(phrase.text, missing):
            yield NO_FONT.at(phrase.place, message)


def _is_plain_ascii(text: str) -> bool:
    return text.isascii() and text.isprintable()


def _about(text: str, missing: set[str]) -> str:
    lacking = [character for character in dict.fromkeys(unicodedata.normalize("NFC", text)) if character in missing]
    names = [f"{c} (U+{ord(c):04X} {unicodedata.name(c, '')}".rstrip() + ")" for c in lacking[:3]]
    if len(lacking) > 3:
        names.append(f"{len(lacking) - 3} more")
    cure = "install a font that has it, such as a Noto font, or add its file to a deck's `look: fallback_fonts:`"
    return f"no available font has {listing(names)}; {cure}" if lacking else ""
