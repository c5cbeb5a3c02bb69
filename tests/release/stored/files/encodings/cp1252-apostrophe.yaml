kind: cranium
cards:
  - The baker’s hat
