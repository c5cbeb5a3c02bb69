kind: cranium
cards:
  - Twee ideeën
