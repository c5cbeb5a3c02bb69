import os
import random
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cranium_cards.cards import idea
from cranium_cards.cards.duplicates import without_duplicates
from cranium_cards.cards.idea import Idea
from cranium_cards.decks.building import load_deck
from cranium_cards.decks.deck import Order, Use
from cranium_cards.dedupe.near.judge import Judge
from cranium_cards.dedupe.near.search import near_links
from cranium_cards.dedupe.pairs import near_pairs
from cranium_cards.progress import silent


def reasons(*texts, language=""):
    """A text is a phrase, or `question > answer`."""
    ideas = sorted(Idea(*reversed(text.split(" > "))) for text in texts)
    return [link.reason for link in near_links(ideas, language, silent)]


def pairs_in(name, seed=0):
    deck = load_deck(name, Order(Use.TABLE))
    game, pool = deck.game, deck.pool
    cards, _ = without_duplicates(pool.cards)
    random.Random(seed).shuffle(cards)
    return [(first.text, second.text, reason) for first, second, reason in near_pairs(game, pool, cards, silent)]


@pytest.mark.parametrize(
    ("first", "second", "reason"),
    [
        ("Walking the dog", "Walk a dog", idea.FORM),
        ("Cat", "Cats", idea.FORM),
        ("Juggle", "Juggling", idea.FORM),
        ("Brushing your teeth", "Brushing teeth", idea.FORM),
        ("Giraffe", "Girafe", idea.TYPO),
        ("Elephant", "Elefant", idea.TYPO),
        ("Riding a bicycle", "Riding a bicylce", idea.TYPO),
        ("Riding a horse", "Ridng a horse", idea.TYPO),
        ("Piñata", "Pinata", idea.TYPO),
        ("Łódź podwodna", "Lodz podwodna", idea.TYPO),
        ("Œuf à la coque", "Oeuf a la coque", idea.TYPO),
        ("Крокодил", "Кракодил", idea.TYPO),
        ("Rock & roll", "Rock and roll", idea.SAME_SECRET),
        ("Promener le chien", "Promener son chien", idea.FORM),
        ("Snow man", "Snowman", idea.SPACING),
        ("Salt and pepper", "Pepper and salt", idea.ORDER),
        ("Den Hund ausführen", "Einen Hund ausführen", idea.FORM),
        ("Велосипед", "Велосепед", idea.TYPO),
        ("Червона машина", "Червоні машини", idea.FORM),
        ("在公园里遛狗", "遛狗在公园里", idea.ORDER),
        ("พาสุนัขไปเดินเล่น", "พาสุนขไปเดินเล่น", idea.TYPO),
    ],
)
def test_near_phrases(first, second, reason):
    assert reasons(first, second) == [reason]


@pytest.mark.parametrize(
    "texts",
    [
        ("Walking the dog", "Waking the dog", "Walking the cat", "Dog"),
        ("C++", "C#", "C"),
        ("1.5 litres", "15 litres"),
        ("Henry VII", "Henry VIII"),
        ("Vitamin A", "Vitamin", "Vitamin C"),
        ("Painter", "Printer", "Pointer"),
        ("Box", "Boxing", "Hopping", "Hoping"),
        ("Dessert", "Desert", "Dinner", "Diner"),
        ("Poisson", "Poison", "Perro", "Pero"),
        ("Terminal", "The Terminator"),
        ("Turning on the light", "Turning off the light"),
        ("Mime it as a very tired horse would", "Mime it as a very tired mouse would"),
        ("Кішка", "Кишка", "Мишка", "Миска", "Банк", "Банка"),
        ("打篮球", "打排球", "牛奶", "奶牛"),
    ],
)
def test_distinct_phrases(texts):
    assert reasons(*texts) == []


