kind: cranium
cards:
  - Una col·lecció
