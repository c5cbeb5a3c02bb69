"""An update that may not be meant is refused, or gets a warning."""

import pytest
from click.testing import CliRunner

from cranium_cards import edit_cards
from cranium_cards.cli import main
from tests.samples import photo
from tests.tables.updating import (
    BIRD,
    EMMA,
    GOLD,
    HEADINGS,
    OCEAN,
    RIVER,
    TAGGED,
    card,
    numbered_sheet,
    row,
    sheet,
    text,
    updated,
)


def test_a_sheet_that_was_numbered_anew_rewrites_no_card(update):
    def numbered(numbers):
        sheet([[place, *row(number)] for place, number in enumerate(numbers, 1)], ["id", *HEADINGS])

    numbered(range(1, 6))
    update()
    before = text()
    numbered(range(6))
    result = CliRunner().invoke(main, ["import", "sheet.csv", "--out", "set.yaml", "--update"])
    assert (result.exit_code, text()) == (1, before)
    assert "--map id=none" in result.output
    assert update("--map", "id=id", "--dry-run") == (1, 5, 0, 0)
    assert update("--map", "id=none") == (1, 0, 0, 5)
    assert text().startswith(before)


def test_a_row_that_took_the_id_of_a_deleted_one_rewrites_no_card(update):
    numbered_sheet(EMMA, GOLD, OCEAN)
    update()
    before = text()
    numbered_sheet(EMMA, OCEAN)
    result = updated("--retire-missing")
    assert (result.exit_code, text()) == (1, before)
    assert "--map id=none" in result.output
    assert update("--map", "id=none") == (0, 0, 1, 2)


@pytest.mark.parametrize("now", [(EMMA, OCEAN, GOLD), (EMMA, GOLD, ["Who sang Help?", "The Beatles"], OCEAN)])
def test_a_few_rows_that_move_to_other_ids_get_a_warning_and_a_new_id_gets_none(update, now):
    numbered_sheet(EMMA, GOLD, OCEAN)
    update()
    numbered_sheet(*now)
    assert "doubtful-update" in updated("--dry-run").output
    update("--dry-run", "--strict", "--map", "id=id")
    sheet([[1, *EMMA], [2, *GOLD], ["sea", *OCEAN], [4, *GOLD]], ["id", *HEADINGS[:2]])
    assert update("--strict")[:2] == (0, 1)


def test_a_retired_card_does_not_swallow_a_new_question(update):
    sheet([EMMA, ["Which is a mammal?", "Whale"], ["Who wrote Hamlet?", "Shakespeare"]], HEADINGS[:2])
    update()
    sheet([EMMA], HEADINGS[:2])
    update("--retire-missing")
    sheet([EMMA, ["Which is a mammal?", "Bat"]], HEADINGS[:2])
    update("--strict", status=1)
    assert update() == (1, 0, 0, 1)
    assert (card("Whale retired:yes")["answer"], card("mammal retired:no")["answer"]) == ("Whale", "Bat")
    sheet([EMMA, ["Who wrote Macbeth?", "Shakespeare"]], HEADINGS[:2])
    result = updated("--strict")
    assert result.exit_code == 1
    assert "an edit of the retired card" in result.output


def test_a_new_row_that_shifts_every_answer_gets_a_warning(update):
    rows = [[f"Which is number {n}?", f"Emu {n}|Owl {n}|Gull {n}|Crow {n}", n] for n in (1, 2, 3)]
    headings = ["Question", "Choices", "Answer"]
    sheet(rows, headings)
    update("--answers", "from-1")
    sheet([*rows, ["Which is a colour?", "Red|Dog|Cat|Eel", 0]], headings)
    result = updated("--strict")
    assert result.exit_code == 1
    assert "--answers from-1" in result.output
    assert "3 of 3 cards get another answer" in updated("--dry-run", "--answers", "from-0").output
    assert update("--strict", "--ignore", "doubtful-update") == (1, 3, 0, 0)


def test_a_retired_question_that_comes_back_with_another_answer_is_named(update):
    sheet([EMMA, ["Largest planet?", "Saturn"]], HEADINGS[:2])
    update()
    edit_cards("planet", "set.yaml", values={"retired": "yes"}, write=True)
    sheet([EMMA, GOLD, ["Largest planet?", "Jupiter"]], HEADINGS[:2])
    (note,) = [line for line in updated().output.splitlines() if "is retired" in line]
    assert "Jupiter" in note and "Saturn" in note
    assert "is retired" not in updated().output


