kind: deck
name: Kitchen table
game: dark
seed: 2026
sets: [edited-sets, guests.yaml]
printed: plain-manifest.json
