sheet: "{pile} · sheet {number} of {total}"
ruler: "{length} mm"
supplies: "You need: {supplies}."
supply_timer: a timer
supply_paper: paper and pens
supply_clay: modelling clay
box_cut: cut
box_fold: fold
box_glue: glue
box_how: Print on card at actual size. Cut out, score the dashed lines and fold them away from you. Glue the long tab inside the far side, then the bottom onto its three tabs. Fold in the two top flaps and tuck in the lid.
box_halves: This box has two pieces. Glue each one's long tab inside the other's side.
box_cards: "{pile} {numbers}"
box_cover: Cover card
box_blanks: "Blank cards: {count}"
box_number: Box {number} of {total}
box_set: Set {number}
