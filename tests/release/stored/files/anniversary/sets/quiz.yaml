kind: activity
format: 1
name: Our quiz
language: en
tags: [ours]
supplies: [A wooden spoon]
activity_types:
  - {name: Pull a Face, color: green, sees_answer: performer, how: Show it with your face alone.}
  - {name: Letter Soup, color: yellow, sees_answer: other-team, check: anagram, how: Stir the capitals into a word.}
cards:
  - {color: red, prompt: "How many legs has a spider?", answer: 8, all_play: true}
  - {color: red, activity: Pick One, prompt: "Which is a metal?", choices: [Tin, Chalk, Amber], answer: Tin, id: metal}
  - {color: red, activity: Odd One Out, choices: [Oak, Elm, Cod, Ash], answer: Cod, all_play: yes}
  - {color: Red, activity: Fact or Fib, prompt: Bats lay eggs., answer: Fib, difficulty: 1, copies: 2}
  - {color: red, activity: Ballpark, prompt: "Minutes in a day?", answer: "1,300 to 1,600", tags: [work]}
  - {color: blue, activity: Sketch, prompt: A building, answer: Windmill, all_play: true}
  - {color: blue, activity: Sketch, answer: Wheelbarrow, notes: No hint on purpose}
  - {color: blue, activity: Shape It, prompt: An animal, answer: Snail, difficulty: 2}
  - {color: blue, activity: Eyes Shut, prompt: Clothing, answer: Mitten, id: mitten}
  - {color: blue, activity: Shadow Show, prompt: A bird, answer: Swan}
  - {color: blue, answer: A question with no prompt}
  - {color: yellow, activity: Unscramble, prompt: "A sour fruit: MELON", answer: Lemon}
  - {color: yellow, activity: Mind the Gaps, prompt: "It boils water: K _ T T _ E", answer: Kettle}
  - {color: yellow, activity: Mind the Gaps, prompt: "It has rungs: L_DD_R", answer: Ladder, all_play: true}
  - {color: yellow, activity: Letter Soup, prompt: "It beats: EARTH", answer: Heart, difficulty: 4}
  - {color: yellow, activity: Missing Link, prompt: "Rain, cross, tie", answer: Bow}
  - {color: yellow, activity: Back to Front, answer: Pebble, tags: [work]}
  - {color: green, activity: Act It, answer: Folding a map}
  - {color: green, activity: Act It, answer: Chasing a hat, all_play: true, difficulty: 5}
  - {color: green, activity: Pull a Face, prompt: A feeling, answer: Suspicion, ignore: [duplicate]}
  - {color: green, activity: Pull a Face, answer: Relief}
  - {color: green, activity: Sound It Out, prompt: A machine, answer: Lawn mower, copies: 2}
