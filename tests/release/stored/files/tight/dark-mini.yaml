kind: deck
game: dark
seed: 1
sets: ["sets/action-mini-*.yaml", "sets/cranium-mini-*.yaml"]
print: {card: mini}
