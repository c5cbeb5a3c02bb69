kind: cranium
cards:
  - Tea at 90°
