"""With the real model. Without it these skip, unless REQUIRE_MODEL is set."""

import json
import os
import random
import shutil
import sys
from itertools import product
from pathlib import Path

import pytest

from cranium_cards.cards import idea
from cranium_cards.cards.idea import Idea
from cranium_cards.dedupe.model import NAME, SentenceModel, _downloaded
from cranium_cards.dedupe.near.search import near_links
from cranium_cards.problems import InputError
from cranium_cards.progress import silent
from tests.processes import cranium_cards

REWORDED = [
    ("Which bird is the fastest runner?", "What bird can sprint more quickly than any other?", "Ostrich"),
    (
        "What do bees gather from flowers to make honey?",
        "Honey is made from which sweet liquid that bees collect?",
        "Nectar",
    ),
    ("Which instrument measures air pressure?", "What device tells you the atmospheric pressure?", "A barometer"),
    (
        "Who found penicillin?",
        "Back from his holiday in 1928, this Scottish doctor noticed mould on a dish, and so discovered penicillin.",
        "Alexander Fleming",
    ),
]
LOOK_ALIKES = {
    "name": ("What currency is used in Austria?", "What currency is used in Germany?", "The euro"),
    "year": (
        "Who won the football World Cup in 1958?",
        "Which country was the winner of the 1962 football World Cup?",
        "Brazil",
    ),
    "negation": ("Which of these birds can swim?", "Which of these birds is not able to swim?", "The duck"),
    "opposite": ("In which city was Kant born?", "Which was the city where Kant died?", "Königsberg"),
    "choices": ("What is true of the diet of owls?", "Which statement about what owls eat is true?", "All of these"),
}
GERMAN = [
    ("Welches Tier ist auf der Flagge von Wales zu sehen?", "Drache"),
    ("Welches Wesen tötet Siegfried in der Sage?", "Drache"),
]


@pytest.fixture(scope="module")
def model():
    try:
        return SentenceModel()
    except InputError as error:
        (pytest.fail if os.environ.get("REQUIRE_MODEL") else pytest.skip)(str(error))


@pytest.fixture
def model_copy(model):
    return Path(shutil.copytree(_downloaded(), "model", ignore=shutil.ignore_patterns("model.onnx")))


def cards_of(*pairs):
    return [(question, answer) for *questions, answer in pairs for question in questions]


def quiz(cards):
    lines = (json.dumps({"color": "red", "prompt": question, "answer": answer}) for question, answer in cards)
    return "kind: activity\ncards:\n" + "".join(f"  - {line}\n" for line in lines)


def reasons(cards, model, progress=silent):
    ideas = sorted(Idea(answer, question) for question, answer in cards)
    return [link.reason for link in near_links(ideas, "", progress, model)]


def texts(document):
    return sorted(sorted(card["text"] for card in group["cards"]) for group in document["groups"])


@pytest.mark.parametrize("pair", REWORDED)
def test_the_model_finds_what_words_miss_if_the_answers_agree(model, pair):
    assert reasons(cards_of(pair), None) == []
    assert reasons(cards_of(pair), model) == [idea.SAME_MEANING]
    assert reasons([(pair[0], pair[2]), (pair[1], "Granite")], model) == []


@pytest.mark.parametrize("pair", LOOK_ALIKES.values(), ids=LOOK_ALIKES)
def test_a_difference_that_the_model_overlooks_keeps_questions_apart(model, pair, monkeypatch):
    monkeypatch.setattr(model, "closeness", lambda first, second: 1)
    assert reasons(cards_of(pair), model) == []


def test_two_facts_with_one_answer_stay_apart(model):
    assert reasons(cards_of(("Which planet is red?", "Who was the Roman god of war?", "Mars")), model) == []


def test_what_words_find_keeps_its_reason(model):
    cards = cards_of(("What is the capital of Peru?", "Name the capital of Peru.", "Lima"))
    assert reasons(cards, model) == reasons(cards, None) != []


