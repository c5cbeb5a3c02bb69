"""What a workbook shows beyond its cells' values."""

import zipfile

import pytest
import xlsxwriter


def saved_by(program, days):
    with xlsxwriter.Workbook("made.xlsx") as book:
        book.add_worksheet().write_column(0, 0, days, book.add_format({"num_format": "d mmmm yyyy"}))
    with zipfile.ZipFile("made.xlsx") as made, zipfile.ZipFile("dates.xlsx", "w") as saved:
        for name in made.namelist():
            saved.writestr(name, made.read(name).replace(b'appName="xl"', f'appName="{program}"'.encode()))
    return "dates.xlsx"


@pytest.mark.parametrize(
    ("program", "dates"),
    [
        ("Calc", ["14 October 1066", "29 February 1500", "4 October 1582", "15 October 1582", "1 January 1900"]),
        ("xl", ["20 October 1066", "10 March 1500", "14 October 1582", "15 October 1582", "2 January 1900"]),
    ],
)
def test_early_dates_are_as_their_program_counts_them(attempt, program, dates):
    assert attempt(saved_by(program, [-304_318, -146_027, -115_859, -115_858, 2])).values("text") == dates


@pytest.mark.parametrize(
    ("plain", "raised", "text"),
    [
        ("2", "n", "2^n"),
        ("2 a", "m", "2 a^m"),
        ("nx", "n-1", "nx^(n-1)"),
        ("e", "-t ", "e^(-t)"),
        ("10", "-3", "10⁻³"),
        *(
            (plain, raised, plain + raised)
            for plain, raised in (("1", "st"), ("XIX", "e"), ("2", "a"), ("M", "me"), ("W", "m"))
        ),
    ],
)
def test_a_power_is_not_flattened_into_a_product(attempt, plain, raised, text):
    with xlsxwriter.Workbook("book.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_column(0, 0, ["Question", "How many?"])
        sheet.write(0, 1, "Answer")
        sheet.write_rich_string(1, 1, plain, book.add_format({"font_script": 1}), raised)
    assert attempt("book.xlsx").values("answer") == [text]


def test_a_word_struck_through_in_an_ods_cell_gets_a_warning(attempt):
    style = '<style:style style:name="T1"><style:text-properties style:text-line-through-type="single"/></style:style>'
    texts = ("Text", "Mars", '<text:span text:style-name="T1">Saturn</text:span> Jupiter')
    row = "<table:table-row><table:table-cell><text:p>{}</text:p></table:table-cell></table:table-row>".format
    with zipfile.ZipFile("book.ods", "w") as book:
        book.writestr("content.xml", f"<all>{style}<table:table>{''.join(map(row, texts))}</table:table></all>")
    assert attempt("book.ods").rules == ["hidden-rows"]


def quiz(change):
    with xlsxwriter.Workbook("book.xlsx") as book:
        sheet = book.add_worksheet()
        for number, row in enumerate([["Question", "Answer"], ["Who wrote Emma?", "Austen"], ["How much?", "Two"]]):
            sheet.write_row(number, 0, row)
        change(sheet, book.add_format)
    return "book.xlsx"


def test_a_power_in_several_runs_is_one_and_ends_before_what_follows(attempt):
    def change(sheet, style):
        raised, slanted = style({"font_script": 1}), style({"font_script": 1, "italic": True})
        sheet.write_rich_string("B3", "e", slanted, "i", raised, "π", " + x", raised, "n", "y")

    assert attempt(quiz(change)).values("answer")[1] == "e^(iπ) + x^(n)y"


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda sheet, style: sheet.write_rich_string("A3", "How ", style({"underline": 1}), "much?"), "underlined"),
        (lambda sheet, style: sheet.write_rich_string("B3", "2", style({"font_name": "Symbol"}), "p"), "Symbol"),
        (lambda sheet, style: sheet.write("B3", "W", style({"font_name": "Symbol"})), "Symbol"),
    ],
)
def test_what_no_card_can_show_gets_a_warning(attempt, change, words):
    outcome = attempt(quiz(change))
    assert [(words in problem["message"], problem["line"]) for problem in outcome.problems] == [(True, 3)]
    assert outcome.cured().rules == []


