kind: deck
name: NAME
game: tiny
sets: [cards]
