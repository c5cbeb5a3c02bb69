title: Anniversary
cards: Carte
all_play: TUTTI
performer_looks: Guarda l’artista
other_team_looks: Guardano i rivali
nobody_looks: Nessuno guarda
hint: "Indizio:"
red: rosso
blue: blu
yellow: giallo
green: verde
purple: viola
reroll: Rilancio

subtitle: Scheda delle regole, una per squadra
footnote: † Scelta nostra, dove il regolamento tace. Il segno vale per la frase che lo precede o, dopo un titolo, per tutta la sezione.
answers: Risposte, per numero di carta
explanations: Qualcosa in più sulle risposte, per le carte con il segno …
card_number: Carta {number}
setup: Preparazione
setup_teams: Formate due squadre equilibrate, ognuna con la pedina sulla base. Inizia quella del prossimo compleanno, e vince la prima che completa il giro.
setup_die: Il dado ha {die}.†
setup_coins: "Gettoni per squadra: {coins}.†"
setup_tools: "Per i pezzi: forbici, colla, e una matita e una graffetta per la ruota."
turn: Un turno
turn_roll: Tirate il dado. Il colore decide la prova.
turn_roll_purple: Tirate il dado. Con il viola scegliete il colore. Fatelo prima che si peschi.†
turn_draw: I rivali pescano una carta e leggono solo il nome della prova.
turn_coin: Ora, prima della domanda, potete spendere un gettone. È perso comunque vada.
turn_play: I rivali vi danno la carta e avviano il timer. Avete {seconds} s.†
turn_move: Ce l’avete fatta? Andate alla prossima casella di quel colore, o alla base se non ce ne sono più. Se c’è l’altra pedina, avanzate di una in più. Se sbagliate, restate fermi.
turn_pass: La carta va in fondo al mazzo e tocca ai rivali.
coins: Gettoni
coin_reroll: "Rilancio: mettete la carta in fondo e tirate di nuovo. Niente secondo gettone in quel turno.†"
coin_move: "Numero: se riuscite, avanzate di altrettante caselle in più. Finire così sull’altra pedina dà anch’esso una casella extra. Prima viene la mossa del colore con la sua casella extra, e si vince anche superando la base.† Il gettone resta valido se cambiate carta, e in un TUTTI conta solo se vincete.†"
coin_timing: Ogni nuovo turno permette un gettone, anche dopo un TUTTI. Annunciate un TUTTI solo dopo la scelta sul gettone.† Se cambiate carta senza averlo speso, potete ancora farlo.†
all_play_rule: Le due squadre giocano insieme, con un artista ciascuna. Avanza la prima che indovina. Poi gioca di nuovo chi ha tirato. La casella extra vale per chi vince; se nessuno indovina, nessuno avanza e rigioca comunque chi ha tirato.†
all_play_written: Senza artista («{nobody_looks}»), ogni squadra scrive una risposta e avvisa quando ha finito; solo allora si guarda, e vince la prima giusta.†
all_play_none: Questo mazzo non ha prove del genere.
skipping: Cambiare carta
skipping_rule: Una prova vi mette a disagio, o non conoscete ciò che dovete far indovinare? Prendete gratis lo stesso colore della carta successiva.
performing: Far indovinare†
performing_rule: "Leggete ad alta voce ciò che segue «{hint}». È solo un aiuto: l’artista fa indovinare ciò che è sul retro."
performing_rule_fronts: "Leggete ad alta voce ciò che segue «{hint}». È solo un aiuto: l’artista fa indovinare ciò che è sul foglio delle risposte."
secrets: Risposte segrete†
secrets_rule: Mettete il mazzo nel supporto, dietro la copertina, con le domande davanti. La carta in gioco resta sul tavolo. Solo i rivali guardano sotto, se la carta non dice altro.
secrets_drawing: Pescate dietro la copertina coprendo il retro della carta con la mano. Passatela con le risposte in giù.
secrets_rule_fronts: Mettete il mazzo nel supporto, dietro la copertina. Le risposte sono sui loro fogli, per numero di carta. Teneteli a faccia in giù e coprite le altre righe. Guardano i rivali, tranne in un TUTTI o quando guarda l’artista.
red_activities: Prove rosse
blue_activities: Prove blu
yellow_activities: Prove gialle
green_activities: Prove verdi
purple_activities: Su ogni colore

