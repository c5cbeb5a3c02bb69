"""What an import says when it can't be sure, and that following its advice works."""

import json
import shlex
import zipfile
from pathlib import Path

import pytest
import xlsxwriter

from cranium_cards.tables.collecting import collect
from cranium_cards.tables.readers.workbook.number_formats import as_shown
from cranium_cards.tables.request import Request
from cranium_cards.tables.sources import source_of


def quiz(answers, options="wxyz"):
    return json.dumps([{"question": f"Q{n}?", "options": list(options), "answer": a} for n, a in enumerate(answers)])


@pytest.mark.parametrize(
    ("text", "readings"),
    [
        (quiz([1, 2, 3]), [list("wxy"), list("xyz")]),
        (quiz([0, 1, 4]), [list("wz"), list("wx")]),
        (quiz([1, 4], "4321"), [list("14"), list("41")]),
        (quiz("AB", "BADC"), [list("AB"), list("BA")]),
    ],
)
def test_two_readings_that_disagree_are_refused(attempt, write, text, readings):
    outcome = attempt(write("a.json", text))
    assert (outcome.cards, outcome.rules) == (None, ["ambiguous"])
    assert [outcome.cured(way).values("answer") for way in (0, 1)] == readings


def test_a_row_is_not_read_otherwise_than_its_column(attempt, write):
    outcome = attempt(write("a.json", quiz(["w", "x", "y", "B", "A, C"])))
    assert (outcome.values("answer"), outcome.rules) == (list("wxy"), ["bad-row"] * 2)
    assert "several right answers" in outcome.problems[1]["message"]


def test_an_empty_choice_keeps_its_number(attempt, write):
    assert attempt(write("a.csv", "Question,Option 1,Option 2,Option 3,Answer\nQ?,x,,z,3\n")).values("answer") == ["z"]


