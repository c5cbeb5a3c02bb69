# Both look at the whole repository, since a change to one set can break a deck or repeat a card of another.
- id: cranium-cards-validate
  name: Check card sets and decks
  entry: cranium-cards validate .
  language: python
  types: [yaml]
  pass_filenames: false
- id: cranium-cards-dedupe
  name: Look for duplicate cards
  entry: cranium-cards dedupe --strict .
  language: python
  types: [yaml]
  pass_filenames: false
