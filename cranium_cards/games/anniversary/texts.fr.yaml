title: Anniversary
cards: Cartes
all_play: TOUS
performer_looks: L’artiste regarde
other_team_looks: L’adversaire regarde
nobody_looks: Nul ne regarde
hint: "Indice :"
red: rouge
blue: bleu
yellow: jaune
green: vert
purple: violet
reroll: Relance

subtitle: Aide de jeu, une par équipe
footnote: † Notre choix, là où la règle ne dit rien. Le signe vaut pour la phrase qui précède ou, après un titre, pour toute la section.
answers: Réponses, par numéro de carte
explanations: En savoir plus sur les réponses, pour les cartes marquées …
card_number: Carte {number}
setup: Mise en place
setup_teams: Formez deux équipes équilibrées, chacune avec son pion sur la base. Celle du prochain anniversaire commence, et la première à boucler le tour gagne.
setup_die: Le dé comporte {die}.†
setup_coins: "Jetons par équipe : {coins}.†"
setup_tools: "Pour le matériel : ciseaux, colle, et un crayon et un trombone pour la roue."
turn: Un tour
turn_roll: Lancez le dé. Sa couleur désigne votre défi.
turn_roll_purple: Lancez le dé. Sur violet, choisissez la couleur. Faites-le avant de piocher.†
turn_draw: L’équipe adverse pioche une carte et ne lit que le nom du défi.
turn_coin: Avant la question, vous pouvez jouer un jeton. Il est perdu quoi qu’il arrive.
turn_play: Elle vous donne la carte et lance le minuteur. Vous avez {seconds} s.†
turn_move: Réussi ? Allez à la prochaine case de cette couleur, ou à la base s’il n’y en a plus. Si l’autre pion y est, avancez d’une case de plus. Raté ? Restez sur place.
turn_pass: La carte va derrière le paquet, et l’autre équipe joue.
coins: Jetons
coin_reroll: "Relance : mettez la carte derrière et relancez le dé. Pas de second jeton à ce tour.†"
coin_move: "Nombre : si vous réussissez, avancez d’autant de cases en plus. Tomber ainsi sur l’autre pion donne aussi une case bonus. La couleur et sa case bonus passent d’abord, et dépasser la base fait gagner.† Le jeton reste valable si vous passez, et ne compte sur un TOUS que si vous le gagnez.†"
coin_timing: Chaque nouveau tour permet un jeton, même après un TOUS. N’annoncez un TOUS qu’une fois le jeton joué ou refusé.† Si vous passez sans en avoir joué, vous le pouvez encore.†
all_play_rule: Les deux équipes jouent en même temps, avec un artiste chacune. La première qui trouve avance. Celle qui a lancé le dé rejoue ensuite. La case bonus vaut pour la gagnante ; si personne ne trouve, nul n’avance et la même équipe rejoue.†
all_play_written: Sans artiste (« {nobody_looks} »), chaque équipe écrit une réponse et dit « Fini » ; on regarde ensuite, et la première bonne réponse gagne.†
all_play_none: Ce jeu n’a aucun défi de ce type.
skipping: Passer
skipping_rule: Un défi vous gêne, ou vous ne connaissez pas ce qu’il faut faire deviner ? Prenez la même couleur sur la carte suivante, sans pénalité.
performing: Faire deviner†
performing_rule: "Lisez tout haut ce qui suit « {hint} ». Ce n’est qu’une aide : l’artiste fait deviner ce qui est au dos."
performing_rule_fronts: "Lisez tout haut ce qui suit « {hint} ». Ce n’est qu’une aide : l’artiste fait deviner ce qui est sur la feuille de réponses."
secrets: Cacher les réponses†
secrets_rule: Placez le paquet dans son support, questions devant, derrière le cache. La carte en jeu reste à plat. Seule l’équipe adverse regarde dessous, sauf mention contraire.
secrets_drawing: Piochez derrière le cache en couvrant le dos de la carte avec la main. Donnez-la réponses vers le bas.
secrets_rule_fronts: Placez le paquet dans son support, derrière le cache. Les réponses sont sur leurs feuilles, par numéro de carte. Gardez-les face cachée et masquez les autres lignes. L’équipe adverse regarde, sauf sur un TOUS ou si c’est à l’artiste de le faire.
red_activities: Défis rouges
blue_activities: Défis bleus
yellow_activities: Défis jaunes
green_activities: Défis verts
purple_activities: Sur toute couleur

