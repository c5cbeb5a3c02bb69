kind: cranium
cards:
  - Ärger im Zoo
