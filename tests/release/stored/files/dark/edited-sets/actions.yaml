kind: action
format: 1
name: Our actions
language: en
tags: [ours]
supplies: [A wooden spoon]
ignore: [unmarked-silence]
cards:
  - Like a sleepy lighthouse keeper
  - {text: With your elbows only, no_speaking: yes, difficulty: 4}
  - {text: As a lullaby, id: lullaby, notes: A favourite, ignore: [duplicate]}
  - {text: In a whisper, copies: 2, tags: [quiet]}
  - {text: As a tax inspector, tags: [work]}
