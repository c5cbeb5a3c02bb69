kind: deck
format: 1
name: Every key
game: anniversary
seed: teapot
sets: ["sets/*.yaml", guests.yaml]
draw: {cards: 4}
tags: {only: [ours], without: [work]}
rules: {seconds: 45, coins: [reroll, 1, 3], die: [red, red, blue, yellow, green, purple]}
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
  colors: {red: "#aa2222", blue: "#2244aa", yellow: "#eecc33", green: "#227744", purple: "#663399"}
  logo: ../look/picture.png
  back: ../look/picture.png
  font: ../look/block.otf
  bold_font: ../look/block.otf
  fallback_fonts: [../look/block.otf]
  texts: ../texts/anniversary-german.yaml
ignore: [duplicate]
printed: every-key-manifest.json
