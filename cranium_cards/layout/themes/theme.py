"""What a theme may change: colours and ornament. Where text goes is the artist's affair, so no theme changes a deal."""

from collections.abc import Mapping, Sequence

from cranium_cards.layout.colors import GREY, HAIRLINE, Color
from cranium_cards.layout.shapes import Box, Outline, Shape, circle


class Theme:
    """The classic one, which adds nothing: where a theme gives no shapes, a game draws its own.

    A `name` is that of one of the game's colours. Emblems are centred on the origin, within a radius of 1.
    """

    name = "classic"
    grey = GREY  # of lesser text
    hairline = HAIRLINE
    is_line_art = False  # nothing large is filled or tinted, and colours are told by pattern and name

    def palette(self, usual: Mapping[str, str]) -> Mapping[str, str]:
        """The theme's codes for a game's colours."""
        return usual

    def wash(self, hue: Color) -> Color:
        """What a colour becomes where several lie side by side as grounds."""
        return hue

    def emblem(self, name: str, ink: Color, accent: Color) -> list[Shape]:
        """A pile's sign."""
        return []

    def crest(self, emblem: Sequence[Shape], ink: Color) -> Sequence[Shape]:
        """An emblem in its setting, which is light if there is one."""
        return emblem

    def backdrop(self, area: Box, name: str, ground: Color, ink: Color, clear: Sequence[Box]) -> list[Shape]:
        """A pattern for a large area, which leaves the `clear` boxes to text and emblems."""
        return []

    def border(self, strip: Box, name: str, hue: Color) -> list[Shape]:
        """An ornament that fills a narrow strip, upright or lying."""
        return []

    def garland(self, strip: Box, name: str, hue: Color) -> list[Shape]:
        """A border that hangs from the top of its strip."""
        return self.border(strip, name, hue)

    def disc(self, radius: float) -> Outline:
        return circle(0, 0, radius)

    def rim(self, radius: float, name: str, ink: Color, start: float = 0, end: float = 360) -> list[Shape]:
        """An ornament just inside a circle round the origin, between two angles."""
        return []
