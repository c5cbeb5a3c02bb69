kind: cranium
cards:
  - En blå häst
