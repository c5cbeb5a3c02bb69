import csv
import json
import zipfile
from collections import Counter
from datetime import datetime
from pathlib import Path

import pytest
import xlsxwriter
import yaml
from hypothesis import example, given, settings
from hypothesis import strategies as st

from cranium_cards.decks.loading import Loader
from cranium_cards.tables.readers.workbook.number_formats import as_shown
from cranium_cards.yamlfile.writing import set_bytes

INPUTS = Path(__file__).parent.parent / "inputs"


@pytest.fixture
def imported(run):
    """The set that a file gives, once the loader and plain YAML agree on it."""

    def import_file(file, *flags):
        run("import", file, "--out", "set.yaml", "--force", *flags)
        loader = Loader()
        document = yaml.safe_load(Path("set.yaml").read_bytes())
        values = loader.file(Path("set.yaml")).values() | {"cards": loader.file(Path("set.yaml")).cards}
        read = json.loads(json.dumps(values, default=lambda keyed: keyed.values()))
        cards = [{"text": card} if isinstance(card, str) else card for card in document["cards"]]
        assert read | {"kind": document["kind"]} == document | {"cards": cards}
        assert list(loader.problems) == []
        return document

    return import_file


def workbook(**sheets):
    with xlsxwriter.Workbook("book.xlsx") as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
    return "book.xlsx"


def ods(rows):
    with zipfile.ZipFile("book.ods", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("content.xml", f'<document><table:table table:name="One">{rows}</table:table></document>')
    return "book.ods"


def ods_row(text, repeats=1):
    cell = f"<table:table-cell><text:p>{text}</text:p></table:table-cell>" if text else ""
    padding = '<table:table-cell table:number-columns-repeated="16000"/>'
    return f'<table:table-row table:number-rows-repeated="{repeats}">{cell}{padding}</table:table-row>'


def test_files_as_people_save_them(imported):
    assert imported(INPUTS / "excel-german.csv")["cards"] == [
        {"text": "Als müder Bär", "no_speaking": True, "tags": ["tiere"]},
        "Flüsternd; ganz leise",
        "Wie im Café",
        {"text": "Als Straßenkünstler", "no_speaking": True},
    ]
    first, second = imported(INPUTS / "sheets-export.csv")["cards"]
    assert (first["answer"], second["all_play"], second["color"]) == ("007", True, "green")
    cards = ["Bowling", "Salt, pepper and vinegar", "Crème brûlée", "=SUM(A1)"]
    assert imported(INPUTS / "notepad.txt") == {"kind": "cranium", "cards": cards}


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", "sep=;\nWord;Author\nSalt, pepper;Al\nNo;Bo\n"),
        ("a.csv", "Text\nSalt, pepper\nNo\n"),
        ("a.csv", '"Salt, pepper"\nNo\n'),
        ("a.txt", "Begriff\tWho\nSalt, pepper\tAl\nNo\n"),
        ("a.txt", "- Salt, pepper\n- No\n"),
        ("a.csv", 'Timestamp,Your idea\n1,"Salt, pepper"\n2,No\n'),
        ("a.json", '["Salt, pepper", "No"]'),
        ("a.jsonl", '{"text": "Salt&#44; pepper"}\n{"text": "No"}'),
    ],
)
def test_forms_of_the_same_list(imported, write, name, content):
    assert imported(write(name, content))["cards"] == ["Salt, pepper", "No"]


def test_a_code_page_is_guessed_or_given(imported, write):
    words = ["Велосипед у дороги", "Холодильник на кухне", "Собака и кошка"]
    file = write("a.txt", "\n".join(words).encode("cp1251"))
    assert imported(file)["cards"] == imported(file, "--encoding", "cp1251")["cards"] == words


@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        ("cp1250", "Żółw Łódź Książka"),
        ("cp1251", "Кот Дом Сыр"),
        ("cp1257", "Žirafa Ąžuolas Šuo Katė"),
        ("cp932", "犬の散歩 自転車 ねこ"),
        ("mac-roman", "Crème Été Forêt"),
        ("cp1252", "Größe Crème Piñata São Åland"),
    ],
)
def test_a_code_page_is_named_and_doubted_unless_western(imported, run, write, encoding, words):
    file = write("a.txt", words.replace(" ", "\n").encode(encoding))
    assert imported(file)["cards"] == words.split()
    said = run("import", file, "--out", "b.yaml").output
    assert f"plain list, {encoding}" in said
    assert ("--encoding" in said) == (encoding != "cp1252")


