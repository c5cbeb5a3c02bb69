# What people write in spreadsheets for this game's keys and values, as in tables/words.yaml.

headings:
  color: colour, colours, colors, card colour, card color, Farbe, couleur, colore, cor, kleur, kolor, barva, färg, farve, цвет, колір, 色, 颜色
  activity: activities, activity type, activity name, Aktivität, activité, actividad, attività, atividade, activiteit, aktywność
  all_play: all plays, everyone, everyone plays, alle, alle spielen, tous, tous jouent, todos, todos juegan, tutti, iedereen, wszyscy

color:
  red: r, rot, rouge, rojo, rosso, vermelho, rood, czerwony, röd, красный, червоний
  blue: b, blau, bleu, azul, blu, blauw, niebieski, blå, синий, синій
  yellow: y, gelb, jaune, amarillo, giallo, amarelo, geel, żółty, gul, жёлтый, жовтий
  green: g, grün, vert, verde, groen, zielony, grön, зелёный, зелений

kind:
  activity: activities