def test_a_row_copied_with_its_id_does_not_rewrite_the_original(update):
    numbered_sheet(EMMA, GOLD)
    update()
    before = text()
    sheet([[2, *OCEAN], [1, *EMMA], [2, *GOLD]], ["id", *HEADINGS[:2]])
    assert "has the id `2` too" in updated("--retire-missing").output
    assert text() == before


def test_answers_sorted_without_their_questions_get_a_warning(update):
    pairs = [EMMA, GOLD, OCEAN, BIRD, RIVER]
    sheet(pairs, HEADINGS[:2])
    update()
    answers = [answer for _, answer in pairs]
    for moved in (answers[::-1], [*answers[1:], "Amazon"]):
        sheet([[prompt, answer] for (prompt, _), answer in zip(pairs, moved, strict=True)], HEADINGS[:2])
        assert "get the answer of another" in updated("--dry-run").output
    sheet([[prompt, f"{answer}!?"] for prompt, answer in pairs], HEADINGS[:2])
    update("--strict")


def test_a_renamed_column_does_not_take_choices_away_in_silence(rows, update):
    sheet(rows, ["Question", "Answer", "Wrong 1", "Spare", "Category", "Difficulty"])
    result = updated("--dry-run")
    assert "to keep them, give --map Spare=wrong; or if that is meant, --map Spare=none" in result.output
    assert update("--strict", "--map", "Spare=wrong") == (0, 0, 0, 42)
    assert update("--strict", "--map", "Spare=none") == (0, 42, 0, 0)


@pytest.mark.parametrize("has_ids", [True, False])
def test_words_sorted_without_their_translations_get_a_warning(update, has_ids):
    def write_sheet(words):
        rows = [[number, *pair] for number, pair in enumerate(zip(words, ["Hund", "Katze", "Vogel"], strict=True), 1)]
        sheet([row[not has_ids :] for row in rows], ["id", *HEADINGS[:2]][not has_ids :])

    write_sheet(["dog", "cat", "bird"])
    update()
    write_sheet(["bird", "dog", "cat"])
    assert "get the answer of another" in updated("--dry-run").output


QUIZ = [EMMA, GOLD, OCEAN, BIRD, RIVER, ["Who sang Help?", "The Beatles"]]


def test_another_sheet_that_numbers_from_one_rewrites_no_card(update, cures):
    numbered_sheet(*QUIZ[:3])
    update()
    before = text()
    numbered_sheet(*QUIZ[3:])
    assert (updated().exit_code, text()) == (1, before)
    as_new, as_rewritten = cures()
    assert update("--dry-run", "--strict", *as_rewritten) == (0, 3, 0, 0)
    assert update("--strict", *as_new) == (3, 0, 3, 0)


def test_notes_that_a_number_hands_to_another_card_get_a_warning(update):
    numbered_sheet(EMMA, GOLD)
    update()
    numbered_sheet(EMMA, OCEAN)
    assert update("--dry-run", "--strict") == (0, 1, 0, 1)
    edit_cards("Gold", "set.yaml", values={"notes": "Checked"}, write=True)
    assert "keeps its `notes`" in updated("--dry-run").output
    numbered_sheet(EMMA, ["Name what jewellers weigh in carats.", "Gold"])
    assert update("--strict") == (0, 1, 0, 1)


def test_answers_from_another_column_get_a_warning(update, cures):
    rows = [[*pair, ["art", "science"][number % 2]] for number, pair in enumerate(QUIZ)]
    sheet(rows, TAGGED)
    update()
    sheet(rows, ["Question", "Category", "Answer"])
    assert "6 of 6 cards get another answer" in updated("--dry-run").output
    assert update("--strict", *cures()[0]) == (0, 6, 0, 0)


def test_swapped_questions_and_answers_are_refused(update, cures):
    sheet(QUIZ, ["Question", "Answer"])
    update()
    before = text()
    sheet(QUIZ, ["Answer", "Question"])
    assert (updated("--retire-missing").exit_code, text()) == (1, before)
    swapped_back, confirmed = cures()
    assert update("--strict", *swapped_back) == (0, 0, 0, 6)
    assert update(*confirmed) == (6, 0, 6, 0)


def test_the_flags_of_a_weekly_command_silence_neither(update):
    weekly = ("--map", "1=prompt", "--map", "2=answer", "--map", "3=category")
    rows = [[*pair, ["art", "science"][number % 2]] for number, pair in enumerate(QUIZ)]
    sheet(rows, TAGGED)
    update(*weekly)
    before = text()
    sheet([[prompt, category, answer] for prompt, answer, category in rows], ["Question", "Category", "Answer"])
    assert "6 of 6 cards get another answer" in updated("--strict", *weekly).output
    sheet([[answer, prompt, category] for prompt, answer, category in rows], ["Answer", "Question", "Category"])
    assert "the other way round" in updated(*weekly).output and text() == before


