title: Anniversary
cards: Kaarten
all_play: ALLEN
performer_looks: Uitvoerder kijkt
other_team_looks: Ander team kijkt
nobody_looks: Niemand kijkt
hint: "Hint:"
red: rood
blue: blauw
yellow: geel
green: groen
purple: paars
reroll: Nieuwe worp

subtitle: Spelhulp, één per team
footnote: † Onze keuze, waar de spelregels niets zeggen. Het teken geldt voor de zin ervoor, of na een kopje voor het hele onderdeel.
answers: Antwoorden, op kaartnummer
explanations: Meer over de antwoorden, voor kaarten met het teken …
card_number: Kaart {number}
setup: Voorbereiding
setup_teams: Maak twee ongeveer even grote teams en zet de pionnen op start. Het team met de eerstvolgende jarige begint, en wie het eerst rond is, wint.
setup_die: De dobbelsteen heeft {die}.†
setup_coins: "Munten per team: {coins}.†"
setup_tools: "Voor de onderdelen: schaar, lijm, en een potlood en paperclip voor de draaischijf."
turn: Een beurt
turn_roll: Gooi de dobbelsteen. De kleur bepaalt je opdracht.
turn_roll_purple: Gooi een kleur. Bij paars mag je kiezen. Doe dat voordat de kaart wordt gepakt.†
turn_draw: Het andere team pakt een kaart en leest alleen de naam van de opdracht voor.
turn_coin: Nu, vóór de vraag, mag je één munt inzetten. Die ben je hoe dan ook kwijt.
turn_play: Je krijgt de kaart en de timer start. Je hebt {seconds} sec.†
turn_move: Gelukt? Ga naar het volgende vak van die kleur, of naar start als er geen meer is. Staat de andere pion daar, ga dan één vak verder. Mislukt? Blijf staan.
turn_pass: De kaart gaat achteraan en het andere team is aan de beurt.
coins: Munten
coin_reroll: "Nieuwe worp: stop de kaart achteraan en gooi opnieuw. Geen tweede munt in die beurt.†"
coin_move: "Getal: lukt het, ga dan zoveel vakken verder. Kom je zo op de andere pion, dan krijg je ook een extra vak. De kleurzet en zijn extra vak gaan voor, en ook voorbij start win je.† De munt blijft gelden na overslaan, en telt bij ALLEN alleen als je wint.†"
coin_timing: Elke nieuwe beurt mag je een munt inzetten, ook na ALLEN. Meld ALLEN pas als over de munt is beslist.† Sla je over zonder munt, dan mag het alsnog.†
all_play_rule: Beide teams spelen tegelijk, elk met één uitvoerder. Wie het eerst raadt, gaat vooruit. Het team dat gooide, mag daarna nog eens. Een extra vak geldt ook hier; raadt niemand het, dan blijft iedereen staan en mag wie gooide toch nog eens.†
all_play_written: Zonder uitvoerder (‘{nobody_looks}’) schrijft elk team één antwoord op en roept ‘Klaar’; kijk dan pas, en het eerste goede antwoord wint.†
all_play_none: Dit spel heeft zulke opdrachten niet.
skipping: Overslaan
skipping_rule: Voel je je niet prettig bij een opdracht, of ken je niet wat je moet uitbeelden? Neem gratis dezelfde kleur op de volgende kaart.
performing: Uitvoeren†
performing_rule: "Lees voor wat er bij ‘{hint}’ staat. Dat is maar een aanwijzing: de uitvoerder doet wat achterop staat."
performing_rule_fronts: "Lees voor wat er bij ‘{hint}’ staat. Dat is maar een aanwijzing: de uitvoerder doet wat op het antwoordblad staat."
secrets: Antwoorden geheimhouden†
secrets_rule: Zet de stapel in de houder, achter de dekkaart, met de vragen naar voren. De gespeelde kaart ligt plat. Alleen het andere team kijkt eronder, tenzij de kaart iets anders zegt.
secrets_drawing: Pak de kaart achter de dekkaart met je hand over de achterkant. Geef hem door met de antwoorden omlaag.
secrets_rule_fronts: Zet de stapel in de houder, achter de dekkaart. De antwoorden staan op de antwoordbladen, op kaartnummer. Leg die omgekeerd neer en dek de andere regels af. Het andere team kijkt, behalve bij ALLEN of als de uitvoerder kijkt.
red_activities: Rode opdrachten
blue_activities: Blauwe opdrachten
yellow_activities: Gele opdrachten
green_activities: Groene opdrachten
purple_activities: Op elke kleur

