kind: deck
game: anniversary
seed: 1
sets: ["sets/activities-mini-*.yaml"]
print: {card: mini}
