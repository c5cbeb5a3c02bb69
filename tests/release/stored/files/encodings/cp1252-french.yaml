kind: cranium
cards:
  - Une crêpe
  - Un garçon
