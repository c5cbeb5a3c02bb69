kind: cranium
cards:
  - A 2 € coin
