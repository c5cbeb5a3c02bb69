sheet: "{pile} · hoja {number} de {total}"
ruler: "{length} mm"
supplies: "Necesitas: {supplies}."
supply_timer: un cronómetro
supply_paper: papel y lápices
supply_clay: plastilina
box_cut: cortar
box_fold: doblar
box_glue: pegar
box_how: Imprime en cartulina a tamaño real. Recorta, marca las líneas discontinuas y dóblalas hacia atrás. Pega la pestaña larga por dentro del lado opuesto, y luego el fondo sobre sus tres pestañas. Dobla las dos solapas de arriba y mete la tapa.
box_halves: Esta caja tiene dos piezas. Pega la pestaña larga de cada una por dentro del lado de la otra.
box_cards: "{pile} {numbers}"
box_cover: Portada
box_blanks: "Cartas en blanco: {count}"
box_number: Caja {number} de {total}
box_set: Juego {number}
