# yaml-language-server: $schema=../schemas/action.schema.json
# O estilo da apresentação. Todos veem.
kind: action
language: pt
cards:
  - Descreva como um crítico gastronômico decepcionado
  - Explique a um visitante da Idade da Pedra
  - Venda num leilão
  - Desenhe com o cotovelo na mesa
  - Modele com uma só mão
  - Descreva só com perguntas
  - Anuncie como o atraso de um voo
  - text: Represente como um robô cansado
    no_speaking: true
  - text: Mostre com dois dedos como atores
    no_speaking: true