unknown_type_how: Speel het zoals in je originele spel, of spreek vooraf af hoe het gaat.
type_question: Vraag
type_question_how: Overleg en geef één antwoord.
type_pick_one: Meerkeuze
type_pick_one_how: Kies samen één optie. Het eerste antwoord telt.
type_fact_or_fib: Feit of fabel
type_fact_or_fib_how: Beslis of de bewering waar is.
type_odd_one_out: Indringer
type_odd_one_out_how: Zoek wat er niet bij hoort. Je hoeft niet te zeggen waarom.
type_line_up: Op een rij
type_line_up_how: Zet alles in de gevraagde volgorde. Eén poging.
type_ballpark: Schatten
type_ballpark_how: Noem één getal. Het moet binnen de marge achterop vallen.
type_sketch: Tekenen
type_sketch_how: Teken het voor je team. Geen letters, cijfers, woorden of gebaren.
type_eyes_shut: Ogen dicht
type_eyes_shut_how: Teken het met je ogen dicht. Geen letters, cijfers of woorden.
type_one_line: Eén lijn
type_one_line_how: Teken het zonder je pen op te tillen. Geen letters, cijfers of woorden.
type_shape_it: Kleien
type_shape_it_how: Maak het van klei of folie. Geen letters of woorden.
type_unscramble: Husselwoord
type_unscramble_how: Zet de hoofdletters in de volgorde die bij de hint past.
type_mind_the_gaps: Gatenkaas
type_mind_the_gaps_how: Vul in elk gat één letter in, passend bij de hint.
type_missing_link: Schakelwoord
type_missing_link_how: Zoek één woord dat voor of achter elk van de drie past.
type_word_sense: Woordenboek
type_word_sense_how: Beslis samen wat het woord betekent. Het eerste antwoord telt.
type_back_to_front: Achterstevoren
type_back_to_front_how: Het andere team zegt het woord. Een van jullie spelt het achterstevoren, zonder te schrijven.
type_act_it: Uitbeelden
type_act_it_how: Beeld het uit voor je team. Geen geluiden of voorwerpen.
type_hum_it: Neuriën
type_hum_it_how: Neurie of fluit het deuntje tot je team het raadt. Geen woorden.
type_sound_it_out: Geluiden
type_sound_it_out_how: Ga op je handen zitten en doe de geluiden na. Geen woorden.
type_who_am_i: Wie ben ik?
type_who_am_i_how: Praat en beweeg als dit personage. Noem geen personen of plaatsen.

choice_letters: ABCDEFGH
home: START
team: Team {number}
board_hint: Begin op start en ga met de klok mee. Het team dat het eerst terug is, wint.
spinner_how: De dobbelsteen. Houd een paperclip met een potloodpunt op de stip en geef er een tik tegen.
cover_how: De dekkaart. Die staat voor de stapel.
movers_how: De pionnen. Vouw op de stippellijnen en lijm de witte uiteinden op elkaar.
coins_how: De munten. Elk team pakt die met het nummer en de vorm van zijn pion.
holder_how: De houder. Knip op de doorgetrokken lijn, vouw naar achteren op de stippellijnen en lijm de grijze lipjes binnen tegen de zijkanten. Zet de stapel tegen de hoge rug, achter de dekkaart.
holder_several: "Dit is houder {number} van {total}. Aantal kaarten: {cards}. Speel uit één houder tegelijk."
holder_part: "Plak eerst de delen op hun grijze stroken aan elkaar: dit is rij {row}, kolom {column}."
glue: lijm