unknown_type_how: Jouez-le comme dans votre jeu d’origine, ou convenez d’une règle avant de commencer.
type_question: Question
type_question_how: Concertez-vous et donnez une seule réponse.
type_pick_one: Au choix
type_pick_one_how: Choisissez une proposition. La première réponse compte.
type_fact_or_fib: Vrai ou faux
type_fact_or_fib_how: Dites si l’affirmation est vraie.
type_odd_one_out: L’intrus
type_odd_one_out_how: Trouvez l’intrus. Inutile de dire pourquoi.
type_line_up: Dans l’ordre
type_line_up_how: Classez le tout comme demandé. Un seul essai.
type_ballpark: À la louche
type_ballpark_how: Donnez un nombre. Il doit être dans la fourchette au dos.
type_sketch: Croquis
type_sketch_how: Dessine-le pour ton équipe. Ni lettres, ni chiffres, ni mots, ni gestes.
type_eyes_shut: À l’aveugle
type_eyes_shut_how: Dessine-le les yeux fermés. Ni lettres, ni chiffres, ni mots.
type_one_line: D’un trait
type_one_line_how: Dessine-le sans lever le crayon. Ni lettres, ni chiffres, ni mots.
type_shape_it: Modelage
type_shape_it_how: Sculpte-le en pâte à modeler ou en alu. Ni lettres, ni mots.
type_unscramble: Méli-mélo
type_unscramble_how: Remettez les majuscules dans l’ordre d’après l’indice.
type_mind_the_gaps: Mot à trous
type_mind_the_gaps_how: Mettez une lettre par trou d’après l’indice.
type_missing_link: Trait d’union
type_missing_link_how: Trouvez un mot qui va avant ou après chacun des trois.
type_word_sense: Le dico
type_word_sense_how: Dites ce que signifie le mot. La première réponse compte.
type_back_to_front: À l’envers
type_back_to_front_how: L’équipe adverse dit le mot. L’un de vous l’épelle à l’envers, sans écrire.
type_act_it: Mime
type_act_it_how: Mime-le pour ton équipe. Ni bruits, ni accessoires.
type_hum_it: Fredonne
type_hum_it_how: Fredonne ou siffle l’air jusqu’à ce que ton équipe trouve. Sans paroles.
type_sound_it_out: Bruitage
type_sound_it_out_how: Assieds-toi sur tes mains et imite ses bruits. Sans paroles.
type_who_am_i: Qui suis-je ?
type_who_am_i_how: Parle et bouge comme ce personnage. Ne nomme ni personne ni lieu.

choice_letters: ABCDEFGH
home: BASE
team: Équipe {number}
board_hint: Partez de la base dans le sens horaire. La première équipe de retour gagne.
spinner_how: Le dé. Maintenez un trombone sur le point avec la pointe d’un crayon, et faites-le tourner.
cover_how: Le cache. Il se place devant le paquet.
movers_how: Les pions. Pliez sur les pointillés et collez les bouts blancs ensemble.
coins_how: Les jetons. Chaque équipe prend ceux qui ont le numéro et la forme de son pion.
holder_how: Le support. Coupez sur le trait plein, pliez vers l’arrière sur les pointillés et collez les languettes grises à l’intérieur des côtés. Appuyez le paquet contre le dossier, derrière le cache.
holder_several: "Voici le support {number} sur {total}. Nombre de cartes : {cards}. Utilisez-en un à la fois."
holder_part: "Assemblez d’abord les parties par leurs bandes grises : voici la rangée {row}, colonne {column}."
glue: colle
