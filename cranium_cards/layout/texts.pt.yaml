sheet: "{pile} · folha {number} de {total}"
ruler: "{length} mm"
supplies: "Material: {supplies}."
supply_timer: um cronômetro
supply_paper: papel e canetas
supply_clay: massa de modelar
box_cut: cortar
box_fold: dobrar
box_glue: colar
box_how: Imprima em papel-cartão no tamanho real. Recorte, vinque as linhas tracejadas e dobre-as para trás. Cole a aba longa por dentro do lado oposto, e depois o fundo sobre suas três abas. Dobre as duas abas de cima e encaixe a tampa.
box_halves: Esta caixa tem duas peças. Cole a aba longa de cada uma por dentro da lateral da outra.
box_cards: "{pile} {numbers}"
box_cover: Capa
box_blanks: "Cartas em branco: {count}"
box_number: Caixa {number} de {total}
box_set: Jogo {number}
