kind: activity
language: en
cards:
  - {"color": "red", "prompt": "On a wet Tuesday the keeper of a small harbour museum counted every lantern, anchor, compass a", "answer": "a small harbour museum counted every lantern, anchor, compass and barrel in the cell"}
  - {"color": "red", "activity": "Pick One", "prompt": "a small harbour museum counted", "choices": ["Anchor", "Barrel", "Lantern", "Compass"], "answer": "Barrel"}
  - {"color": "blue", "activity": "Sketch", "prompt": "On a wet Tuesday the keeper of a small harbour museum counted every lantern, anchor, compass a", "answer": "Antidisestablishmentarianismcounterrevolutionarycounterrevolutionarycounterrevolutiona"}
  - {"color": "blue", "activity": "Shape It", "prompt": "Antidisestablishmentarianismcounterrevolutionarycounterrevolutionarycounterrevolutionarycounte", "answer": "On a wet Tuesday the keeper of a small harbour museum counted every lantern, anchor", "all_play": false}
  - {"color": "yellow", "activity": "Unscramble", "prompt": "On a wet Tuesday the keeper of a small harbour museum counted every lantern, anchor, co: MELON", "answer": "Lemon"}
  - {"color": "yellow", "activity": "Mind the Gaps", "prompt": "a small harbour museum counted every lantern, anchor, compass and barrel in t: L _ G H T H _ U S E", "answer": "Lighthouse"}
  - {"color": "green", "activity": "Act It", "prompt": "a small harbour museum counted every lantern, anchor, compass and barrel in the cellar, then wrot", "answer": "On a wet Tuesday the keeper of a small harbour museum counted every lantern, anchor"}
  - {"color": "green", "activity": "Who Am I", "prompt": "Antidisestablishmentarianismcounterrevolutionarycounterrevol On a wet Tuesday the keeper of a sm", "answer": "Antidisestablishmentarianismcounterrevolution a small harbour museum counted ever"}
  - {"color": "red", "activity": "Odd One Out", "choices": ["Oak", "Elm", "On a wet Tuesday the keeper of a small harbour museum count"], "answer": "Oak"}
  - {"color": "red", "activity": "Pick One", "prompt": "Is it a cat or a dog or an owl or an", "choices": ["1", "2", "3", "4", "5", "6", "7", "8"], "answer": "7", "all_play": false}
  - {"color": "blue", "activity": "Eyes Shut", "prompt": "Is it a cat or a dog or an owl or an elk in my old red van on the way to the sea at ten to six Is it a cat", "answer": "Is it a cat or a dog or an owl or an elk in my old red van on the way to the sea at ten to six Is it"}
  - {"color": "blue", "activity": "One Line", "prompt": "Up\nand\nOn a wet Tuesday the keeper of a", "answer": "A SMALL HARBOUR MUSEUM COUNTED EVERY LANTERN, ANCHOR, COMPASS AND BARRE"}
  - {"color": "yellow", "activity": "Mind the Gaps", "prompt": "W__ELB_RR_W Is it a cat or a dog or an owl or an elk in my old red van on the way to the sea at ten t", "answer": "Wheelbarrow"}
  - {"color": "yellow", "activity": "Unscramble", "prompt": "a small harbour museum counted every lantern, anchor, compass and barrel: CONVERSATIONALISTS", "answer": "Conservationalists"}
  - {"color": "green", "activity": "Is it a cat or a dog or an owl", "prompt": "A long name", "answer": "Juggling"}
  - {"color": "green", "activity": "Hum It", "prompt": "ON A WET TUESDAY THE KEEPER OF A SMALL HARBOUR MUSEUM COUNTED EVERY LANTERN, ANCH", "answer": "123456789012345678901234567890123456789012345678901234567890123456789012345678"}
