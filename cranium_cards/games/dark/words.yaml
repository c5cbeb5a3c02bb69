# What people write in spreadsheets for this game's keys and values, as in tables/words.yaml.

headings:
  no_speaking: >-
    silent, silence, mute, mime, no talking, no speech, no speak, no words, nonverbal, without speaking, stumm,
    nicht sprechen, ohne Worte, ohne Sprechen, muet, sans parler, sin hablar, mudo, senza parlare, muto, sem falar,
    niet praten, bez słów, без слов, без слів

kind:
  action: actions, action card, action cards, Aktion, Aktionen
  cranium: craniums, cranium card, cranium cards, secret, secrets
