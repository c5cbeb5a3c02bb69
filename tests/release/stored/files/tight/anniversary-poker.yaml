kind: deck
game: anniversary
seed: 1
sets: ["sets/activities-poker-*.yaml"]
print: {card: poker}
