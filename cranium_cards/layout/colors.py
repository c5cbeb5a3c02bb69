"""Colours as red, green and blue from 0 to 1."""

import re

from cranium_cards.wording import closest

Color = tuple[float, float, float]


def color(code: str) -> Color:
    """From three or six hexadecimal digits, or a CSS name."""
    digits = code.strip().removeprefix("#")
    if not re.fullmatch(r"[0-9a-fA-F]{3}|[0-9a-fA-F]{6}", digits):
        return _named(code)
    red, green, blue = bytes.fromhex(digits if len(digits) == 6 else "".join(d * 2 for d in digits))
    return red / 255, green / 255, blue / 255


def _named(code: str) -> Color:
    from PIL import ImageColor

    name = "".join(code.lower().split())
    if name not in ImageColor.colormap:
        cure = 'write a CSS name such as teal, or a code such as "#1f6feb", in quotes'
        if match := closest(name, ImageColor.colormap):
            cure = f"did you mean `{match}`? {cure}"
        raise ValueError(f"`{code}` is not a colour; {cure}")
    red, green, blue = ImageColor.getrgb(name)[:3]
    return red / 255, green / 255, blue / 255


WHITE = color("#ffffff")
BLACK = color("#000000")
INK = color("#1c1826")
GREY = color("#66626f")
HAIRLINE = color("#c9c6cf")


def mix(base: Color, other: Color, share: float) -> Color:
    red, green, blue = (a + (b - a) * share for a, b in zip(base, other, strict=True))
    return red, green, blue


def contrast(first: Color, second: Color) -> float:
    """The ratio that WCAG defines, from 1 to 21."""
    darker, lighter = sorted((_luminance(first), _luminance(second)))
    return (lighter + 0.05) / (darker + 0.05)


def readable_on(ground: Color) -> Color:
    return WHITE if contrast(ground, WHITE) >= 4 else INK


def as_text(hue: Color) -> Color:
    """The colour, darkened until it can be read on white."""
    while contrast(hue, WHITE) < 4.5:
        hue = mix(hue, BLACK, 0.08)
    return hue


def _luminance(hue: Color) -> float:
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in hue)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
