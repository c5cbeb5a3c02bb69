# yaml-language-server: $schema=../schemas/action.schema.json
# Styl występu. Widzą go wszyscy.
kind: action
language: pl
cards:
  - Opisz to jak rozczarowany krytyk kulinarny
  - Wyjaśnij to gościowi z epoki kamienia
  - Sprzedaj to na licytacji
  - Narysuj to z łokciem na stole
  - Ulep to jedną ręką
  - Opisz to samymi pytaniami
  - Ogłoś to jak opóźnienie pociągu
  - text: Odegraj to jako zmęczony robot
    no_speaking: true
  - text: Niech odegrają to dwa palce
    no_speaking: true