def test_a_cell_that_is_underlined_as_a_whole_loses_nothing(attempt):
    assert attempt(quiz(lambda sheet, style: sheet.write("B3", "Two", style({"underline": 1})))).rules == []


def test_a_formula_gives_its_result_without_noise_and_not_the_zero_that_stands_in_for_one(attempt):
    assert attempt(quiz(lambda sheet, _: sheet.write("B3", "=8.2-7.5", None, 8.2 - 7.5))).values("answer")[1] == "0.7"
    assert "recalculate" in attempt(quiz(lambda sheet, _: sheet.write("B3", "=3*7"))).problems[0]["message"]


def test_a_zero_among_other_results_is_one(attempt):
    def change(sheet, _):
        sheet.write("B2", "=5-5", None, 0)
        sheet.write("B3", "=5+5", None, 10)

    assert attempt(quiz(change)).values("answer") == ["0", "10"]


@pytest.mark.parametrize(
    ("stored", "text"), [("0,699999999999999", "0,7"), ("0.000000000000067",) * 2, ("1.00000000000000",) * 2]
)
def test_only_noise_is_taken_off_a_number_in_an_ods_cell(attempt, stored, text):
    cell = '<table:table-cell office:value-type="{}"><text:p>{}</text:p></table:table-cell>'.format
    rows = "".join(
        f"<table:table-row>{each}</table:table-row>" for each in (cell("string", "Text"), cell("float", stored))
    )
    with zipfile.ZipFile("book.ods", "w") as book:
        book.writestr("content.xml", f"<table:table>{rows}</table:table>")
    assert attempt("book.ods").values("text") == [text]


@pytest.mark.parametrize(("own", "rules"), [("", ["hidden-rows"]), ('style:text-line-through-style="none"', [])])
def test_an_ods_cell_takes_after_a_named_style(attempt, own, rules):
    style = '<style:style style:name="{}" style:parent-style-name="{}"><style:text-properties {}/></style:style>'.format
    cell = '<table:table-cell table:style-name="{}"><text:p>{}</text:p></table:table-cell>'
    row = f"<table:table-row>{cell}</table:table-row>"
    rows = row.format("", "Text") + row.format("", "Tram") + row.format("ce1", "Bus")
    with zipfile.ZipFile("book.ods", "w") as book:
        book.writestr("styles.xml", style("Gone", "Default", 'style:text-line-through-style="solid"'))
        book.writestr("content.xml", f"<a>{style('ce1', 'Gone', own)}<table:table>{rows}</table:table></a>")
    assert attempt("book.ods").rules == rules


def checklist_xlsx(strikes):
    with xlsxwriter.Workbook("book.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_column(0, 0, ["Text", "Mars", "Venus"])
        for each, look in ((book.add_worksheet(), True), (sheet, strikes)):
            font = book.add_format({"font_strikeout": look, "italic": True})
            each.conditional_format("A2:A9", {"type": "formula", "criteria": "=$B2", "format": font})
    return "book.xlsx"


def checklist_ods(strikes):
    look = f'<style:text-properties style:text-line-through-type="{"single" if strikes else "none"}"/>'
    row = "<table:table-row><table:table-cell><text:p>{}</text:p></table:table-cell></table:table-row>".format
    cells = "".join(map(row, ("Text", "Mars", "Venus"))) + '<calcext:condition calcext:apply-style-name="Is done"/>'
    with zipfile.ZipFile("book.ods", "w") as book:
        style = f'<style:style style:name="Is_20_done" style:display-name="Is done">{look}</style:style>'
        book.writestr("styles.xml", style)
        book.writestr("content.xml", f"<table:table>{cells}</table:table>")
    return "book.ods"


@pytest.mark.parametrize("checklist", [checklist_xlsx, checklist_ods])
def test_a_rule_that_strikes_rows_through_gets_a_warning(attempt, checklist):
    assert attempt(checklist(strikes=False)).rules == []
    outcome = attempt(checklist(strikes=True))
    assert outcome.rules == ["hidden-rows"]
    assert (outcome.cured().rules, outcome.cured().values("text")) == ([], ["Mars", "Venus"])
