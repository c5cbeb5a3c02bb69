kind: cranium
cards:
  - Crème brûlée
  - Grandma’s “best” € coin
  - Süße Grüße
