kind: cranium
cards:
  - Hyvää yötä