@pytest.mark.parametrize(
    ("name", "text", "rule"),
    [
        ("a.csv", "Answer\nCat\nDog\n", "no-questions"),
        ("a.csv", "Question,Answer\nOne?,A\nTwo?,C\nThree?,B\n", "no-questions"),
        ("a.csv", "Word,Story\nCat,It purrs a lot\nDog,It barks a lot\n", "unused-text"),
        ("a.csv", "Question,Answer,Its story\nOne?,Cat,It purrs a lot\nTwo?,Dog,It barks a lot\n", "unused-text"),
        ("a.csv", "Question,Answer,Level\nOne?,Cat,100\nTwo?,Dog,200\n", "guessed-columns"),
        ("a.csv", "Movies\nUp\nCars\nJaws\n", "line-pattern"),
        ("a.txt", "Our list\n\nUp\nCars\nJaws\n", "line-pattern"),
        ("a.txt", "le chat - cat\nle chien - dog\nla vache - cow\n", "guessed-columns"),
        ("a.txt", "be a cat|be a dog\nlive in a tree|live on a boat\neat only soup|eat only nuts\n", "guessed-columns"),
        ("a.txt", "Fruit\tColour\nLemon\tYellow\nPlum\tPurple\n", "guessed-columns"),
        ("a.txt", "Peru::Lima::5\nItaly::Rome::7\nCuba::Havana::2\n", "guessed-columns"),
        ("a.txt", "kite walrus spoon\nrake garden hose moon\nbaker tent ice cream\npiano goose cup\n", "line-pattern"),
        ("a.txt", "Kite Walrus Spoon Rake Hose Moon\nBaker Tent Piano Goose Cup Lamp\n", "line-pattern"),
        ("a.txt", "Animals\nCat\nDog\nKitchen things\nSpoon\nKettle\n", "line-pattern"),
        ("a.txt", "Kitchen\nApron\nBowl\nCup\nDish\nFork\nGrater\nJug\nGarden\nHose\nRake\n", "line-pattern"),
        ("a.txt", "Charades list\ncat\ndog\ncow\n", "line-pattern"),
        ("a.txt", "Act these out without a word.\ncat\ndog\ncow\n", "line-pattern"),
        ("a.txt", "The sun is a star. True\nFish can swim. True\nOaks grow. True\n", "line-pattern"),
        ("a.txt", "The capital of Peru (Lima)\nA bird that runs (Emu)\nIt cuts wood (Saw)\n", "line-pattern"),
        ("a.txt", "Truth: Who do you envy?\nDare: Hop\nTruth: What do you fear?\nDare: Sing\n", "line-pattern"),
        ("a.csv", "Front,Back\nWho do you envy?,none\nHop,none\nSing,none\n", "no-questions"),
        ("a.txt", "".join(f"Word{n}: hot{n}, day{n}, sky{n}\n" for n in range(6)), "unused-text"),
        ("a.json", json.dumps({f"Q{n}?": [f"ant{n}", f"bee{n}"] for n in range(4)}), "ambiguous"),
        ("a.txt", "cat dog bird fish horse cow pig sheep lion tiger\n", "line-pattern"),
        ("a.txt", "The capital of Peru\nLima\n" * 5, "line-pattern"),
        ("a.csv", "Text\nA **bold** cat\n", "markup"),
        ("a.csv", "Cat,Dog,Cow\nOak,Elm,Ash\nTin,Zinc,Iron\n", "ambiguous"),
        ("a.csv", "Question,A,B\nOne?,Cat,Dog\nTwo?,Oak,Elm\n", "ambiguous"),
        ("a.csv", "Kind,Text\naction,Slowly\ncranium,Cat\n", "ambiguous"),
        ("a.csv", "Word,Phrase\nCat,A cat\nDog,A dog\n", "ambiguous"),
        ("a.txt", "Kitchen\nSpoon\nKettle\n\nGarden\nRake\nHose\n", "line-pattern"),
        ("a.csv", "KITCHEN\nSpoon\nKettle\nGARDEN\nRake\nHose\n", "line-pattern"),
        ("a.txt", "Cat\nDog | Pug\nCow\nOak | Tree\nElm\n", "line-pattern"),
        ("a.txt", "Peru:Lima\nItaly:Rome\nCuba:Havana\n", "guessed-columns"),
        ("a.txt", "le chat    cat\nle chien    dog\nla vache    cow\n", "line-pattern"),
        ("a.txt", "A bird that runs fast\nEmu\nGull\nSwift\n" * 4, "line-pattern"),
        ("a.txt", "Name a bird that runs\nEmu\nGull\nSwift\n" * 4, "ambiguous"),
        (
            "a.txt",
            "Who do you envy most?\nHop on one leg\n" * 2 + "Sing a high note\nBark like a dog\n",
            "line-pattern",
        ),
        ("a.csv", "Question,Answer\nName this knot,slides/knot.tex\n", "markup"),
        ("a.txt", "Cat\n<!-- later -->\nDog\n", "markup"),
        ("a.csv", "Question,Answer\nWho is it?,Cat\nWho is it?,Dog\nWho is it?,Cow\n", "no-questions"),
        ("a.csv", "Question,Answer,Nope 1,Nope 2\nWhich of these birds has never flown?,Emu,Owl,Jay\n", "unused-text"),
        ("a.txt", "Q: One?\nA: Emu,Gull,Owl\nQ: Two?\nA: Saw,Comb,Pen\nQ: Three?\nA: Oak,Elm,Fir\n", "no-questions"),
        ("a.csv", "Question,Answer\nOne?,а\nTwo?,в\nThree?,б\n", "no-questions"),
        ("a.txt", "Which bird?\nOptions: Emu, Owl\n\nWhich tool?\nOptions: Saw, Pen\n", "line-pattern"),
        (
            "a.json",
            '[{"question": "Which of the birds has never flown?", "answer": "Emu", "x": ["Owl", "Jay"]}]',
            "unused-text",
        ),
        ("a.txt", "".join(f"WORD{n}\nhot{n}\nday{n}\nsky{n}\n\n" for n in range(6)), "unused-text"),
        ("a.csv", "guess_word,word_1,word_2\nSun,hot,day\nDog,bark,tail\n", "unused-text"),
        ("a.csv", "Question,Answer,Clip\nWhich of the birds sings this song?,Emu,emu.mp3\n", "lost-media"),
        ("a.csv", "Pick,Match\n1,2\n", "ambiguous"),
    ],
)
def test_every_cure_works(attempt, write, name, text, rule):
    outcome = attempt(write(name, text))
    assert outcome.rules == [rule]
    assert outcome.cures()
    for way in range(len(outcome.cures())):
        cured = outcome.cured(way)
        assert cured.cards and rule not in cured.rules, outcome.cures()[way]


def test_a_separator_of_several_signs(attempt, write):
    outcome = attempt(write("a.txt", "le chat - cat\nun arc-en-ciel - rainbow\nla vache - cow\n")).cured()
    assert outcome.values("prompt", "answer")[1] == ("un arc-en-ciel", "rainbow")


def test_lines_in_no_known_order_are_doubted(attempt, write):
    text = "Which bird?\nEmu\nGull\nWhich fish?\nCod\nWhich tree?\nOak\nElm\nAsh\n"
    assert attempt(write("a.txt", text)).rules == ["line-pattern"]


