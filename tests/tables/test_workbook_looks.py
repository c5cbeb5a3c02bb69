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
        ("nx", "n-1", "nx^(n-1)"),
        ("e", "-t ", "e^(-t)"),
        ("10", "-3", "10⁻³"),
        *((plain, raised, plain + raised) for plain, raised in (("1", "st"), ("XIX", "e"), ("2", "a"), ("M", "me"))),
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
