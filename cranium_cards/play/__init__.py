"""Playing a deck: with people, or with bots."""
