import pytest

from cranium_cards import build_deck, validate
from cranium_cards.decoding import decode

SET = "kind: cranium\ncards:\n  - Crème brûlée’s 5 €\n"
ENCODINGS = [
    ("utf-8", ""),
    ("utf-8", "\ufeff"),
    ("cp1252", ""),
    *((encoding, mark) for encoding in ("utf-16-le", "utf-16-be") for mark in ("", "\ufeff")),
]


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(("encoding", "mark"), ENCODINGS)
def test_text_and_places_are_the_same_however_saved(write, encoding, mark, line_end):
    def saved(text):
        return write("set.yaml", (mark + text).replace("\n", line_end).encode(encoding))

    assert build_deck(saved(SET)).piles["cranium"][0]["text"] == "Crème brûlée’s 5 €"
    [problem] = validate(saved(SET + "  - {text: é, copies: x}\n"))
    assert (problem.line, problem.column) == (4, 23)


@pytest.mark.parametrize(
    ("data", "line", "rule"),
    [
        (SET.encode() + b"  - caf\xe9\n", 4, "encoding"),
        (SET.encode() + b"  - caf\xe9 au lait\n", 3, "encoding-guess"),
        (SET.encode("utf-16")[:-1], 3, "encoding"),
        ("kind: cranium\ncards:\n  - Собака\n".encode("cp1251"), 3, "encoding-guess"),
        ("kind: cranium\ncards:\n  - Żubr w Łodzi\n".encode("cp1250"), 3, "encoding-guess"),
        ("kind: cranium\ncards:\n  - Řeka ve městě\n".encode("cp1250"), 3, "encoding-guess"),
        (b"PK" + b"\x03\x04abc" * 30, 1, "control-character"),
    ],
)
def test_other_bytes_are_never_garbled_in_silence(write, data, line, rule):
    [problem] = validate(write("set.yaml", data))
    assert (problem.line, problem.rule) == (line, rule)
    assert "UTF-8" in problem.message


@pytest.mark.parametrize("start", ["ID3 tags", "GIF89a", "# coding: cp1252", "+AGE- ~{"])
def test_utf8_is_read_whatever_it_starts_like(start):
    assert decode(f"{start}\nCafé\n".encode(), "a.txt", any_code_page=True).text == f"{start}\nCafé\n"