def test_another_gender_is_another_word():
    assert reasons("Puerto", "Puerta", "Naranja", "Naranjo", language="es") == []


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Which planet has the tallest volcano? > Mars", "Which planet has the tallest volcanno? > Mars"),
        ("Who painted The Night Watch? > Rembrandt", "The Night Watch is by which Dutch painter? > Rembrandt van Rijn"),
        ("Who composed Swan Lake? > Tchaikovsky", "Who composed Swan Lake? > Chaikovsky"),
        ("How many hearts has an octopus? > Three", "An octopus has how many hearts? > 3"),
        ("Bats are blind. > Fib: they see well", "Are bats blind? > No"),
        ("Wie heißt die Hauptstadt von Peru? > Lima", "Welche Stadt ist die Hauptstadt von Peru? > Lima"),
        ("Кто написал «Войну и мир»? > Лев Толстой", "Кто автор романа «Война и мир»? > Толстой"),
        ("Яка столиця Перу? > Ліма", "Яке місто є столицею Перу? > Ліма"),
        ("秘鲁的首都是哪里？ > 利马", "哪个城市是秘鲁的首都？ > 利马"),
        ("เมืองหลวงของเปรูคืออะไร > ลิมา", "เปรูมีเมืองหลวงชื่ออะไร > ลิมา"),
    ],
)
def test_one_fact_asked_twice(first, second):
    assert len(reasons(first, second)) == 1


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Which of these is a fruit? > Fig", "Which of these is a fruit? > Plum"),
        ("On which continent is Iran? > Asia", "On which continent is Iraq? > Asia"),
        ("Who won the village cup in 1990? > Ashby", "Who won the village cup in 1991? > Ashby"),
        ("Who was the first keeper of Skerry Light? > Ann", "Who was the last keeper of Skerry Light? > Ann"),
        ("Which of these birds can fly? > Kiwi", "Which of these birds can NOT fly? > Kiwi"),
        ("How many legs has an ant? > 6", "How many legs has a wasp? > 6"),
        ("Owls hunt at night. > True", "Foxes hunt at night. > True"),
        ("Who wrote Emma? > Jane Austen", "Who wrote Persuasion? > Jane Austen"),
        ("What is 2 + 6? > 8", "What is 2 × 4? > 8"),
        ("秘鲁在哪个大洲？ > 南美洲", "智利在哪个大洲？ > 南美洲"),
    ],
)
def test_questions_that_only_look_alike(first, second):
    assert reasons(first, second) == []


def test_a_secret_is_compared_without_its_hint(write):
    name = write(
        "set.yaml",
        """
        kind: activity
        cards:
          - {color: blue, activity: Sketch, prompt: A bird, answer: Flamingo}
          - {color: green, activity: Act It, prompt: Stands about, answer: A flamingo}
          - {color: green, activity: Act It, prompt: A bird, answer: Heron}
          - {color: red, prompt: "Which bird eats upside down?", answer: Flamingo}
        """,
    )
    assert pairs_in(name) == [("Stands about → A flamingo", "A bird → Flamingo", idea.TWO_ACTIVITIES)]


@pytest.mark.parametrize("deck", ["party", "anniversary"])
def test_the_starter_decks_repeat_nothing(deck):
    assert pairs_in(deck) == []


def test_neither_order_nor_hash_seed_matters(write):
    cards = "".join(f"  - {'the ' * count}red kite\n" for count in range(30))
    name = write("set.yaml", f"kind: cranium\ncards:\n{cards}  - Red kites\n  - Kite, red\n")
    assert pairs_in(name, seed=1) == pairs_in(name, seed=2) != []
    command = [sys.executable, "-m", "cranium_cards", "dedupe", name]
    outputs = {subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": seed}) for seed in "12"}
    assert len(outputs) == 1


def test_a_crowd_is_not_compared_pair_by_pair(monkeypatch):
    calls, verdict = [], Judge.verdict
    monkeypatch.setattr(Judge, "verdict", lambda *arguments: calls.append(1) or verdict(*arguments))
    crowd = [f"Locker {number} is painted green. > True" for number in range(1000)]
    assert reasons(*crowd, "Locker 500 is paintd green. > True") == [idea.TYPO]
    assert len(calls) < 50 * len(crowd)


@given(st.lists(st.builds(Idea, st.text(), st.text()), max_size=6), st.sampled_from(["", "fr", "zh-tw", "ё"]))
def test_any_text_can_be_searched(ideas, language):
    links = near_links(sorted(ideas * 2), language, silent)
    assert all(first < second for first, second, _ in links)
    assert len(links) >= len(set(ideas))
