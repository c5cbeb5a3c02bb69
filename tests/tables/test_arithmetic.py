"""In a sheet of sums, dates or amounts, the numbers are the point."""

from itertools import product

import pytest

TABLE = [(f"{number} x 7", str(number * 7)) for number in range(1, 8)]
DIVISIONS = [("56 : 7", "8"), ("81 : 9", "9"), ("24 : 6", "4"), ("36 : 3", "12"), ("7 : 2", "3,5")]
FRACTIONS = [("1/2", "0,5"), ("1/4", "0,25"), ("3/4", "0,75"), ("1/5", "0,2"), ("1/8", "0,125")]
UNITS = [("1 km", "1,000 m"), ("2 kg", "2,000 g"), ("3 l", "3,000 ml"), ("5 t", "5,000 kg")]
SHARES = [("25 %", "0,25"), ("50 %", "0,5"), ("10 %", "0,1"), ("75 %", "0,75")]
ROMAN = [(numeral, str(number)) for number, numeral in enumerate(["I", "II", "III", "IV", "V", "VI"], 1)]
SERIES = [("2, 4, 6, ?", "8"), ("1, 1, 2, 3, ?", "5"), ("3, 6, 9, ?", "12"), ("10, 20, 30, ?", "40")]
EQUATIONS = [("2x + 3 = 11", "x = 4"), ("5x = 35", "x = 7"), ("x - 4 = 9", "x = 13")]
TIMES = [("1:00", "one o'clock"), ("2:15", "quarter past two"), ("3:30", "half past three"), ("5:10", "ten past five")]
FEASTS = [("1. Januar", "Neujahr"), ("3. Oktober", "Einheit"), ("6. Dezember", "Nikolaus"), ("1. Mai", "Maifeiertag")]
YEARS = [("1066", "Hastings"), ("1215", "Magna Carta"), ("1666", "The Great Fire"), ("1969", "Moon landing")]
PAIR = ("--map", "1=prompt", "--map", "2=answer")


def typed(form, pairs):
    return "".join(f"{form.format(*pair)}\n" for pair in pairs)


@pytest.mark.parametrize("flags", [(), PAIR])
@pytest.mark.parametrize("pairs", [TABLE, DIVISIONS, FRACTIONS])
def test_an_equals_sign_parts_the_sides(attempt, write, pairs, flags):
    outcome = attempt(write("sums.txt", typed("{} = {}", pairs)), *flags)
    assert (outcome.rules, outcome.values("prompt", "answer")) == ([], pairs)


@pytest.mark.parametrize(
    ("headings", "pairs"),
    [
        *product(["", "Aufgabe;Ergebnis\n", "Calcul;Résultat\n"], [TABLE, DIVISIONS]),
        ("Equation;Solution\n", EQUATIONS),
    ],
)
def test_a_column_of_sums_asks(attempt, write, headings, pairs):
    outcome = attempt(write("sums.csv", headings + typed("{};{}", pairs)))
    assert (outcome.rules, outcome.values("prompt", "answer")) == ([], pairs)


def test_a_decimal_comma_yields_to_a_semicolon(attempt, write):
    assert attempt(write("sums.csv", typed("{};{}", FRACTIONS))).values("prompt", "answer") == FRACTIONS


@pytest.mark.parametrize("pairs", [SERIES, [(f"{asked} = ?", result) for asked, result in DIVISIONS]])
def test_the_first_number_of_a_sum_is_no_running_number(attempt, write, pairs):
    outcome = attempt(write("sums.txt", typed("{}\nAnswer: {}\n", pairs)))
    assert (outcome.rules, outcome.values("prompt", "answer")) == ([], pairs)


def test_a_running_number_before_a_sum_is_taken_off(attempt, write):
    pairs = [(f"{asked} = ?", result) for asked, result in DIVISIONS]
    text = typed("{}/ {}\nAnswer: {}\n", [(number, *pair) for number, pair in enumerate(pairs, 1)])
    assert attempt(write("sums.txt", text)).values("prompt", "answer") == pairs


