kind: cranium
cards:
  - Voilà mon père
