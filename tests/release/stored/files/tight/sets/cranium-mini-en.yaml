kind: cranium
language: en
cards:
  - {"text": "On a wet Tuesday the keeper of a small harbour museum counted every lantern, anchor, compass and barrel in the cellar, then wrote the total on a biscuit tin and wondered which of the sleepy visitors would notice that one extraordinarily heavy telescope had wandered off towards the railway station without a ticket, a hat or any luggage at all. On a wet Tuesda"}
  - {"text": "Antidisestablishmentarianismcounterrevolutionarycounterrevolutionarycounterrevolutionarycounterrevolutionarycounterrevolutionarycounterrevolutionarycounterrevolutionarycounterrevolutionarycounterrevolutionarycounterrevolutionarycounterrevolutionarycounterrevolutionarycounterrevolutionarycounterrevolutionarycounterrevolutionarycounterrevolutionarycounterrevolutionarycounterr"}