@pytest.mark.parametrize(
    ("encoding", "words"),
    [("cp1250", "Kočka Řeka Město"), ("cp1254", "Kuş Dağ Işık Üçgen"), ("cp1252", "Bär Übergröße 20°C It’s")],
)
def test_too_few_words_to_tell_by_get_a_warning_whose_cure_works(imported, run, write, encoding, words):
    file = write("a.txt", words.replace(" ", "\n").encode(encoding))
    is_warned_of = "--encoding" in run("import", file, "--out", "b.yaml").output
    # Whether Windows-1252 has a rival here depends on the version of chardet.
    assert is_warned_of or (encoding == "cp1252" and imported(file)["cards"] == words.split())
    assert imported(file, "--encoding", encoding)["cards"] == words.split()


def test_a_title_above_bullets_and_q_and_a(imported, write):
    assert imported(write("a.txt", "Ideas\n\n- Cat\n- Dog\n- Ox\n"))["cards"] == ["Cat", "Dog", "Ox"]
    assert imported(write("a.csv", "Q,A\nWho?,Me\n"))["cards"][0]["answer"] == "Me"


@pytest.mark.parametrize("suffix", ["xlsx", "ods"])
def test_a_workbook_saved_by_libreoffice(imported, suffix):
    cards = imported(INPUTS / f"libreoffice.{suffix}")["cards"]
    answers = ["007", "15%", "14 July 1789", "TRUE", "42", "two\nlines", "10³ H₂O"]
    assert [(card["answer"], card["color"]) for card in cards] == [(answer, "blue") for answer in answers]


def test_quiz_replies_get_even_colours_and_answer_places(imported, write):
    question = {"type": "multiple", "difficulty": "hard", "category": "A &amp; B", "correct_answer": "R"}
    results = [question | {"question": f"Q{n}?", "incorrect_answers": ["X", "Y", "Z"]} for n in [*range(8), 0]]
    *cards, twin = imported(write("a.json", json.dumps({"response_code": 0, "results": results})))["cards"]
    assert twin == cards[0]
    assert (twin["tags"], twin["difficulty"]) == (["A & B"], 4)
    assert list(Counter(card["color"] for card in cards).values()) == [2] * 4
    assert list(Counter(card["choices"].index("R") for card in cards).values()) == [2] * 4


def test_letters_stray_quotes_and_bad_rows(imported, run_json, write):
    rows = ['"In "Up", who?",b,X,Y', "Two?,A,X,Y", "Three?,Z,X,Y", "Four?,,X,Y", '"Five?,A,X,Y', "Six?,B,X,Y"]
    file = write("a.csv", "\n".join(["Question,Answer,A,B", *rows]))
    cards = imported(file, "--set", "color=red")["cards"]
    assert [(card["prompt"], card["answer"]) for card in cards] == [
        ('In "Up", who?', "Y"),
        ("Two?", "X"),
        ("Six?", "Y"),
    ]
    assert [problem["line"] for problem in run_json("import", file, "--out", "b.yaml")["problems"]] == [4, 5, 6]


def test_choices_follow_their_letters_and_a_number_may_be_left_open(imported, write):
    file = write("a.csv", "B,A,Answer,Colour,Level\nY,X,a,Rot,n/a\n")
    assert imported(file)["cards"] == [{"color": "red", "choices": ["X", "Y"], "answer": "X"}]


def test_ambiguity_names_the_flag_that_settles_it(imported, run, write):
    file = write("a.csv", "x,y\n1,2\n")
    assert "--map" in run("import", file, "--out", "b.yaml", status=1).stderr
    assert imported(file, "--map", "y=text")["cards"] == ["2"]
    file = workbook(
        Help=[["Fill these in"]], Actions=[["Text"], ["Slowly"]], A=[["Word"], ["Cat"]], B=[["Text"], ["Ox"]]
    )
    assert "--kind" in run("import", file, "--out", "b.yaml", status=1).stderr
    assert imported(file, "--kind", "cranium")["cards"] == ["Cat", "Ox"]
    assert imported(file, "--sheet", "actions") == {"kind": "action", "cards": ["Slowly"]}


def test_nothing_is_overwritten(run, write):
    file, out = write("a.txt", "Cat"), write("b.yaml", "mine")
    assert "--force" in run("import", file, "--out", out, status=1).stderr
    run("import", file, "--out", file, "--force", status=1)
    assert (Path(file).read_text(), Path(out).read_text()) == ("Cat", "mine")


