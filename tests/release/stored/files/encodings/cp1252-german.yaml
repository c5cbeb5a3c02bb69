kind: cranium
cards:
  - Ein müder Hund
  - Der Fußball
