sheet: "{pile} · feuille {number} sur {total}"
ruler: "{length} mm"
supplies: "Il vous faut : {supplies}."
supply_timer: un minuteur
supply_paper: du papier et des crayons
supply_clay: de la pâte à modeler
box_cut: couper
box_fold: plier
box_glue: coller
box_how: Imprimez sur du carton en taille réelle. Découpez, marquez les pointillés et pliez-les vers l’arrière. Collez la longue languette à l’intérieur du côté opposé, puis le fond sur ses trois languettes. Repliez les deux rabats du haut et rentrez le couvercle.
box_halves: Cette boîte a deux parties. Collez la longue languette de chacune à l’intérieur du côté de l’autre.
box_cards: "{pile} {numbers}"
box_cover: Cache
box_blanks: "Cartes vierges : {count}"
box_number: Boîte {number} sur {total}
box_set: Jeu {number}
