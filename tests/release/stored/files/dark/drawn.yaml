kind: deck
game: dark
sets: [guests.yaml, sets]
draw: {action: 3, cranium: 6}
tags: {without: [work]}