def test_the_order_of_cards_makes_no_difference(model, write, run_json):
    cards = cards_of(*REWORDED, *LOOK_ALIKES.values())
    found = []
    for seed in range(3):
        random.Random(seed).shuffle(cards)
        found.append(texts(run_json("dedupe", "--meaning", write("set.yaml", quiz(cards)))))
    assert found[0] == found[1] == found[2]
    assert len(found[0]) == len(REWORDED)


def totals(cards, model):
    seen = {}
    reasons(cards, model, lambda label, done, total: seen.update({label: total}))
    return seen


def test_only_questions_with_a_candidate_are_read(model):
    cards = [*cards_of(REWORDED[0]), ("Who painted the Night Watch?", "Rembrandt")]
    assert totals(cards, model)["Reading for meaning"] == 1


def test_a_crowd_with_one_answer_is_not_compared_pair_by_pair(model):
    words = ["".join(letters) for letters in product("bdgk", "aeiou", "lmnr", "aeiou")]
    chance = random.Random(1)
    cards = [("The {} is a {} of the {}.".format(*chance.sample(words, 3)), "True") for _ in range(1000)]
    assert totals(cards, model)["Choosing pairs"] < 20 * len(cards)


def test_a_very_long_question_is_cut_to_what_the_model_takes(model):
    assert model.closeness("Why? " * 400, "Why? " * 400 + "Because of the weather.") == pytest.approx(1)


def test_a_question_without_a_word_is_close_to_nothing(model):
    assert 0 < model.closeness("\u200b", "Which bird is the fastest runner?") < 0.5


@pytest.mark.parametrize(
    "others",
    [
        GERMAN,
        [("Яка тварина живе в Австралії?", "Кенгуру"), ("Хто носить дитинча у сумці?", "Кенгуру")],
        [("Vilket djur kallas skogens konung?", "Älg"), ("Vilket djur orsakar flest olyckor?", "Älg")],
    ],
)
@pytest.mark.parametrize("english", [[], REWORDED])
def test_other_languages_are_passed_over_with_a_word(model, write, run, others, english):
    result = run("dedupe", "--meaning", write("set.yaml", quiz([*others, *cards_of(*english)])), "--format", "json")
    assert "passed over 2 questions" in result.stderr
    assert len(json.loads(result.stdout)["groups"]) == len(english)


def test_an_english_set_is_read_beside_a_german_one(model, write, run):
    write("de.yaml", quiz(GERMAN) + "language: de\n")
    write("en.yaml", quiz(cards_of(REWORDED[0])))
    result = run("dedupe", "--meaning", ".")
    assert idea.SAME_MEANING in result.stdout
    assert "passed over 2 questions" in result.stderr


def test_a_model_in_a_folder_reads_other_languages_if_it_has_their_words(model_copy, write, run):
    name = write("set.yaml", quiz([*GERMAN, *cards_of(*REWORDED)]))
    result = run("dedupe", "--model", model_copy, name)
    assert (result.stdout.count(idea.SAME_MEANING), "passed over 2 questions" in result.stderr) == (len(REWORDED), True)

    tokenizer = model_copy / "tokenizer.json"
    tokenizer.write_bytes(tokenizer.read_bytes().replace(b'"[unused7]"', b'"pregunta"'))
    result = run("dedupe", "--model", model_copy, name)
    assert (result.stdout.count(idea.SAME_MEANING), "passed over" in result.stderr) == (len(REWORDED), False)


def test_one_token_for_a_whole_unknown_script_is_no_knowledge_of_it(model_copy):
    tokenizer = model_copy / "tokenizer.json"
    text = tokenizer.read_text(encoding="utf-8")
    assert '"##п"' in text
    tokenizer.write_text(text.replace('"##п"', '"[unused]"'), encoding="utf-8")
    assert SentenceModel(model_copy).is_english_only


