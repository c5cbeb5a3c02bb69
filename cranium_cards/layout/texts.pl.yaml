sheet: "{pile} · arkusz {number} z {total}"
ruler: "{length} mm"
supplies: "Przygotujcie: {supplies}."
supply_timer: minutnik
supply_paper: papier i długopisy
supply_clay: plastelinę
box_cut: wytnij
box_fold: zegnij
box_glue: sklej
box_how: Wydrukuj na kartonie w rzeczywistym rozmiarze. Wytnij, nagnieć linie przerywane i zegnij je do tyłu. Przyklej długą zakładkę od środka do przeciwnego boku, potem dno do jego trzech zakładek. Zagnij dwie górne klapki i wsuń wieczko.
box_halves: To pudełko ma dwie części. Przyklej długą zakładkę każdej z nich od środka do boku drugiej.
box_cards: "{pile} {numbers}"
box_cover: Okładka
box_blanks: "Puste karty: {count}"
box_number: Pudełko {number} z {total}
box_set: Zestaw {number}
