sheet: "{pile} · foglio {number} di {total}"
ruler: "{length} mm"
supplies: "Occorrente: {supplies}."
supply_timer: un timer
supply_paper: carta e penne
supply_clay: plastilina
box_cut: taglia
box_fold: piega
box_glue: incolla
box_how: Stampa su cartoncino a grandezza reale. Ritaglia, incidi le linee tratteggiate e piegale all’indietro. Incolla la linguetta lunga dentro il lato opposto, poi il fondo sulle sue tre linguette. Ripiega le due alette in alto e infila il coperchio.
box_halves: Questa scatola ha due pezzi. Incolla la linguetta lunga di ognuno dentro il lato dell’altro.
box_cards: "{pile} {numbers}"
box_cover: Copertina
box_blanks: "Carte bianche: {count}"
box_number: Scatola {number} di {total}
box_set: Copia {number}
