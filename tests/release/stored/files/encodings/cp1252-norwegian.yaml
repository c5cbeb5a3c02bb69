kind: cranium
cards:
  - Et brød
