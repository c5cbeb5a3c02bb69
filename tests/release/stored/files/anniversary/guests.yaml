kind: activity
tags: [guests]
cards:
  - {color: red, activity: pick one, prompt: "which is a METAL", choices: [Amber, Tin, Chalk], answer: tin}
  - {color: red, prompt: "What do bees make?", answer: Honey}
  - {color: blue, activity: One Line, prompt: In the sky, answer: Kite}
  - {color: yellow, activity: Word Sense, prompt: "What is a dell?", choices: [A valley, A bell], answer: A valley}
