kind: cranium
cards:
  - A £5 note
