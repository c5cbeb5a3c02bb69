kind: Cranium
tags: [ours]
cards:
  - A leaking wellington
  - No
  - 007
  - 3.10
  - "Status: asleep"
  - A moth in a library
  - A paper boat
  - Crème brûlée
  - Сова у капелюсі
  - {text: The very last biscuit, id: biscuit, difficulty: 1}
  - {text: A haunted kettle, copies: 3, difficulty: 5}
  - {text: The Monday meeting, tags: [work]}
  - Ice-skating
  - text: |-
      Two lines
      on one card
