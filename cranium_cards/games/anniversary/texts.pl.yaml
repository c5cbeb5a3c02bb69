title: Anniversary
cards: Karty
all_play: WSZYSCY
performer_looks: Patrzy wykonawca
other_team_looks: Patrzą rywale
nobody_looks: Nikt nie patrzy
hint: "Trop:"
red: czerwony
blue: niebieski
yellow: żółty
green: zielony
purple: fioletowy
reroll: Przerzut

subtitle: Skrót zasad, po jednym dla drużyny
footnote: † Nasze ustalenie tam, gdzie instrukcja milczy. Znak dotyczy zdania przed nim, a po nagłówku całej sekcji.
answers: Odpowiedzi według numerów kart
explanations: Więcej o odpowiedziach, do kart ze znakiem …
card_number: Karta {number}
setup: Przygotowanie
setup_teams: Utwórzcie dwie możliwie równe drużyny i postawcie pionki na mecie. Zaczyna ta, w której ktoś ma najbliższe urodziny. Wygrywa ta, która pierwsza okrąży planszę.
setup_die: "Na kostce: {die}.†"
setup_coins: "Monety każdej drużyny: {coins}.†"
setup_tools: "Do elementów: nożyczki, klej oraz ołówek i spinacz do ruletki."
turn: Tura
turn_roll: Rzućcie kostką. Kolor wskazuje zadanie.
turn_roll_purple: Rzućcie kostką. Gdy wypadnie fioletowy, wybierzcie kolor. Zróbcie to przed dobraniem karty.†
turn_draw: Rywale dobierają kartę i czytają tylko nazwę zadania.
turn_coin: Teraz, przed pytaniem, możecie wydać jedną monetę. Przepada bez względu na wynik.
turn_play: Rywale podają kartę i włączają minutnik. Macie {seconds} s.†
turn_move: Udało się? Idźcie na następne pole w tym kolorze, a gdy go brak, na metę. Jeśli stoi tam drugi pionek, idźcie o pole dalej. Po porażce stoicie.
turn_pass: Karta trafia na koniec talii i grają rywale.
coins: Monety
coin_reroll: "Przerzut: odłóżcie kartę na koniec i rzućcie ponownie. W tej turze nie ma drugiej monety.†"
coin_move: "Liczba: po sukcesie idziecie o tyle pól dalej. Wejście w ten sposób na drugi pionek też daje dodatkowe pole. Najpierw jest ruch na kolor i jego dodatkowe pole, a minięcie mety też wygrywa.† Moneta działa po zmianie karty, a w zadaniu WSZYSCY tylko wtedy, gdy je wygracie.†"
coin_timing: W każdej nowej turze można wydać monetę, także po zadaniu WSZYSCY. Ogłaszajcie je dopiero po decyzji o monecie.† Kto zmienia kartę przed wydaniem monety, nadal może ją wydać.†
all_play_rule: Obie drużyny grają naraz, każda z jednym wykonawcą. Rusza się ta, która zgadnie pierwsza. Potem znów gra ta, która rzucała. Dodatkowe pole też się liczy; gdy nikt nie zgadnie, pionki stoją, a rzucający i tak grają ponownie.†
all_play_written: Bez wykonawcy („{nobody_looks}”) każda drużyna zapisuje jedną odpowiedź i woła „Gotowe”; dopiero wtedy sprawdzacie, a wygrywa wcześniejsza poprawna.†
all_play_none: W tej talii nie ma takich zadań.
skipping: Zmiana karty
skipping_rule: Zadanie was krępuje albo nie znacie hasła, które macie przekazać? Weźcie bez kary ten sam kolor z następnej karty.
performing: Przekazywanie haseł†
performing_rule: "Przeczytajcie na głos tekst po słowie „{hint}”. To tylko podpowiedź: wykonawca przekazuje hasło z odwrotu."
performing_rule_fronts: "Przeczytajcie na głos tekst po słowie „{hint}”. To tylko podpowiedź: wykonawca przekazuje hasło z arkusza odpowiedzi."
secrets: Ukrywanie odpowiedzi†
secrets_rule: Wstawcie talię do stojaka za okładką, pytaniami do przodu. Karta w grze leży płasko. Pod spód zaglądają tylko rywale, chyba że karta mówi inaczej.
secrets_drawing: Dobierajcie kartę zza okładki, zasłaniając dłonią jej tył. Podawajcie ją odpowiedziami w dół.
secrets_rule_fronts: Wstawcie talię do stojaka za okładką. Odpowiedzi są na arkuszach, według numerów kart. Trzymajcie je zakryte i zasłaniajcie zbędne wiersze. Patrzą rywale, chyba że grają WSZYSCY albo patrzy wykonawca.
red_activities: Zadania czerwone
blue_activities: Zadania niebieskie
yellow_activities: Zadania żółte
green_activities: Zadania zielone
purple_activities: W każdym kolorze