def test_retiring_most_of_a_set_gets_a_warning(rows, update):
    sheet(rows[:30])
    assert update("--strict", "--retire-missing", "--dry-run") == (0, 0, 12, 30)
    sheet(rows[:10])
    assert update("--strict") == (0, 0, 32, 10)
    assert "32 of the 42 cards are retired" in updated("--retire-missing").output


@pytest.mark.parametrize(("prompt", "is_named"), [("Who wrote Persuasion?", True), ("Who wrote Ema?", False)])
def test_an_explanation_added_by_hand_may_not_suit_new_words(update, prompt, is_named):
    sheet([EMMA, GOLD], HEADINGS[:2])
    update()
    edit_cards("Emma", "set.yaml", values={"explanation": "In 1815"}, write=True)
    sheet([[prompt, "Austen"], GOLD], HEADINGS[:2])
    assert ("keeps its `explanation`" in updated().output, card("Austen")["explanation"]) == (is_named, "In 1815")


def test_a_sheet_that_lost_its_answers_is_not_offered_as_answers(update, cures):
    sheet([[*pair, "art"] for pair in QUIZ], TAGGED)
    update()
    sheet([[prompt, "art"] for prompt, _ in QUIZ], TAGGED[::2])
    assert ("add one headed Answer" in updated().output, cures()) == (True, [])


def test_a_set_that_is_not_there_is_not_called_updated(run):
    sheet([EMMA], HEADINGS[:2])
    assert "Made the new set set.yaml: 1 added" in updated().output
    assert "did you mean set.yaml?" in run("import", "sheet.csv", "--out", "set", "--update", status=1).stderr


def test_a_card_that_was_added_without_its_id_is_not_written_twice(update):
    numbered_sheet(EMMA, GOLD)
    update()
    numbered_sheet(EMMA, OCEAN)
    update("--map", "id=none")
    before = text()
    assert (updated().exit_code, text()) == (1, before)


@pytest.mark.parametrize("flags", [(), ("--answers", "letter")])
def test_letters_that_slipped_in_a_part_of_the_sheet_get_a_warning(update, flags):
    def lettered(keys):
        sheet([[*row(number)[:4], key] for number, key in enumerate(keys)], ["Question", "A", "B", "C", "Answer"])

    keys = "ABC" * 20
    lettered(keys)
    update()
    lettered("CCA" + keys[3:])
    assert update("--dry-run", "--strict", *flags)[1] == 3
    lettered(keys[:48] + keys[49:] + "A")
    assert "12 of 60 cards get another answer" in updated(*flags).output


@pytest.mark.parametrize("prompts", [["Whose flag is this?"] * 3, ["Which bird?", "Which tower?", "Which dog?"]])
def test_pictures_that_slipped_get_a_warning(write, update, prompts):
    def illustrated(names):
        sheet(zip(prompts, ["Robin", "Eiffel", "Pug"], names, strict=True), [*HEADINGS[:2], "Picture"])

    illustrated([write(f"{name}.png", photo()) for name in "abc"])
    update()
    illustrated(["b.png", "c.png", "a.png"])
    assert "of another, such as" in updated().output


def test_two_rows_for_one_card_that_disagree_get_a_warning(update):
    headings = ["Action", "No speaking"]
    sheet([["Like a cat", ""]], headings)
    update()
    sheet([["Like a cat", ""], ["Like a cat", ""]], headings)
    update("--strict")
    sheet([["Like a cat", ""], ["Like a cat", "x"]], headings)
    assert "differ in `no_speaking`" in updated().output


def test_rows_may_carry_the_ids_that_their_cards_were_given(update):
    sheet(QUIZ, HEADINGS[:2])
    update()
    sheet([[card(answer)["id"], prompt, answer] for prompt, answer in QUIZ], ["id", *HEADINGS[:2]])
    assert update("--strict") == (0, 0, 0, 6)


def test_fuller_words_are_no_other_answer_and_no_other_card(update):
    numbered_sheet(*(["", word] for word in ("Cat", "Gold", "Nile")))
    update("--set", "activity=Sketch")
    edit_cards("Cat", "set.yaml", values={"explanation": "A pet"}, write=True)
    numbered_sheet(*(["", words] for words in ("A cat on a roof", "Panning for gold", "Sailing down the Nile")))
    assert update("--strict", "--set", "activity=Sketch") == (0, 3, 0, 0)