def test_a_model_to_which_all_texts_are_alike_must_see_more_of_it(model, monkeypatch):
    distance_of = SentenceModel._distance_of
    monkeypatch.setattr(SentenceModel, "_distance_of", lambda *arguments: distance_of(*arguments) / 4)
    cards = cards_of(REWORDED[0], ("Which planet is red?", "Who was the god of war?", "Mars"))
    assert reasons(cards, SentenceModel()) == [idea.SAME_MEANING]


@pytest.fixture
def credulous(model, monkeypatch):
    """It reads every language, and takes any two questions for the same."""
    monkeypatch.setattr(model, "is_english_only", False)
    monkeypatch.setattr(model, "closeness", lambda first, second: 1)
    return model


@pytest.mark.parametrize(
    "pair",
    [
        ("日本の最南端の島がある都道府県は？", "日本の最東端の島がある都道府県は？", "東京都"),
        ("小说《孔乙己》的作者是谁？", "谁写了《狂人日记》？", "鲁迅"),
        ("Welcher Fluss fließt durch Köln?", "An welchem Strom liegt Basel?", "Rhein"),
        ("Kto namalował „Stańczyka”?", "Czyim dziełem jest obraz „Rejtan”?", "Jan Matejko"),
    ],
)
def test_an_opposite_or_another_name_keeps_questions_apart_in_any_language(credulous, pair):
    assert reasons(cards_of(pair), credulous) == []


def test_german_nouns_are_no_rival_names(credulous):
    pair = ("Welches Hormon senkt den Blutzucker?", "Mit welchem Botenstoff fallen die Zuckerwerte?", "Insulin")
    assert reasons(cards_of(pair), credulous) == [idea.SAME_MEANING]


def test_a_pair_judged_distinct_satisfies_strict(model, write, run):
    name = write("set.yaml", quiz(cards_of(REWORDED[0])))
    run("dedupe", "--strict", name)
    run("dedupe", "--strict", "--meaning", name, status=1)
    run("dedupe", "--strict", "--meaning", "--review", name, input="d\n")


@pytest.mark.parametrize("package", ["onnxruntime", "tokenizers", "huggingface_hub"])
def test_without_the_extra_the_message_says_how_to_install_it(write, run, run_json, monkeypatch, package):
    monkeypatch.setitem(sys.modules, package, None)
    name = write("set.yaml", quiz(GERMAN))
    run("dedupe", name)
    [problem] = run_json("dedupe", "--meaning", name, status=1)["problems"]
    assert 'pip install ".[meaning]"' in problem["message"]


@pytest.mark.parametrize("file", ["tokenizer.json", "onnx/model_quantized.onnx"])
def test_a_folder_with_a_damaged_or_missing_file_is_refused(model_copy, write, run, file):
    name = write("set.yaml", quiz(GERMAN))
    (model_copy / file).write_bytes((model_copy / file).read_bytes()[:5000])
    assert "damaged" in run("dedupe", "--model", model_copy, name, status=1).stderr
    (model_copy / file).unlink()
    assert "a folder that holds" in run("dedupe", "--model", model_copy, name, status=1).stderr


def test_offline_it_needs_the_cache_and_names_the_folder_of_a_damaged_one(model, write, monkeypatch):
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    monkeypatch.setenv("HF_HUB_CACHE", str(Path("cache").absolute()))
    arguments = "dedupe", "--meaning", write("set.yaml", quiz(cards_of(REWORDED[0])))
    result = cranium_cards(*arguments)
    assert result.returncode == 1
    [line] = result.stderr.splitlines()
    assert "could not be downloaded" in line

    folder = Path("cache", f"models--{NAME.replace('/', '--')}").absolute()
    snapshot = Path(shutil.copytree(_downloaded(), folder / "snapshots" / _downloaded().name))
    assert idea.SAME_MEANING in cranium_cards(*arguments).stdout

    (snapshot / "tokenizer.json").write_text("{")
    [line] = cranium_cards(*arguments).stderr.splitlines()
    assert line.startswith(f"{folder}:")
    assert "delete this folder" in line
