kind: deck
game: dark
seed: 1
sets: ["sets/action-poker-*.yaml", "sets/cranium-poker-*.yaml"]
print: {card: poker}
