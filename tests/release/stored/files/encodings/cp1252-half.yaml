kind: cranium
cards:
  - ½ a biscuit