@pytest.mark.parametrize(
    "lines",
    [
        ["A cat", "B movie", "C major", "Dog"],
        ["Who am I?", "Why not?", "What now?"],
        ["Star Wars: A New Hope", "Up", "Jaws", "Who Framed Roger Rabbit?"],
        ["1-man band", "2-step", "3-D film"],
        ["Ant", "Ape", "Axe", "", "Bat", "Bee", "Bus"],
        ["ant", "cow", "axe", "", "bat", "dog", "bus"],
        ["Dog", "Cow", "UNESCO", "Oak", "Elm", "BBC"],
        ["walking the dog", "brushing your teeth", "feeding the ducks", "tying your shoes", "riding a bike"],
        ["Baking fresh bread", "Riding wild horses", "Washing dirty dishes", "Painting tall fences"],
        ["Jaws (1975)", "Up (2009)", "Cars (2006)"],
        ["Stand up and tell us all a story in a very deep voice."],
        ["唱歌，再跳舞", "学猫叫，三次", "闭眼，转圈"],
        ["#1 fan", "1. FC Köln", "Salt, pepper and vinegar", "a < b > c"],
    ],
)
def test_a_plain_list_is_left_alone(attempt, write, lines):
    outcome = attempt(write("a.txt", "\n".join(lines)))
    assert (outcome.values("text"), outcome.problems) == (list(filter(None, lines)), [])


@pytest.mark.parametrize(
    ("text", "flags"),
    [
        ("Our list\n\nKitchen\n\nspoon\nkettle\n\nGarden\n\nrake\nhose\n", []),
        ("Kitchen\nspoon\nkettle\n\nGarden\nrake\nhose\n", []),
        ("Kitchen\nspoon\nkettle\nGarden\nrake\nhose\n", ["--headings"]),
    ],
)
@pytest.mark.parametrize("name", ["a.txt", "a.csv"])
def test_unmarked_headings_become_tags(attempt, write, name, text, flags):
    outcome = attempt(write(name, text), *flags)
    cards = [("spoon", ["Kitchen"]), ("kettle", ["Kitchen"]), ("rake", ["Garden"]), ("hose", ["Garden"])]
    assert (outcome.values("text", "tags"), outcome.problems) == (cards, [])
    assert "Garden" in attempt(name, "--no-headings").values("text")


@pytest.mark.parametrize(
    "form",
    [
        "{n}. **{q}**\n   {a}\n",
        "{n}- {q}|{a}\n",
        "{n}\n{q}\na) {a}\nb) Mud\na\n",
        "{n}.\nQuestion: {q}\nAnswer: {a}\n\n",
        "{n}. {q}\n<details>\n<summary>Show</summary>\n\n**Answer:** {a}\n</details>\n\n",
        "<details><summary><b>{q}</b></summary>{a}</details>\n",
    ],
)
def test_numbers_and_folds_stay_off_the_cards(attempt, write, form):
    pairs = [("Which bird runs?", "Emu"), ("Which tool cuts?", "Saw"), ("Which tree has acorns?", "Oak")]
    outcome = attempt(write("a.txt", "".join(form.format(n=n, q=q, a=a) for n, (q, a) in enumerate(pairs, 1))))
    assert (outcome.values("prompt", "answer"), outcome.problems) == (pairs, [])


@pytest.mark.parametrize("prompts", [["1 - 1 = ?", "2 - 0 = ?", "3 - 2 = ?"], ["1. Mai", "2. Mai", "3. Mai"]])
def test_sums_and_dates_are_not_running_numbers(attempt, write, prompts):
    outcome = attempt(write("a.csv", "Question,Answer\n" + "".join(f"{each},some\n" for each in prompts)))
    assert outcome.values("prompt") == prompts


def test_terms_as_headings(attempt, write):
    outcome = attempt(write("a.md", "# Words\n## Emu\nA bird\n## Saw\nA tool\n## Oak\nA tree\n"))
    assert outcome.values("prompt", "answer") == [("Emu", "A bird"), ("Saw", "A tool"), ("Oak", "A tree")]


def test_facts_about_the_file_are_no_cards(attempt, write):
    outcome = attempt(write("a.json", '{"meta": {"v": "2", "by": "us"}, "pack": {"pets": [{"text": "Cat"}]}}'))
    assert (outcome.values("text"), outcome.problems) == (["Cat"], [])


def test_a_column_of_picture_files_is_not_dropped_in_silence(attempt, write):
    write("emu.png", "")
    outcome = attempt(write("a.csv", "Question,Answer,Slide\nWhich bird?,Emu,emu.png\n"))
    assert outcome.rules == ["lost-media"]
    assert outcome.cured().values("picture") == ["emu.png"]
    assert outcome.cured(1).problems == []


def test_the_number_of_a_variant_is_no_choice(attempt, write):
    outcome = attempt(write("a.csv", "Variant,Question,Answer\n1,Which bird?,Emu\n2,Which tool?,Saw\n"))
    assert (outcome.values("answer", "choices"), outcome.problems) == ([("Emu", None), ("Saw", None)], [])


