kind: cranium
cards:
  - Un œuf dur
