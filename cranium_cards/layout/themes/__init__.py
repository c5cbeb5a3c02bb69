"""The themes, by the name that `look: theme:` takes."""

from cranium_cards.layout.themes.festive import Festive
from cranium_cards.layout.themes.plain import Plain
from cranium_cards.layout.themes.theme import Theme

CLASSIC = Theme()
THEMES = {theme.name: theme for theme in (CLASSIC, Festive(), Plain())}
