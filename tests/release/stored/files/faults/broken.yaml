kind: activity
cards:
  - {color: red, prompt: "Two and two?", answer: Four}
  - {color: purple, answer: Plum}
