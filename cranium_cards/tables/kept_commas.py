"""A comma that stayed inside a wrong answer, though it may part two. Among choices, the answer would show that."""

from collections.abc import Iterator

from cranium_cards.problems import Problem
from cranium_cards.tables.cells import OTHER_COMMAS, SPACED_COMMA, json_list, separator_in_choices
from cranium_cards.tables.layout import Layout
from cranium_cards.tables.request import GUESSED_COLUMNS
from cranium_cards.tables.texts import mostly
from cranium_cards.wording import excerpt


def doubts_of_commas(layout: Layout) -> Iterator[Problem]:
    columns = layout.having("wrong")
    if len(columns) != 1 or columns[0].is_mapped or columns[0].label:
        return
    texts = layout.texts(columns[0])
    answers = [text for column in layout.having("answer") for text in layout.texts(column)]
    if not mostly(map(json_list, texts)) and (kept := _with_kept_comma(texts, answers)):
        flags = layout.map_flags((column, column.field) for column in (*layout.guessed("prompt", "answer"), *columns))
        cure = f"if it is two, put | between all wrong answers; or if it is right, give {flags}"
        yield GUESSED_COLUMNS.at(layout.place, f"{excerpt(kept)} was taken for one wrong answer; {cure}")


def _with_kept_comma(texts: list[str], answers: list[str]) -> str:
    """Not if the right answers are written so too."""
    sign = separator_in_choices(texts)
    if sign is SPACED_COMMA and not any("," in answer for answer in answers):
        return next((part.strip() for text in texts for part in sign.split(text) if "," in part), "")
    for comma in () if sign else OTHER_COMMAS:
        if mostly(comma in text for text in texts) and not mostly((comma in answer for answer in answers), 0.2):
            return next(text for text in texts if comma in text)
    return ""
