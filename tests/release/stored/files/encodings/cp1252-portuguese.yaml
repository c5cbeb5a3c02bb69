kind: cranium
cards:
  - Um pão
  - O coração
