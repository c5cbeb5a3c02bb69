kind: deck
game: anniversary
seed: 1
sets: ["sets/activities-bridge-*.yaml"]
print: {card: bridge}
