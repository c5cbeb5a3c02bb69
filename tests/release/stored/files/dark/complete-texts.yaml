kind: deck
name: Kitchen table
game: dark
seed: 2026
sets: [sets, guests.yaml]
look: {texts: ../texts/dark-complete.yaml}