unknown_type_how: Grajcie tak jak w oryginalnej grze albo ustalcie zasady przed startem.
type_question: Pytanie
type_question_how: Naradźcie się i podajcie jedną odpowiedź.
type_pick_one: Wybór
type_pick_one_how: Wskażcie jedną z opcji. Liczy się pierwsza odpowiedź.
type_fact_or_fib: Prawda?
type_fact_or_fib_how: Zdecydujcie, czy to prawda.
type_odd_one_out: Intruz
type_odd_one_out_how: Znajdźcie to, co nie pasuje. Nie musicie mówić dlaczego.
type_line_up: Po kolei
type_line_up_how: Ułóżcie wszystko w podanym porządku. Jedna próba.
type_ballpark: Na oko
type_ballpark_how: Podajcie jedną liczbę. Musi mieścić się w zakresie z odwrotu.
type_sketch: Rysunek
type_sketch_how: Narysuj to swojej drużynie. Bez liter, cyfr, słów i gestów.
type_eyes_shut: Na ślepo
type_eyes_shut_how: Narysuj to z zamkniętymi oczami. Bez liter, cyfr i słów.
type_one_line: Jedną linią
type_one_line_how: Narysuj to bez odrywania długopisu. Bez liter, cyfr i słów.
type_shape_it: Lepienie
type_shape_it_how: Ulep to z plasteliny lub folii. Bez liter i słów.
type_unscramble: Anagram
type_unscramble_how: Przestawcie wielkie litery zgodnie z podpowiedzią.
type_mind_the_gaps: Luki
type_mind_the_gaps_how: Wstawcie w każdą lukę jedną literę zgodnie z podpowiedzią.
type_missing_link: Ogniwo
type_missing_link_how: Znajdźcie słowo, które pasuje przed każdym z trzech lub po nim.
type_word_sense: Słownik
type_word_sense_how: Ustalcie, co znaczy to słowo. Liczy się pierwsza odpowiedź.
type_back_to_front: Wspak
type_back_to_front_how: Rywale podają słowo. Jedno z was literuje je od końca, bez pisania.
type_act_it: Kalambury
type_act_it_how: Pokaż to swojej drużynie. Bez dźwięków i rekwizytów.
type_hum_it: Zanuć to
type_hum_it_how: Nuć lub gwiżdż melodię, aż drużyna ją rozpozna. Bez słów.
type_sound_it_out: Odgłosy
type_sound_it_out_how: Usiądź na dłoniach i naśladuj odgłosy. Bez słów.
type_who_am_i: Kim jestem?
type_who_am_i_how: Mów i ruszaj się jak ta postać. Nie wymieniaj osób ani miejsc.

choice_letters: ABCDEFGH
home: META
team: Drużyna {number}
board_hint: Ruszajcie z mety zgodnie z ruchem wskazówek zegara. Kto wróci pierwszy, wygrywa.
spinner_how: Kostka. Przytrzymaj spinacz na kropce czubkiem ołówka i pstryknij go.
cover_how: Okładka. Stoi przed talią.
movers_how: Pionki. Zegnij wzdłuż linii przerywanych i sklej białe końce.
coins_how: Monety. Każda drużyna bierze te z numerem i kształtem swojego pionka.
holder_how: Stojak. Wytnij wzdłuż linii ciągłej, zegnij do tyłu wzdłuż przerywanych i przyklej szare zakładki od środka do boków. Oprzyj talię o wysoką ściankę, za okładką.
holder_several: "To stojak {number} z {total}. Liczba kart: {cards}. Grajcie z jednego naraz."
holder_part: "Najpierw sklej części szarymi paskami: to rząd {row}, kolumna {column}."
glue: klej