def test_open_trivia_db_in_its_legacy_encoding(attempt, write):
    result = {
        "type": "multiple",
        "question": "What+is+1%2B1%3F",
        "correct_answer": "Just+2",
        "incorrect_answers": ["3"],
    }
    outcome = attempt(write("a.json", json.dumps({"response_code": 0, "results": [result]})))
    assert outcome.values("prompt", "answer") == [("What is 1+1?", "Just 2")]


def test_open_trivia_db_says_why_it_sent_nothing(attempt, write):
    (problem,) = attempt(write("a.json", '{"response_code": 5, "results": []}')).problems
    assert "wait five seconds" in problem["message"]


def test_a_cell_written_twice_is_read_once(attempt):
    with xlsxwriter.Workbook("plain.xlsx", {"constant_memory": True}) as book:
        book.add_worksheet().write_column(0, 0, ["Cat", "Dog"])
    with zipfile.ZipFile("plain.xlsx") as plain, zipfile.ZipFile("a.xlsx", "w") as twice:
        for name in plain.namelist():
            data = plain.read(name).replace(b"<is><t>Cat", b"<v>Cat</v><is><t>Cat")
            twice.writestr(name, data.replace(b"Dog</t></is>", b"Dog</t></is><v>Dog</v>"))
    assert b"<v>Cat" in zipfile.ZipFile("a.xlsx").read("xl/worksheets/sheet1.xml")
    assert attempt("a.xlsx").values("text") == ["Cat", "Dog"]


@pytest.mark.parametrize(
    ("code", "shown"),
    [
        ('[$-411]ggge"年"m"月"d"日"', "2023年3月15日"),
        ("yyyy/m/d(aaa)", "2023/3/15(Wed)"),
        ("B1d/m/yyyy", "15/3/2023"),
        ("h:mm A/P", "12:00 P"),
        ("TT.MM.JJJJ", "2023-03-15"),
        ("NNNN d", "Wednesday 15"),
    ],
)
def test_no_date_code_leaks(code, shown):
    assert as_shown("45000.5", code) == shown


def test_it_says_how_many_cards_will_not_print(run, run_json, write):
    file = write("a.txt", "Cat\n" + "A very long card. " * 100 + "\nDog\n")
    assert "1 card won't print" in run("import", file, "--out", "a.yaml").stdout
    assert run_json("import", file, "--out", "b.yaml")["unprintable"] == 1
    assert len(run_json("print", "--deck", "b.yaml", "--skip-bad")["skipped"]) == 1


@pytest.mark.parametrize("command", [["validate"], ["print", "--deck"]])
@pytest.mark.parametrize("name", ["checkboxes.xlsx", "front-back.csv", "markdown-list.md", "answer-in-a-list.json"])
def test_a_spreadsheet_in_place_of_a_set_gets_the_advice_to_import_it(run, write, command, name):
    file = write(f"our {name}", (Path(__file__).parent.parent / "inputs/import" / name).read_bytes())
    advice = run(*command, file, status=1).output.partition("cranium-cards ")[2].partition(" [")[0]
    run(*shlex.split(advice))
    run("validate", shlex.split(advice)[-1])


def test_an_import_tells_what_it_chose_from_what_it_read():
    data = b"Question,Answer,Wrong,Notes\nOne?,Cat,Dog,\nTwo?,Oak,,\nThree?,,,x\n"
    imported = collect(source_of(data, "a.csv", Request()), Request(), Path("a.yaml"))
    assert imported.chosen == ({"color", "choices"}, {"color"})
    assert imported.columns == {"prompt", "answer", "choices", "notes"}
    assert imported.bad_rows == (("Three?", "", "", "x"),)


@pytest.mark.parametrize("above", ["", "Our lists\n\n"])
@pytest.mark.parametrize("comma", [",", ", "])
def test_a_category_a_column_under_a_title_and_beside_notes(attempt, write, above, comma):
    text = above + "Person,Object,Action,Notes\nChef,Kite,Rowing,new\nPilot,Cup,Hopping,old\nVet,Pan,Diving,old\n"
    outcome = attempt(write("a.csv", text.replace(",", comma)))
    assert outcome.values("text") == ["Chef", "Pilot", "Vet", "Kite", "Cup", "Pan", "Rowing", "Hopping", "Diving"]


def test_a_list_of_questions_beside_one_of_answers(attempt, write):
    outcome = attempt(write("a.json", '{"questions": ["One?", "Two?"], "answers": ["Cat", "Oak"]}'))
    assert outcome.values("prompt", "answer") == [("One?", "Cat"), ("Two?", "Oak")]
