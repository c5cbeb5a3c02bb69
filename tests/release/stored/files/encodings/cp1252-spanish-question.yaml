kind: cranium
cards:
  - ¿Dónde vive?
