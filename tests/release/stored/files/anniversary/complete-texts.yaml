kind: deck
name: Kitchen table
game: anniversary
seed: 2026
sets: [sets, guests.yaml]
look: {texts: ../texts/anniversary-complete.yaml}
