kind: cranium
cards:
  - A paper boat
  - a paper boat!
  - Bake a cake
  - Baking the cake
