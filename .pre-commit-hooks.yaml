# Both look at the whole repository, since a change to one set can break a deck or repeat a card of another.
# They always run, as a commit that only deletes a set or a picture has no file to match.
- id: cranium-cards-validate
  name: Check card sets and decks
  entry: cranium-cards validate
  args: [.]
  language: python
  always_run: true
  pass_filenames: false
- id: cranium-cards-dedupe
  name: Look for duplicate cards
  entry: cranium-cards dedupe --strict
  args: [.]
  language: python
  always_run: true
  pass_filenames: false
