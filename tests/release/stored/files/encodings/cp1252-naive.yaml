kind: cranium
cards:
  - A naïve goose
