kind: deck
name: Kitchen table
game: dark
seed: 2026
sets: [sets]
rules: {cards_to_win: 3, team_cards_to_win: 5}
