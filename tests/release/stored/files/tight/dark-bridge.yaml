kind: deck
game: dark
seed: 1
sets: ["sets/action-bridge-*.yaml", "sets/cranium-bridge-*.yaml"]
print: {card: bridge}
