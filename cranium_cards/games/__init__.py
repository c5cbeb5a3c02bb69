"""The games, a folder each. Outside its folder nothing asks which game it has."""

NAMES = ("dark", "anniversary")  # the first is the default
