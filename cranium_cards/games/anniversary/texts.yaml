title: Anniversary
cards: Cards
all_play: ALL PLAY
performer_looks: Performer looks
other_team_looks: Other team looks
nobody_looks: Nobody looks
hint: "Hint:"
red: red
blue: blue
yellow: yellow
green: green
purple: purple
reroll: Reroll

subtitle: Reference sheet, one for each team
footnote: † Our ruling, where the rulebook is silent. The other team checks the answer, unless an activity says that the performer looks.
answers: Answers, by card number
card_number: Card {number}
setup: Get ready
setup_teams: Make two even teams, and put both movers on home. The team with the next birthday starts. The first mover to get round and back home wins.
setup_die: "The die has {die}.†"
setup_coins: "Each team's coins: {coins}.†"
turn: A turn
turn_roll: Roll the die. Its colour picks your activity.
turn_roll_purple: Roll for a colour. On purple, choose one before the card is drawn.†
turn_draw: The other team draws a card and reads out only the activity's name.
turn_coin: Now, before the question, you may spend one coin. It is gone whatever follows.
turn_play: Take the card. You have {seconds} seconds.†
turn_move: Got it? Move to the next space of that colour, or home if none is left. Landing on the other mover gives one more space.
turn_pass: The card goes to the back, and the other team plays.
coins: Coins
coin_reroll: "Reroll: put the card at the back and roll again. No second coin that turn.†"
coin_move: "Number: if you succeed, go that many spaces further after the colour move and any extra space.† It holds after a skip, and pays on an ALL PLAY only if you win it.†"
all_play_rule: Both teams try at once, each with one performer. The first to get it moves; if neither does, nobody moves.† Either way, the team that rolled takes another turn.
all_play_none: This deck has no such activity.
skipping: Skipping
skipping_rule: Not comfortable with an activity, or never heard of the thing to perform? Take the same colour on the next card, for free.
secrets: Keeping answers secret†
secrets_rule: Stand the deck white side forward, behind a cover card. Lay the card in play flat. Only the other team looks underneath, or the performer alone where the activity says so.
secrets_rule_fronts: Stand the deck behind a cover card. The answers are on the answer sheets, by card number. Keep those face down, and cover the lines that you don't need.
red_activities: Red activities
blue_activities: Blue activities
yellow_activities: Yellow activities
green_activities: Green activities
purple_activities: On any colour

unknown_type_how: Play it as your boxed game describes, or agree on a way before you start.
type_question: Question
type_question_how: Talk it over and give one answer.
type_pick_one: Pick One
type_pick_one_how: Agree on one of the choices. Your first answer counts.
type_fact_or_fib: Fact or Fib
type_fact_or_fib_how: Decide whether the statement is true.
type_odd_one_out: Odd One Out
type_odd_one_out_how: Find the choice that doesn't belong. You need not say why.
type_line_up: Line Up
type_line_up_how: Put everything in the order asked for. One try.
type_ballpark: Ballpark
type_ballpark_how: Give one number. It counts if it is in the range on the back.
type_sketch: Sketch
type_sketch_how: Draw it for your team. No letters, numbers, speech or gestures.
type_eyes_shut: Eyes Shut
type_eyes_shut_how: Draw it with your eyes closed. No letters, numbers or speech.
type_one_line: One Line
type_one_line_how: Draw it without lifting the pen. No letters, numbers or speech.
type_shape_it: Shape It
type_shape_it_how: Model it in clay or foil for your team. No letters or speech.
type_unscramble: Unscramble
type_unscramble_how: Rearrange the capital letters to fit the hint.
type_mind_the_gaps: Mind the Gaps
type_mind_the_gaps_how: Fill each gap with one letter to fit the hint.
type_missing_link: Missing Link
type_missing_link_how: Find one word that goes before or after each of the three.
type_word_sense: Word Sense
type_word_sense_how: Agree on what the word means. Your first answer counts.
type_back_to_front: Back to Front
type_back_to_front_how: The other team says the word. One of you spells it backwards, without writing.
type_act_it: Act It
type_act_it_how: Mime it for your team. No sounds and no props.
type_hum_it: Hum It
type_hum_it_how: Hum or whistle the tune until your team names it. No words.
type_sound_it_out: Sound It Out
type_sound_it_out_how: Sit on your hands and make its noises. No words.
type_who_am_i: Who Am I
type_who_am_i_how: Talk and move like this character. Name no person or place.

choice_letters: ABCDEFGH
home: HOME
team: Team {number}
board_hint: Start at home and go clockwise. The first team back wins.
spinner_how: The die. Hold a paper clip on the dot with a pencil's point, and flick it.
cover_how: The cover card. It stands in front of the deck.
movers_how: The movers. Fold on the dashed lines, and glue the white ends together.
coins_how: The coins, a colour for each team.
