kind: cranium
cards:
  - Þrjú blöð
