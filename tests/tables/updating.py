"""A sheet, and the set that it updates."""

import csv
from pathlib import Path

from click.testing import CliRunner

from cranium_cards import find_cards
from cranium_cards.cli import main

HEADINGS = ["Question", "Answer", "Wrong 1", "Wrong 2", "Category", "Difficulty"]
EMMA, GOLD, OCEAN = ["Who wrote Emma?", "Austen"], ["Which metal is Au?", "Gold"], ["Deepest ocean?", "The Pacific"]
TAGGED = ["Question", "Answer", "Category"]
BIRD, RIVER = ["Tallest bird?", "Ostrich"], ["Longest river?", "The Nile"]


def row(number):
    return [f"Which is question number {number}?", f"Right {number}", f"Off {number}", f"Out {number}", "misc", ""]


def sheet(rows, headings=HEADINGS):
    with open("sheet.csv", "w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([headings, *rows])


def text():
    return Path("set.yaml").read_text(encoding="utf-8")


def card(query):
    (found,) = find_cards(query, "set.yaml")
    return found


def updated(*flags):
    return CliRunner().invoke(main, ["import", "sheet.csv", "--out", "set.yaml", "--update", *flags])


def numbered_sheet(*rows):
    sheet([[number, *each] for number, each in enumerate(rows, 1)], ["id", *HEADINGS[:2]])
