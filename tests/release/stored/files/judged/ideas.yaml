kind: cranium
cards:
  - House boat
  - Boat house
  - Bake a cake
  - Baking the cake
