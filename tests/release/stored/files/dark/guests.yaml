kind: cranium
tags: [guests]
cards:
  - {text: ice skating, difficulty: 2}
  - A LEAKING wellington!
  - A goose on a bicycle
  - C#
