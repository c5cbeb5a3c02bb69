"""A file that comes again is read as it was last time."""

import io
from pathlib import Path

import pytest
import xlsxwriter

from tests.studio.importing import cards_in, pasted

SHEET = "Question,Answer,Кто\nWhich bird cannot fly?,Emu,Ana\nWhich tool cuts wood?,Saw,Ben\n"
MORE = "Which fruit is sour?,Lemon,Cy\n"
CHOICES = {"columns": {"Кто": "tags"}, "values": {"color": "red"}}


@pytest.fixture
def page(importer):
    return importer("anniversary")


def recall(page, name, text, **more):
    status, answer = page.post("recall", page.file(name, text) | more)
    assert status == 200, answer
    return answer


@pytest.mark.parametrize("name", ["quiz.csv", "quiz (2).csv"])
def test_the_choices_come_back_with_their_set(page, name):
    page.confirm(page.file("quiz.csv", SHEET) | {"settled": CHOICES})
    Path("cards/quiz.yaml").rename("cards/ours.yaml")
    last = recall(page, name, SHEET + MORE)
    assert (last["target"], last["settled"], last["is_whole"]) == ("cards/ours.yaml", CHOICES, True)
    page.confirm(page.file(name, SHEET + MORE) | {"settled": last["settled"], "target": last["target"]})
    assert [(card["color"], card["tags"]) for card in cards_in("cards/ours.yaml")][-1] == ("red", ["Cy"])
    assert recall(page, "other.csv", SHEET) is None


def test_an_alphabet_and_a_silenced_warning_hold_for_one_file_only(page):
    page.confirm(page.file("quiz.csv", SHEET) | {"settled": {"encoding": "utf-8", "ignore": ["unused-text"]}})
    assert recall(page, "quiz.csv", SHEET) is None
    assert Path("cards/quiz.yaml").read_text().startswith("# Imported from quiz.csv\nkind:")


@pytest.mark.parametrize(
    "changed",
    [
        "Which bird cannot fly?,Ana,Emu\nWhich tool cuts wood?,Ben,Saw\n",
        "1,Which bird cannot fly?,Emu,Ana\n2,Which tool cuts wood?,Saw,Ben\n",
        "Which bird cannot fly?,Emu\nWhich tool cuts wood?,Saw\n",
        "Who wrote Emma?,Austen,Cy\nWho wrote Dracula?,Stoker,Di\n",
    ],
    ids=["swapped", "inserted", "deleted", "unrelated"],
)
def test_choices_that_give_other_cards_are_set_aside(page, changed):
    rows, settled = SHEET.partition("\n")[2], {"columns": {"1": "prompt", "2": "answer", "3": "tags"}}
    page.confirm(page.file("quiz.csv", rows) | {"settled": settled})
    assert recall(page, "quiz.csv", rows + MORE)["settled"] == settled
    last = recall(page, "quiz.csv", changed)
    assert not last["is_whole"] and last["settled"] == {}


def test_a_set_saved_on_windows_takes_new_choices(page):
    page.confirm(page.file("quiz.csv", SHEET) | {"settled": {"values": {"color": "red"}}})
    path = Path("cards/quiz.yaml")
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    page.confirm(page.file("quiz.csv", SHEET) | {"settled": CHOICES})
    assert recall(page, "quiz.csv", SHEET)["settled"] == CHOICES
    assert path.read_bytes().count(b"\n") == path.read_bytes().count(b"\r\n")


def test_a_workbook_that_was_mended_as_text_leaves_no_choices(page):
    wish = pasted(SHEET.replace(",", "\t"), separator="\t")
    page.confirm(wish | {"dropped": wish["dropped"] | {"name": "quiz.xlsx"}})
    assert "Read as" not in Path("cards/quiz.yaml").read_text()


def test_an_update_replaces_the_choices_but_one_from_elsewhere_does_not(page):
    page.confirm(page.file("quiz.csv", SHEET) | {"settled": CHOICES})
    page.confirm(pasted(SHEET + MORE) | {"target": "cards/quiz.yaml"})
    assert recall(page, "quiz.csv", SHEET)["settled"] == CHOICES
    page.confirm(page.file("quiz.csv", SHEET.replace("Saw", "Axe")) | {"settled": {"columns": {"Кто": "notes"}}})
    assert recall(page, "quiz.csv", SHEET)["settled"] == {"columns": {"Кто": "notes"}}
    assert Path("cards/quiz.yaml").read_text().count("#") == 2


def test_each_set_of_one_file_has_its_own(page):
    for color in ("red", "blue"):
        page.confirm(page.file("quiz.csv", SHEET) | {"settled": {"values": {"color": color}}, "target": ""})
    for path in Path("cards").iterdir():
        last = recall(page, "quiz.csv", SHEET, target=path.as_posix())
        assert last["settled"]["values"]["color"] == cards_in(path)[0]["color"]


def test_a_heading_stays_inside_the_comment(page):
    heading = "Who\u2028kind: action\x85"
    text = SHEET.replace("Кто", heading)
    page.confirm(page.file("quiz.csv", text) | {"settled": {"values": {"notes": heading}}})
    assert len(cards_in("cards/quiz.yaml")) == 2
    assert recall(page, "quiz.csv", text)["settled"] == {"values": {"notes": heading}}


@pytest.mark.parametrize("memory", ["{oops}", '{"kind": "action"}', '{"colour": 1}', '{"columns": {"1": "nothing"}}'])
def test_a_comment_that_somebody_has_changed_is_passed_over(page, write, memory):
    write("cards/quiz.yaml", f"# Imported from quiz.csv\n# Read as {memory}\nkind: activity\ncards: []\n")
    assert not (recall(page, "quiz.csv", SHEET) or {}).get("settled")


def test_a_new_column_of_categories_leaves_the_cards_the_same(page):
    page.confirm(page.file("quiz.csv", SHEET) | {"settled": CHOICES})
    wider = SHEET.replace("Кто\n", "Кто,Category\n").replace("Ana", "Ana,birds").replace("Ben", "Ben,tools")
    assert recall(page, "quiz.csv", wider)["settled"] == CHOICES


def test_with_all_new_questions_the_sheets_hold_and_the_rest_is_offered(page):
    def workbook(*row):
        stream = io.BytesIO()
        with xlsxwriter.Workbook(stream) as book:
            for name in ("Quiz", "Drafts"):
                sheet = book.add_worksheet(name)
                sheet.write_row(0, 0, ["Question", "Answer", "Кто"])
                sheet.write_row(1, 0, row)
        return stream.getvalue()

    settled = CHOICES | {"sheets": ["Quiz"]}
    page.confirm(page.file("quiz.xlsx", workbook("Which bird cannot fly?", "Emu", "Ana")) | {"settled": settled})
    last = recall(page, "quiz.xlsx", workbook("Who wrote Emma?", "Austen", "Cy"))
    assert (last["settled"], last["all_the_same"], last["has_news"]) == ({"sheets": ["Quiz"]}, settled, True)
