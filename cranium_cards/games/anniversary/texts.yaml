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
footnote: † Our ruling, where the rulebook is silent. The mark applies to the sentence before it, or after a heading to the whole section.
answers: Answers, by card number
explanations: More about the answers, for the cards marked …
card_number: Card {number}
setup: Get ready
setup_teams: Make two teams, as even as you can. Each puts its mover on home. The team with the next birthday starts, and the first to get round and back home wins.
setup_die: "The die has {die}.†"
setup_coins: "Each team's coins: {coins}.†"
setup_tools: "For the pieces: scissors, glue, and a pencil and a paper clip to spin the die."
turn: A turn
turn_roll: Roll the die. Its colour picks your activity.
turn_roll_purple: Roll for a colour. On purple, choose any. Do so before the card is drawn.†
turn_draw: The other team draws a card and reads out only the activity's name.
turn_coin: Now, before the question, you may spend one coin. It is gone whatever follows.
turn_play: They hand over the card and start the timer. You have {seconds} seconds.†
turn_move: Got it? Move to the next space of that colour, or home if none is left. Landing on the other mover gives one more space. If you fail, stay.
turn_pass: The card goes to the back, and the other team plays.
coins: Coins
coin_reroll: "Reroll: put the card at the back and roll again. No second coin that turn.†"
coin_move: "Number: if you succeed, go that many spaces further. Landing on the other mover that way gives one more space too. The colour move and its extra space come first, and passing home wins.† The coin holds after a skip, and pays on an ALL PLAY only if you win it.†"
coin_timing: Every new turn allows a coin, also after an ALL PLAY. Announce an ALL PLAY only once the coin is spent or passed.† If you skip before spending one, you still may.†
all_play_rule: Both teams try at once, each with one performer. The first to get it moves. The team that rolled then takes another turn. The winner gets any extra space; if neither wins, nobody moves and the roller still goes again.†
all_play_written: 'With no performer ("{nobody_looks}"), each team writes one answer and calls out when done; only then look, and the earlier right answer wins.†'
all_play_none: This deck has no such activity.
skipping: Skipping
skipping_rule: Not comfortable with an activity, or don't know the thing that you must give clues for? Take the same colour on the next card, for free.
performing: Performing†
performing_rule: 'Read the "{hint}" on the front aloud. It is only a hint: the performer does what is on the back.'
performing_rule_fronts: 'Read the "{hint}" on the card aloud. It is only a hint: the performer does what is on the answer sheet.'
secrets: Keeping answers secret†
secrets_rule: Stand the deck in its holder, questions forward, behind the cover card. The card in play lies flat. Only the other team looks underneath, unless the card says otherwise.
secrets_drawing: To draw, lift the card behind the cover with your palm over its back. Hand it over with its answers down.
secrets_rule_fronts: Stand the deck in its holder, behind the cover card. The answers are on the answer sheets, by card number. Keep those face down, and cover the lines that you don't need. The other team looks, except in an ALL PLAY or where the performer does.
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
coins_how: The coins. Each team takes those with its mover's number and shape.
holder_how: The holder. Cut on the solid line, fold back on the dashed lines, and glue the grey tabs inside the sides. Lean the deck on the tall back, behind the cover card.
holder_several: This is holder {number} of {total}, for {cards} cards. Play from one at a time.
holder_part: "First join its parts on their grey strips: this is row {row}, column {column}."
glue: glue
