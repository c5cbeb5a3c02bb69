kind: cranium
cards:
  - A café
  - A teapot
