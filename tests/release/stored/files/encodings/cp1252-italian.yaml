kind: cranium
cards:
  - Un caffè
  - La città
