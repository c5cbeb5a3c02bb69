title: Anniversary
cards: Karten
all_play: ALLE
performer_looks: Darsteller schaut
other_team_looks: Gegenteam schaut
nobody_looks: Niemand schaut
hint: "Tipp:"
red: Rot
blue: Blau
yellow: Gelb
green: Grün
purple: Lila
reroll: Neuwurf

subtitle: Spielhilfe, eine für jedes Team
footnote: † Unsere Auslegung, wo die Anleitung schweigt. Das Zeichen gilt für den Satz davor, hinter einer Überschrift für den ganzen Abschnitt.
answers: Lösungen, nach Kartennummer
explanations: Mehr zu den Lösungen, für Karten mit dem Zeichen …
card_number: Karte {number}
setup: Vorbereitung
setup_teams: Bildet zwei etwa gleich große Teams und stellt eure Figuren aufs Ziel. Das Team, in dem jemand als Nächstes Geburtstag hat, beginnt. Wer zuerst eine Runde schafft, gewinnt.
setup_die: Der Würfel zeigt {die}.†
setup_coins: "Münzen je Team: {coins}.†"
setup_tools: "Fürs Zubehör: Schere, Kleber, dazu Bleistift und Büroklammer für die Drehscheibe."
turn: Ein Zug
turn_roll: Würfelt. Die Farbe bestimmt eure Aufgabe.
turn_roll_purple: Würfelt eine Farbe. Bei Lila wählt ihr frei. Wählt, bevor die Karte gezogen wird.†
turn_draw: Das Gegenteam zieht eine Karte und liest nur den Namen der Aufgabe vor.
turn_coin: Jetzt, vor der Frage, dürft ihr eine Münze einsetzen. Sie ist in jedem Fall weg.
turn_play: Ihr bekommt die Karte, und der Timer startet. Ihr habt {seconds} Sek. Zeit.†
turn_move: Geschafft? Zieht aufs nächste Feld dieser Farbe oder, wenn keins mehr kommt, ins Ziel. Steht dort die andere Figur, geht es ein Feld weiter. Wer scheitert, bleibt stehen.
turn_pass: Die Karte kommt nach hinten, und das Gegenteam ist dran.
coins: Münzen
coin_reroll: "Neuwurf: Steckt die Karte nach hinten und würfelt neu. Keine zweite Münze in diesem Zug.†"
coin_move: "Zahl: Bei Erfolg zieht ihr so viele Felder weiter. Trefft ihr so die andere Figur, gibt es auch ein Extrafeld. Erst kommt der Farbzug samt Extrafeld, und auch übers Ziel hinaus gewinnt ihr.† Die Münze gilt auch nach dem Tauschen, bei ALLE aber nur, wenn ihr gewinnt.†"
coin_timing: Jeder neue Zug erlaubt eine Münze, auch nach ALLE. Sagt ALLE erst an, wenn über die Münze entschieden ist.† Wer ohne Münze tauscht, darf noch eine einsetzen.†
all_play_rule: Beide Teams spielen gleichzeitig, mit je einem Darsteller. Wer es zuerst errät, zieht. Wer gewürfelt hat, ist danach noch einmal dran. Ein Extrafeld gilt auch hier; schafft es keiner, zieht niemand, und wer gewürfelt hat, bleibt dran.†
all_play_written: Ohne Darsteller („{nobody_looks}“) notiert jedes Team eine Antwort und ruft „Fertig“; erst dann wird nachgesehen, und die frühere richtige Antwort gewinnt.†
all_play_none: Dieses Spiel hat keine solche Aufgabe.
skipping: Tauschen
skipping_rule: Eine Aufgabe ist euch unangenehm, oder ihr kennt den Begriff nicht, den ihr darstellen sollt? Nehmt kostenlos dieselbe Farbe der nächsten Karte.
performing: Darstellen†
performing_rule: "Lest vor, was vorn bei „{hint}“ steht. Das ist nur ein Hinweis: Dargestellt wird, was hinten steht."
performing_rule_fronts: "Lest vor, was bei „{hint}“ steht. Das ist nur ein Hinweis: Dargestellt wird, was auf dem Lösungsblatt steht."
secrets: Lösungen geheim halten†
secrets_rule: Stellt den Stapel mit den Fragen nach vorn hinter die Deckkarte in den Halter. Die gespielte Karte liegt flach. Nur das Gegenteam schaut darunter, wenn die Karte nichts anderes sagt.
secrets_drawing: Zieht die Karte hinter der Deckkarte und verdeckt dabei ihre Rückseite. Gebt sie mit den Lösungen nach unten weiter.
secrets_rule_fronts: Stellt den Stapel hinter die Deckkarte in den Halter. Die Lösungen stehen nach Kartennummer auf den Lösungsblättern. Legt diese verdeckt hin und deckt fremde Zeilen ab. Das Gegenteam sieht nach, außer bei ALLE oder wenn der Darsteller schaut.
red_activities: Rote Aufgaben
blue_activities: Blaue Aufgaben
yellow_activities: Gelbe Aufgaben
green_activities: Grüne Aufgaben
purple_activities: Auf jeder Farbe

