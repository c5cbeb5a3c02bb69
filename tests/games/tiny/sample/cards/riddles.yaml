kind: riddle
cards:
  - {text: What has a neck but no head?, punchline: A bottle}
