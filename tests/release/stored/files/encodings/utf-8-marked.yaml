kind: cranium
cards:
  - Crème brûlée
  - Grandma’s “best” € coin
  - Süße Grüße
  - Żółty żubr
  - Сова у капелюсі
