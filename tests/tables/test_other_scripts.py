"""Quizzes and word lists in scripts other than Latin."""

import json

import pytest

from tests.tables.test_host_notes import KEYS
from tests.tables.test_leftovers import QUIZ, table

ALPHABETS = ["абвг", "ΑΒΓΔ", "กขคง", "أبجد", "אבגד", "가나다라", "アイウエ", "कखगघ"]
WORDS = [("bridge", "桥"), ("to run", "v. 跑"), ("ice cream", "冰淇淋"), ("cold", "adj. 冷的")]


def lettered(choices, letters):
    return [f"{letter}. {text}" for letter, text in zip(letters, choices, strict=False)]


@pytest.mark.parametrize("letters", ALPHABETS)
def test_choices_lose_their_letters_in_any_script(attempt, write, letters):
    keyed = [(prompt, lettered(each, letters), letters[each.index(answer)]) for prompt, each, answer in QUIZ]
    spelt_out = [{"question": q, "options": each, "answer": each[letters.index(key)]} for q, each, key in keyed]
    for file in (
        write("a.json", json.dumps(spelt_out)),
        write("a.tsv", table(("Question", *"ABCD", "Answer"), *((q, *each, key) for q, each, key in keyed))),
        write("a.txt", "\n\n".join("\n".join([q, *each, f"Answer: {key}"]) for q, each, key in keyed)),
    ):
        assert (attempt(file).values(*KEYS), attempt(file).rules) == (QUIZ, [])


def test_an_initial_is_no_letter_of_a_choice(attempt, write):
    pairs = [(f"Кто написал книгу {n}?", f"Б. {name}") for n, name in enumerate(("Пастернак", "Акунин", "Шоу"))]
    assert attempt(write("a.tsv", table(("Question", "Answer"), *pairs))).values("prompt", "answer") == pairs


@pytest.mark.parametrize("pairs", [WORDS, [("мост", "bridge"), ("бежать", "to run"), ("холодный день", "a cold day")]])
def test_a_word_and_its_meaning_part_where_the_script_changes(attempt, write, pairs):
    outcome = attempt(write("a.txt", "\n".join(map(" ".join, pairs))))
    assert (outcome.values("prompt", "answer"), outcome.rules) == (pairs, ["guessed-columns"])
    assert (outcome.cured().values("text"), outcome.cured(1).rules) == (list(map(" ".join, pairs)), [])


def test_initials_stay_beside_lettered_choices(attempt, write):
    text = "Кто это?\nа) Один\nб) Два\nОтвет: б\n\n" + "".join(f"Кто автор {n}?\nОтвет: Ж. Верн\n\n" for n in range(2))
    assert attempt(write("a.txt", text)).values("answer") == ["Два", "Ж. Верн", "Ж. Верн"]
    writers = ["Г. Уэллс", "Б. Шоу", "Д. Дефо"]
    rows = [(f"А. Чехов читал книгу {n}?", *writers, "Б. Шоу") for n in range(3)]
    outcome = attempt(write("a.tsv", table(("Question", *"ABC", "Answer"), *rows)))
    assert outcome.values(*KEYS)[0] == (rows[0][0], writers, "Б. Шоу")
