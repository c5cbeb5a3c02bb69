kind: cranium
cards:
  - Una piñata
  - Un gato
