kind: cranium
cards:
  - En rød æske
