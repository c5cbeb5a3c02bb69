kind: deck
game: anniversary
sets: [guests.yaml, sets]
draw: {cards: 3}
tags: {without: [work]}
