title: Anniversary
cards: Cartas
all_play: TODOS
performer_looks: Mira quien actúa
other_team_looks: Mira el rival
nobody_looks: Nadie mira
hint: "Pista:"
red: rojo
blue: azul
yellow: amarillo
green: verde
purple: morado
reroll: Otra tirada

subtitle: Hoja de ayuda, una por equipo
footnote: † Criterio nuestro, donde el reglamento no dice nada. La marca afecta a la frase anterior o, tras un título, a toda la sección.
answers: Respuestas, por número de carta
explanations: Más sobre las respuestas, para las cartas marcadas con …
card_number: Carta {number}
setup: Preparación
setup_teams: Se forman dos equipos parejos, cada uno con su peón en la meta. Empieza el equipo del próximo cumpleaños, y gana el primero en dar la vuelta completa.
setup_die: El dado tiene {die}.†
setup_coins: "Monedas por equipo: {coins}.†"
setup_tools: "Para las piezas: tijeras, pegamento, y un lápiz y un clip para la ruleta."
turn: Un turno
turn_roll: Tira el dado. Su color decide la prueba.
turn_roll_purple: Tira el dado. Con morado, elige el color. Hazlo antes de que se saque la carta.†
turn_draw: El equipo rival saca una carta y lee solo el nombre de la prueba.
turn_coin: Ahora, antes de la pregunta, puedes gastar una moneda. No se recupera, pase lo que pase.
turn_play: El rival te da la carta y pone el cronómetro. Tienes {seconds} s.†
turn_move: ¿Acertaste? Avanza a la siguiente casilla de ese color, o a la meta si no quedan. Si caes sobre el otro peón, avanza una más. Si fallas, no te mueves.
turn_pass: La carta va al final del mazo y juega el rival.
coins: Monedas
coin_reroll: "Otra tirada: pon la carta al final y tira de nuevo. No hay segunda moneda en ese turno.†"
coin_move: "Número: si aciertas, avanza esas casillas de más. Caer así sobre el otro peón también da una extra. Primero va el avance por color con su casilla extra, y pasarse de la meta también gana.† La moneda sigue valiendo si cambias de carta, y en un TODOS solo si lo ganas.†"
coin_timing: Cada turno nuevo permite una moneda, también tras un TODOS. El TODOS se anuncia después de decidir sobre la moneda.† Si cambias de carta sin gastarla, aún puedes hacerlo.†
all_play_rule: Los dos equipos juegan a la vez, y actúa una persona de cada uno. Avanza el primero que acierta. Luego repite turno el que tiró. La casilla extra vale para el ganador; si nadie acierta, nadie avanza y repite igual el que tiró.†
all_play_written: Si nadie actúa («{nobody_looks}»), cada equipo escribe una respuesta y avisa al terminar; solo entonces se mira, y gana la primera correcta.†
all_play_none: Este mazo no tiene pruebas así.
skipping: Cambiar de carta
skipping_rule: ¿Te incomoda una prueba, o no conoces lo que debes representar? Juega el mismo color de la carta siguiente, sin penalización.
performing: Actuar†
performing_rule: "Lee en voz alta lo que sigue a «{hint}». Es solo una ayuda: se representa lo que dice el dorso."
performing_rule_fronts: "Lee en voz alta lo que sigue a «{hint}». Es solo una ayuda: se representa lo que dice la hoja de respuestas."
secrets: Respuestas en secreto†
secrets_rule: Pon el mazo en su soporte, tras la portada, con las preguntas al frente. La carta en juego queda sobre la mesa. Solo el rival mira debajo, salvo que la carta diga otra cosa.
secrets_drawing: Saca la carta que sigue a la portada tapando su dorso con la mano. Entrégala con las respuestas hacia abajo.
secrets_rule_fronts: Pon el mazo en su soporte, tras la portada. Las respuestas están en sus hojas, por número de carta. Déjalas boca abajo y tapa las líneas que no necesites. Mira el rival, salvo en un TODOS o si mira quien actúa.
red_activities: Pruebas rojas
blue_activities: Pruebas azules
yellow_activities: Pruebas amarillas
green_activities: Pruebas verdes
purple_activities: En cualquier color

unknown_type_how: Se juega como indique tu juego original, o como se acuerde antes de empezar.
type_question: Pregunta
type_question_how: Consulta con tu equipo y da una sola respuesta.
type_pick_one: Elige una
type_pick_one_how: Escoge una opción con tu equipo. Vale la primera respuesta.
type_fact_or_fib: ¿Es verdad?
type_fact_or_fib_how: Decide si la afirmación es cierta.
type_odd_one_out: El intruso
type_odd_one_out_how: Encuentra la opción que sobra. No hace falta decir por qué.
type_line_up: En orden
type_line_up_how: Ordénalo todo como se pide. Un solo intento.
type_ballpark: A ojo
type_ballpark_how: Di un número. Vale si está dentro del margen del dorso.
type_sketch: Dibuja
type_sketch_how: Dibújalo para tu equipo. Sin letras, números, palabras ni gestos.
type_eyes_shut: A ciegas
type_eyes_shut_how: Dibújalo con los ojos cerrados. Sin letras, números ni palabras.
type_one_line: De un trazo
type_one_line_how: Dibújalo sin levantar el lápiz. Sin letras, números ni palabras.
type_shape_it: Modela
type_shape_it_how: Hazlo con plastilina o papel de aluminio. Sin letras ni palabras.
type_unscramble: Anagrama
type_unscramble_how: Reordena las mayúsculas según la pista.
type_mind_the_gaps: Huecos
type_mind_the_gaps_how: Pon una letra en cada hueco según la pista.
type_missing_link: El eslabón
type_missing_link_how: Busca una palabra que vaya antes o después de las tres.
type_word_sense: Diccionario
type_word_sense_how: Decide con tu equipo qué significa la palabra. Vale la primera respuesta.
type_back_to_front: Al revés
type_back_to_front_how: El rival dice la palabra. Alguien de tu equipo la deletrea al revés, sin escribir.
type_act_it: Mímica
type_act_it_how: Represéntalo con gestos. Sin sonidos ni objetos.
type_hum_it: Tararea
type_hum_it_how: Tararea o silba la melodía hasta que tu equipo la adivine. Sin palabras.
type_sound_it_out: Ruidos
type_sound_it_out_how: Siéntate sobre las manos e imita sus sonidos. Sin palabras.
type_who_am_i: ¿Quién soy?
type_who_am_i_how: Habla y muévete como el personaje. No nombres personas ni lugares.

choice_letters: ABCDEFGH
home: META
team: Equipo {number}
board_hint: Sal de la meta en el sentido del reloj. Gana el primer equipo en volver.
spinner_how: El dado. Sujeta un clip sobre el punto con la punta de un lápiz y hazlo girar.
cover_how: La portada. Va delante del mazo.
movers_how: Los peones. Dobla por las líneas discontinuas y pega los extremos blancos.
coins_how: Las monedas. Cada equipo toma las que llevan el número y la forma de su peón.
holder_how: El soporte. Corta por la línea continua, dobla hacia atrás por las discontinuas y pega las pestañas grises por dentro de los lados. Apoya el mazo en el respaldo alto, tras la portada.
holder_several: "Este es el soporte {number} de {total}. Cartas que lleva: {cards}. Usa uno cada vez."
holder_part: "Une primero las partes por sus franjas grises: esta es la fila {row}, columna {column}."
glue: pegar