unknown_type_how: Giocatela come nel vostro gioco originale, o accordatevi prima di iniziare.
type_question: Domanda
type_question_how: Consultatevi e date una sola risposta.
type_pick_one: A scelta
type_pick_one_how: Scegliete una delle opzioni. Vale la prima risposta.
type_fact_or_fib: Vero o falso
type_fact_or_fib_how: Decidete se l’affermazione è vera.
type_odd_one_out: L’intruso
type_odd_one_out_how: Trovate l’opzione che non c’entra. Non serve dire perché.
type_line_up: In fila
type_line_up_how: Mettete tutto nell’ordine richiesto. Un solo tentativo.
type_ballpark: A occhio
type_ballpark_how: Dite un numero. Vale se rientra nell’intervallo sul retro.
type_sketch: Disegna
type_sketch_how: Disegnalo per la tua squadra. Niente lettere, numeri, parole o gesti.
type_eyes_shut: Alla cieca
type_eyes_shut_how: Disegnalo a occhi chiusi. Niente lettere, numeri o parole.
type_one_line: Un solo tratto
type_one_line_how: Disegnalo senza staccare la penna. Niente lettere, numeri o parole.
type_shape_it: Modella
type_shape_it_how: Fallo con plastilina o stagnola. Niente lettere o parole.
type_unscramble: Anagramma
type_unscramble_how: Riordinate le maiuscole seguendo l’indizio.
type_mind_the_gaps: Tappabuchi
type_mind_the_gaps_how: Mettete una lettera in ogni spazio seguendo l’indizio.
type_missing_link: Parola ponte
type_missing_link_how: Trovate una parola che vada prima o dopo ognuna delle tre.
type_word_sense: Dizionario
type_word_sense_how: Decidete che cosa significa la parola. Vale la prima risposta.
type_back_to_front: Al contrario
type_back_to_front_how: I rivali dicono la parola. Uno di voi ne dice le lettere al contrario, senza scrivere.
type_act_it: Mimo
type_act_it_how: Mimalo per la tua squadra. Niente suoni né oggetti.
type_hum_it: Motivetto
type_hum_it_how: Canticchia o fischia il motivo finché la squadra indovina. Niente parole.
type_sound_it_out: Rumori
type_sound_it_out_how: Siediti sulle mani e imitane i suoni. Niente parole.
type_who_am_i: Chi sono?
type_who_am_i_how: Parla e muoviti come il personaggio. Non nominare persone o luoghi.

choice_letters: ABCDEFGH
home: BASE
team: Squadra {number}
board_hint: Partite dalla base in senso orario. Vince la prima squadra che torna.
spinner_how: Il dado. Tieni una graffetta sul punto con la punta di una matita e falla girare.
cover_how: La copertina. Sta davanti al mazzo.
movers_how: Le pedine. Piega lungo le linee tratteggiate e incolla tra loro le estremità bianche.
coins_how: I gettoni. Ogni squadra prende quelli con il numero e la forma della sua pedina.
holder_how: Il supporto. Taglia lungo la linea continua, piega all’indietro lungo quelle tratteggiate e incolla le linguette grigie dentro i fianchi. Appoggia il mazzo allo schienale, dietro la copertina.
holder_several: "Questo è il supporto {number} di {total}. Numero di carte: {cards}. Usatene uno alla volta."
holder_part: "Prima unisci le parti sulle strisce grigie: questa è la riga {row}, colonna {column}."
glue: colla