def test_workbooks_read_as_shown(imported):
    cells = [(7, "000"), (0.15, "0%"), (1.5, "0.00"), (1969, "General"), (datetime(1969, 7, 20), "d mmmm yyyy")]
    with xlsxwriter.Workbook("a.xlsx") as book:
        sheet = book.add_worksheet()
        for row, (value, code) in enumerate(cells):
            sheet.write(row * 200_000, 9000, value, book.add_format({"num_format": code}))
    assert imported("a.xlsx")["cards"] == ["007", "15%", "1.50", "1969", "20 July 1969"]
    assert imported(ods(ods_row("007", 2) + ods_row("", 10**9) + ods_row("a<text:s/>b")))["cards"] == [
        "007",
        "007",
        "a b",
    ]


@pytest.mark.parametrize(
    ("value", "code", "shown"),
    [
        ("1234567.891", "#,##0.00", "1,234,567.89"),
        ("-5", '"$"0.00_);[Red]\\("$"0.00\\)', "($5.00)"),
        ("2.5", "0.0\\ [$€-407]", "2.5 €"),
        ("0.30000000000000004", "General", "0.3"),
        ("-0.09999999999999964", "General", "-0.1"),
        ("1200.0000000000102", "General", "1200"),
        ("3.14159265358979", "General", "3.14159265358979"),
        ("1.000000000001", "General", "1.000000000001"),
        ("0.000000001", "General", "0.000000001"),
        ("1.5", "# ?/?", "1 1/2"),
        ("2.5", '# ?/?" cups"', "2 1/2 cups"),
        ("0.5", '"about "# ?/8', "about 4/8"),
        ("299792458", '0.00E+00" m/s"', "3.00E+08 m/s"),
        ("0.0001109", "mm:ss.0", "00:09.6"),
        ("12345", "0.00E+00", "1.23E+04"),
        ("0.5625", "h:mm AM/PM", "1:30 PM"),
        ("1.5", "[h]:mm", "36:00"),
        ("45000", "dd/mm/yyyy;@", "15/03/2023"),
        ("32821", r"[$-407]d/\ mmmm\ yyyy", "9. November 1989"),
        ("32821", r"d\ /\ m", "9 / 11"),
    ],
)
def test_number_formats(value, code, shown):
    assert as_shown(value, code) == shown


def test_limits_give_one_line(run, write):
    with zipfile.ZipFile("big.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", b" " * 34_000_000)
    files = ["big.xlsx", ods(ods_row("Cat", 10**9)), write("a.txt", "x" * 2001), write("a.json", "[" * 21 + "]" * 21)]
    for file in files:
        (line,) = run("import", file, "--out", "b.yaml", status=1).output.splitlines()
        assert line.endswith("[limit]")


_PIECES = [*"ab é😀,;|\n\t\"'\\=+-@#:[]{}&", "&amp;", "_x0041_", "No", "007", "<r>", "</r>", "C:"]
texts = st.lists(st.sampled_from(_PIECES), min_size=1, max_size=5).map("".join).map(str.strip).filter(bool)


@pytest.mark.parametrize("target", ["csv", "xlsx"])
@settings(max_examples=25)
@example(text="=SUM(A1)", other="'=1")
@example(text="<r>a</r>", other="C:\na\tb")
@given(text=texts, other=texts)
def test_an_export_imports_back(imported, run, write, target, text, other):
    card = {"color": "red", "activity": "Mine", "all_play": False, "prompt": text, "choices": [other, "z"]}
    card |= {"answer": other, "id": text, "tags": [text, "z"], "difficulty": 5, "copies": 2, "notes": other}
    types = [{"name": "Mine", "sees_answer": "performer", "how": text}, {"name": "Spare", "how": other}]
    document = {"kind": "activity", "language": "en", "activity_types": types, "cards": [card]}
    run("export", "--deck", write("quiz.yaml", set_bytes(document)), "--to", target)
    file = f"out/quiz-activity.{target}"
    assert imported(file) == document
    if target == "csv":
        with open(file, encoding="utf-8-sig", newline="") as stream:
            assert not any(cell.startswith(tuple("=+-@")) for row in csv.reader(stream) for cell in row)
    else:
        assert b"<f>" not in zipfile.ZipFile(file).read("xl/worksheets/sheet1.xml")


def test_a_deck_is_exported_a_file_a_kind(imported, run_json):
    files = run_json("export", "--deck", "party.yaml", "--to", "csv")["files"]
    piles = run_json("shuffle", "--deck", "party.yaml")["piles"]
    assert {s["kind"]: len(s["cards"]) for s in map(imported, files)} == {k: len(v) for k, v in piles.items()}
