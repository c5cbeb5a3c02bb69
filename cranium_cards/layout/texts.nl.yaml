sheet: "{pile} · vel {number} van {total}"
ruler: "{length} mm"
supplies: "Dit heb je nodig: {supplies}."
supply_timer: een timer
supply_paper: pen en papier
supply_clay: klei
box_cut: knippen
box_fold: vouwen
box_glue: lijmen
box_how: Print op ware grootte op karton. Knip uit, ril de stippellijnen en vouw ze naar achteren. Lijm de lange lip binnen tegen de overkant, en dan de bodem op zijn drie lipjes. Vouw de twee flapjes bovenaan naar binnen en steek het deksel in.
box_halves: Dit doosje heeft twee delen. Lijm van elk de lange lip binnen tegen de zijkant van het andere.
box_cards: "{pile} {numbers}"
box_cover: Dekkaart
box_blanks: "Blanco kaarten: {count}"
box_number: Doosje {number} van {total}
box_set: Set {number}
