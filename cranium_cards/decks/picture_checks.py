"""Whether the cards' pictures can be printed, and will look sharp."""

from collections.abc import Iterator

from cranium_cards.cards.duplicates import exact_groups
from cranium_cards.decks.deck import BuiltDeck
from cranium_cards.files import shown
from cranium_cards.games.pictures import bitmap_of, fingerprints
from cranium_cards.layout.shapes import Picture, flattened
from cranium_cards.layout.sizes import INCH
from cranium_cards.problems import Problem, Rule
from cranium_cards.wording import excerpt

BAD_PICTURE = Rule("bad-picture", "error", "A card's picture is missing, damaged or past a size limit.")
COARSE_PICTURE = Rule("coarse-picture", "warning", "A picture has too few pixels for its size on the card.")
OUTSIDE_PICTURE = Rule("outside-picture", "warning", "An SVG refers to another file, which is left out.")

SOFT_DPI = 150


def drawn_without(name: str, address: str) -> str:
    return f"`{name}` is drawn without {excerpt(address)}, which is outside it; embed that"


def check_files(deck: BuiltDeck) -> Iterator[Problem]:
    illustrated = [card for card in deck.pool.cards if card.picture_paths()]
    for card in illustrated:
        for key, path in card.picture_paths().items():
            try:
                left_out = bitmap_of(card, key, deck.design).left_out
            except ValueError as error:
                yield from card.report(BAD_PICTURE, f"can't use `{shown(path)}`: {error}", key)
                continue
            if left_out:
                yield from card.report(OUTSIDE_PICTURE, drawn_without(shown(path), left_out[0]), key)
    for first, *others in exact_groups(illustrated):
        for card in others:
            if fingerprints(card, deck.design) != fingerprints(first, deck.design):
                message = (
                    f"{first.place.seen_from(card.place)} has the same words and another picture of the same name, "
                    "so the two would count as one card; rename one picture"
                )
                yield from card.report(BAD_PICTURE, message, next(iter(card.picture_paths())))


def check_sharpness(deck: BuiltDeck) -> Iterator[Problem]:
    """At the size at which each is drawn on its dealt card."""
    room = deck.artist.room
    for card in deck.deal.cards:
        owners = [(part, key) for part in card.parts for key in part.picture_paths()]
        if not owners or (room and not room.holds(card.parts)):
            continue
        drawn = [shape for shape in flattened(deck.artist.faces(card)) if isinstance(shape, Picture)]
        for part, key in owners:
            bitmap = bitmap_of(part, key, deck.design)
            inches = max((max(box.width, box.height) for each, box in drawn if each is bitmap), default=0) / INCH
            if bitmap.longest_side and bitmap.longest_side < SOFT_DPI * inches:
                message = (
                    f"`{part.value_of(key)}` will look soft, at {bitmap.longest_side / inches:.0f} dpi; "
                    f"use one of at least {round(2 * SOFT_DPI * inches, -1):.0f} pixels on its longer side"
                )
                yield from part.report(COARSE_PICTURE, message, key)