@pytest.mark.parametrize("pairs", [TIMES, FEASTS])
def test_times_and_dates_stay_whole(attempt, write, pairs):
    outcome = attempt(write("list.txt", typed("{} - {}", pairs)))
    assert outcome.values("prompt", "answer") == outcome.cured().values("prompt", "answer") == pairs


@pytest.mark.parametrize(("sign", "pairs"), [(": ", YEARS), (" = ", ROMAN), (" = ", [pair[::-1] for pair in ROMAN])])
def test_bare_numbers_are_offered_as_one_side(attempt, write, sign, pairs):
    outcome = attempt(write("list.txt", "\n".join(map(sign.join, pairs))))
    assert outcome.rules == ["guessed-columns"]
    assert (outcome.cured(-1).rules, outcome.cured(-1).values("prompt", "answer")) == ([], pairs)


def test_a_column_that_holds_no_results_is_doubted(attempt, write):
    rows = [(asked, str(page)) for page, (asked, _) in enumerate(DIVISIONS[::-1], 40)]
    assert attempt(write("sums.csv", "Sum;Page\n" + typed("{};{}", rows))).rules != []


@pytest.mark.parametrize("gap", ["__", "?", "☐", "…"])
def test_a_comma_after_an_equation_with_a_gap_parts_it(attempt, write, gap):
    pairs = [(f"{number} + {gap} = 9", str(9 - number)) for number in (3, 1, 7, 4)]
    assert attempt(write("sums.txt", typed("{},{}", pairs))).values("prompt", "answer") == pairs


def test_choices_in_one_cell_between_commas(attempt, write):
    rows = [(f"{n} + 3", f"{n + 2}|{n + 3}|{n + 5}", str(n + 3)) for n in (12, 31, 17, 24)]
    outcome = attempt(write("sums.csv", typed("{},{},{}", rows)))
    assert (outcome.rules, outcome.values("prompt", "answer")) == ([], [row[::2] for row in rows])


@pytest.mark.parametrize("numbers", [(1, 7, 3, 12), (30, 25, 20, 15)])
def test_picks_from_a_longer_list_lose_their_numbers(attempt, write, numbers):
    words = ["Dog", "Elephant", "Walrus", "Yak"]
    assert attempt(write("list.txt", typed("{}. {}", zip(numbers, words, strict=True)))).values("text") == words


def test_a_count_of_words_is_no_card(attempt, write):
    outcome = attempt(write("titles.csv", "Title,Words\nTitanic,1\nToy Story,2\nCats,1\nJaws,1\n"))
    assert outcome.values("text") == ["Titanic", "Toy Story", "Cats", "Jaws"]


@pytest.mark.parametrize(
    ("pairs", "mended"),
    [(TABLE[:2], "15"), (list(zip(["tú", "sí", "el perro", "la casa", "el sol"], "abcde", strict=True)), "thou")],
)
def test_a_new_answer_to_a_sum_or_a_term_is_an_edit(write, update, pairs, mended):
    write("sheet.csv", "Question,Answer\n" + typed("{},{}", pairs))
    update()
    write("sheet.csv", "Question,Answer\n" + typed("{},{}", [(pairs[0][0], mended), *pairs[1:]]))
    assert update() == (0, 1, 0, len(pairs) - 1)


@pytest.mark.parametrize("pairs", [UNITS, SHARES])
def test_a_comma_in_every_line_is_named_unless_the_sums_work_out(attempt, write, pairs):
    outcome = attempt(write("sums.txt", typed("{} = {}", pairs)))
    assert (outcome.rules, outcome.values("prompt", "answer")) == (["guessed-columns"], pairs)
    assert outcome.cured().values("prompt", "answer") == pairs


def test_an_equation_and_its_solution_are_not_cut_in_silence(attempt, write):
    pairs = [(f"{number} + x = 9", str(9 - number)) for number in (3, 1, 7, 4)]
    outcome = attempt(write("sums.txt", typed("{},{}", pairs)), *PAIR)
    assert attempt("sums.txt", *PAIR, *outcome.cures()[1]).values("prompt", "answer") == pairs


def test_words_above_sums_are_doubted(attempt, write):
    assert attempt(write("sums.csv", "Details;Values\nAufgabe;Ergebnis\n" + typed("{};{}", TABLE))).rules != []
