title: Anniversary
cards: Cartas
all_play: TODOS
performer_looks: O artista olha
other_team_looks: Os rivais olham
nobody_looks: Ninguém olha
hint: "Dica:"
red: vermelho
blue: azul
yellow: amarelo
green: verde
purple: roxo
reroll: Relançar

subtitle: Folha de regras, uma por equipe
footnote: † Decisão nossa, onde o manual nada diz. O sinal vale para a frase anterior ou, depois de um título, para toda a seção.
answers: Respostas, por número de carta
explanations: Mais sobre as respostas, para as cartas marcadas com …
card_number: Carta {number}
setup: Preparação
setup_teams: Formem duas equipes equilibradas, cada uma com seu peão na base. Começa a do próximo aniversário, e vence a primeira a completar a volta.
setup_die: O dado tem {die}.†
setup_coins: "Moedas por equipe: {coins}.†"
setup_tools: "Para as peças: tesoura, cola, e um lápis e um clipe para a roleta."
turn: Um turno
turn_roll: Joguem o dado. A cor define o desafio.
turn_roll_purple: Joguem o dado. No roxo, escolham a cor. Façam isso antes de a carta ser tirada.†
turn_draw: Os rivais tiram uma carta e leem só o nome do desafio.
turn_coin: Agora, antes da pergunta, vocês podem gastar uma moeda. Ela não volta, haja o que houver.
turn_play: Os rivais entregam a carta e ligam o cronômetro. Vocês têm {seconds} s.†
turn_move: Acertaram? Vão à próxima casa dessa cor, ou à base se não houver mais. Se o outro peão estiver lá, andem mais uma. Se errarem, fiquem onde estão.
turn_pass: A carta vai para o fim do baralho, e os rivais jogam.
coins: Moedas
coin_reroll: "Relançar: ponham a carta no fim e joguem o dado de novo. Sem segunda moeda nesse turno.†"
coin_move: "Número: se acertarem, andem essas casas a mais. Cair assim no outro peão também dá uma casa extra. Primeiro vem o avanço pela cor com sua casa extra, e passar da base também vence.† A moeda continua valendo após uma troca, e num TODOS só se vocês ganharem.†"
coin_timing: Cada novo turno permite uma moeda, mesmo após um TODOS. Só anunciem um TODOS depois da decisão sobre a moeda.† Quem troca de carta sem gastar uma ainda pode gastar.†
all_play_rule: As duas equipes jogam juntas, com um artista cada. Avança a que acertar primeiro. Depois, quem jogou o dado joga de novo. A casa extra vale para quem ganhar; se ninguém acertar, ninguém avança, e quem jogou o dado repete.†
all_play_written: Sem artista (“{nobody_looks}”), cada equipe escreve uma resposta e avisa ao terminar; só então se olha, e vence a primeira resposta certa.†
all_play_none: Este baralho não tem desafios assim.
skipping: Trocar de carta
skipping_rule: Um desafio incomoda, ou vocês não conhecem o que devem representar? Usem a mesma cor da carta seguinte, sem custo.
performing: Representar†
performing_rule: "Leiam em voz alta o que vem após “{hint}”. É só uma ajuda: o artista representa o que está no verso."
performing_rule_fronts: "Leiam em voz alta o que vem após “{hint}”. É só uma ajuda: o artista representa o que está na folha de respostas."
secrets: Respostas em segredo†
secrets_rule: Ponham o baralho no suporte, atrás da capa, com as perguntas para a frente. A carta em jogo fica na mesa. Só os rivais olham embaixo, salvo se a carta disser outra coisa.
secrets_drawing: Tirem a carta de trás da capa cobrindo o verso com a mão. Entreguem com as respostas para baixo.
secrets_rule_fronts: Ponham o baralho no suporte, atrás da capa. As respostas ficam nas folhas, por número de carta. Deixem-nas viradas para baixo e cubram as outras linhas. Os rivais olham, salvo num TODOS ou quando o artista olha.
red_activities: Desafios vermelhos
blue_activities: Desafios azuis
yellow_activities: Desafios amarelos
green_activities: Desafios verdes
purple_activities: Em qualquer cor

unknown_type_how: Joguem como no jogo original, ou combinem uma regra antes de começar.
type_question: Pergunta
type_question_how: Conversem e deem uma só resposta.
type_pick_one: Qual é?
type_pick_one_how: Escolham uma das opções. Vale a primeira resposta.
type_fact_or_fib: Fato ou mito
type_fact_or_fib_how: Decidam se a afirmação é verdadeira.
type_odd_one_out: O intruso
type_odd_one_out_how: Achem a opção que não combina. Não é preciso dizer por quê.
type_line_up: Em ordem
type_line_up_how: Ponham tudo na ordem pedida. Uma só tentativa.
type_ballpark: Palpite
type_ballpark_how: Digam um número. Vale se estiver no intervalo do verso.
type_sketch: Desenho
type_sketch_how: Desenhe para sua equipe. Sem letras, números, fala ou gestos.
type_eyes_shut: Às cegas
type_eyes_shut_how: Desenhe de olhos fechados. Sem letras, números ou fala.
type_one_line: Um só traço
type_one_line_how: Desenhe sem levantar a caneta. Sem letras, números ou fala.
type_shape_it: Mão na massa
type_shape_it_how: Modele com massinha ou papel-alumínio. Sem letras ou fala.
type_unscramble: Anagrama
type_unscramble_how: Reordenem as maiúsculas conforme a dica.
type_mind_the_gaps: Lacunas
type_mind_the_gaps_how: Ponham uma letra em cada lacuna conforme a dica.
type_missing_link: Elo perdido
type_missing_link_how: Achem uma palavra que venha antes ou depois de cada uma das três.
type_word_sense: Dicionário
type_word_sense_how: Decidam o que a palavra significa. Vale a primeira resposta.
type_back_to_front: Ao contrário
type_back_to_front_how: Os rivais dizem a palavra. Um de vocês soletra de trás para a frente, sem escrever.
type_act_it: Mímica
type_act_it_how: Faça mímica para sua equipe. Sem sons nem objetos.
type_hum_it: Cantarole
type_hum_it_how: Cantarole ou assobie a melodia até sua equipe acertar. Sem palavras.
type_sound_it_out: Barulhos
type_sound_it_out_how: Sente-se sobre as mãos e imite os sons. Sem palavras.
type_who_am_i: Quem sou eu?
type_who_am_i_how: Fale e mexa-se como o personagem. Não cite pessoas nem lugares.

choice_letters: ABCDEFGH
home: BASE
team: Equipe {number}
board_hint: Saiam da base no sentido horário. Vence a primeira equipe a voltar.
spinner_how: O dado. Prenda um clipe no ponto com a ponta de um lápis e faça-o girar.
cover_how: A capa. Fica na frente do baralho.
movers_how: Os peões. Dobre nas linhas tracejadas e cole as pontas brancas uma na outra.
coins_how: As moedas. Cada equipe fica com as que têm o número e a forma do seu peão.
holder_how: O suporte. Corte na linha contínua, dobre para trás nas tracejadas e cole as abas cinza por dentro das laterais. Apoie o baralho no encosto alto, atrás da capa.
holder_several: "Este é o suporte {number} de {total}. Número de cartas: {cards}. Usem um de cada vez."
holder_part: "Primeiro una as partes pelas faixas cinza: esta é a linha {row}, coluna {column}."
glue: cola
