kind: cranium
cards:
  - A café
