kind: deck
format: 1
name: Every key
game: dark
seed: teapot
sets: ["sets/*.yaml", guests.yaml]
draw: {action: 4, cranium: 8}
tags: {only: [ours], without: [work]}
rules: {seconds: 45, cards_to_win: 4, team_cards_to_win: 6, tie: play-on}
print:
  paper: letter
  card: 66x92mm
  layout: duplex-short
  bleed: 2mm
  gap: 0.1in
  crop_marks: no
  ink: low
  back_offset: 1.5,-0.5
  blanks: 1
look:
  colors: {action: "#aa3300", cranium: "#0b5d4b"}
  logo: ../look/picture.png
  back: ../look/picture.png
  font: ../look/block.otf
  bold_font: ../look/block.otf
  fallback_fonts: [../look/block.otf]
  texts: ../texts/dark-german.yaml
ignore: [duplicate]
printed: every-key-manifest.json