unknown_type_how: Spielt es wie in eurem Originalspiel, oder einigt euch vorher auf eine Regel.
type_question: Frage
type_question_how: Beratet euch und gebt eine Antwort.
type_pick_one: Auswahl
type_pick_one_how: Einigt euch auf eine Möglichkeit. Die erste Antwort zählt.
type_fact_or_fib: Stimmt’s?
type_fact_or_fib_how: Entscheidet, ob die Aussage wahr ist.
type_odd_one_out: Ausreißer
type_odd_one_out_how: Findet, was nicht dazugehört. Einen Grund braucht ihr nicht.
type_line_up: Reihenfolge
type_line_up_how: Ordnet alles wie verlangt. Ein Versuch.
type_ballpark: Schätzfrage
type_ballpark_how: Nennt eine Zahl. Sie muss im Bereich auf der Rückseite liegen.
type_sketch: Zeichnen
type_sketch_how: Zeichne es für dein Team. Ohne Buchstaben, Zahlen, Worte und Gesten.
type_eyes_shut: Augen zu
type_eyes_shut_how: Zeichne es blind. Ohne Buchstaben, Zahlen und Worte.
type_one_line: Ein Strich
type_one_line_how: Zeichne es, ohne abzusetzen. Ohne Buchstaben, Zahlen und Worte.
type_shape_it: Kneten
type_shape_it_how: Forme es aus Knete oder Alufolie. Ohne Buchstaben und Worte.
type_unscramble: Wortsalat
type_unscramble_how: Ordnet die Großbuchstaben passend zum Tipp.
type_mind_the_gaps: Lückenfüller
type_mind_the_gaps_how: Setzt passend zum Tipp in jede Lücke einen Buchstaben.
type_missing_link: Bindeglied
type_missing_link_how: Findet ein Wort, das vor oder hinter jedes der drei passt.
type_word_sense: Wortschatz
type_word_sense_how: Einigt euch, was das Wort bedeutet. Die erste Antwort zählt.
type_back_to_front: Rückwärts
type_back_to_front_how: Das Gegenteam nennt das Wort. Jemand von euch buchstabiert es rückwärts, ohne zu schreiben.
type_act_it: Pantomime
type_act_it_how: Spiel es deinem Team vor. Ohne Geräusche und Hilfsmittel.
type_hum_it: Ohrwurm
type_hum_it_how: Summ oder pfeif die Melodie, bis dein Team sie errät. Ohne Worte.
type_sound_it_out: Geräusche
type_sound_it_out_how: Setz dich auf deine Hände und mach die Geräusche nach. Ohne Worte.
type_who_am_i: Wer bin ich?
type_who_am_i_how: Sprich und beweg dich wie diese Figur. Nenne weder Personen noch Orte.

choice_letters: ABCDEFGH
home: ZIEL
team: Team {number}
board_hint: Startet auf dem Ziel und zieht im Uhrzeigersinn. Wer zuerst zurück ist, gewinnt.
spinner_how: Der Würfel. Halte eine Büroklammer mit der Bleistiftspitze auf dem Punkt und schnipp sie an.
cover_how: Die Deckkarte. Sie steht vor dem Stapel.
movers_how: Die Figuren. An den gestrichelten Linien falten und die weißen Enden zusammenkleben.
coins_how: Die Münzen. Jedes Team nimmt die mit der Zahl und Form seiner Figur.
holder_how: Der Halter. An der durchgezogenen Linie schneiden, an den gestrichelten nach hinten falten und die grauen Laschen innen an die Seiten kleben. Der Stapel lehnt hinter der Deckkarte an der hohen Rückwand.
holder_several: "Dies ist Halter {number} von {total}. Karten darin: {cards}. Spielt immer nur aus einem."
holder_part: "Klebe zuerst die Teile an den grauen Streifen zusammen: Dies ist Reihe {row}, Spalte {column}."
glue: kleben
