"""A list with bullets or headings, as in Markdown. The headings become tags."""

import re
from collections import Counter
from collections.abc import Container, Sequence
from functools import lru_cache
from itertools import pairwise, zip_longest
from typing import NamedTuple

from cranium_cards.problems import Place, Problem
from cranium_cards.tables.cells import Listed, json_list
from cranium_cards.tables.headings import field_named
from cranium_cards.tables.readers.frames import NO_FRAME, Frame, frame_of, may_head, places_by_frame
from cranium_cards.tables.readers.plain_list import LIST, Line, filled, read_list
from cranium_cards.tables.request import GUESSED_COLUMNS
from cranium_cards.tables.table import Row, Table, with_headings
from cranium_cards.tables.texts import is_question, mostly
from cranium_cards.tables.words import meaning
from cranium_cards.wording import excerpt, short_listing

FORMAT = LIST

_BULLET = re.compile(
    r"(?:(?:[-*+•–·○◦●▪]|\d{1,6}[.)][)-]?)\s+|(?:\(\d{1,6}\)|[・･])\s*|\d{1,6}[.)](?=[A-Z][a-z]|¿))"
    r"(?:\[[ xX]\] )?(?=\S)"
)
_HASHES = re.compile(r"(#{1,6})(?:\s+|(?=[^\W\d]))(.*?)[\s#:]*")
_FRAMED = re.compile(r"\[([^\[\]]+)\]|[=*-]{2,}\s*(\w[^=*]*?)[\s:]*[=*-]{2,}:?|//\s*(.+)|([^:]{1,40}):")
_LABELLED = re.compile(r"([^\W\d]+)\s?(?:\d{1,3}|(?:\d{1,3}\s[-–—]\s|\d{0,3}\s?:\s?)(.{1,60}))")
_DATE = re.compile(r"(\d\d?)\. (\w+)")
_SIGNED_NUMBER = re.compile(r"[-+~>]\d++(?![.)] )")
_HASHTAG = re.compile(r"#\w")
_RULE = re.compile(r"[-=_*#~ ]{3,}|```\w*")
_EMPHASIS = re.compile(r"\*\*(?=\S)([^*]+)\*\*|(?<![\w`])`([^`]+)`(?!\w)")
_LEAD = re.compile(r"^(?:Q: |> (?=[^\W\d][^<]*$))")
_LOWEST = 7
_NEARLY_ALL = 0.8


class Heading(NamedTuple):
    level: int
    name: str
    margin: int = -1  # of a bullet that heads only what is set in below it


class Entry(NamedTuple):
    line: int
    text: str
    tags: str
    flaw: str = ""


def read(lines: Sequence[str], file: str) -> Table | None:
    found, every = entries(lines), filled(lines)
    if not found or [entry.text for entry in found] == [line.text for line in every]:
        return None
    kept = {entry.line for entry in found}
    others = [excerpt(line.text, 20) for line in every if line.number not in kept and not _RULE.fullmatch(line.text)]
    note = (
        f"Took {short_listing(others)} for headings, not cards."
        if others
        else "Left out the bullets, numbers or rules."
    )
    if all(entry.text == lines[entry.line - 1].strip() and not (entry.tags or entry.flaw) for entry in found):
        # Below a title, it is a list like any other, which may have unmarked headings.
        cards = read_list([line if n in kept else "" for n, line in enumerate(lines, 1)], file)
        return Table(cards, is_text=True, note=note, doubts=_doubts_of_titles(every, kept, file))
    rows = (Row(entry.line, entry.line, [entry.text, _names(entry.tags)], entry.flaw) for entry in found)
    doubts = _doubts_of_remarks(every, kept, file)
    table = with_headings(("Text", "Category"), rows, file)._replace(note=note, is_text=True, doubts=doubts)
    for fence in [line for line in every if re.fullmatch(r"```(?!te?xt|plain)\w+", line.text)][:1]:
        cure = (
            "write `Q:` before each question and `Answer:` before each answer; or if they are cards, delete this line"
        )
        return table.doubted(GUESSED_COLUMNS.at(Place(file, fence.number), f"each line of code became a card; {cure}"))
    return table


def _doubts_of_titles(lines: Sequence[Line], kept: Container[int], file: str) -> list[Problem]:
    """A lone heading gives no tag. Straight below a card it is no title either, and may be a card such as `[REC]`."""
    left_out = (below for line, below in pairwise(lines[:-1]) if line.number in kept and below.number not in kept)
    amid = [
        line for line in left_out if not (line.is_set_off or line.text.startswith(("# ", "##")) or is_rule(line.text))
    ]
    cure = "was left out as a heading; if it is one, delete it; or if it is a card, give --separator none"
    return [GUESSED_COLUMNS.at(Place(file, line.number), f"{excerpt(line.text)} {cure}") for line in amid[:1]]


def _doubts_of_remarks(lines: Sequence[Line], kept: Container[int], file: str) -> list[Problem]:
    """Where most bullets are cards, one with others set in below it may be a card with a remark."""
    bullets = [line for line in lines if not line.indent and _BULLET.match(line.text)]
    headings = [line for line in bullets if line.number not in kept]
    cure = f"if it is a card, delete those; or if it is right, give --ignore {GUESSED_COLUMNS.id}"
    return [
        GUESSED_COLUMNS.at(
            Place(file, line.number), f"{excerpt(line.text)} became a heading for the lines below it; {cure}"
        )
        for line in headings[:1]
        if 2 * len(headings) < len(bullets)
    ]


@lru_cache(maxsize=64)
def _names(tags: str) -> str:
    """A whole sentence is a remark."""
    return Listed.of(name for name in json_list(tags) or () if name.count(" ") < 3 or not name.endswith("."))


def is_beyond_doubt(lines: Sequence[str]) -> bool:
    """It has several of Markdown's headings, or a bullet on every line but perhaps a title."""
    has_headings = sum(line.startswith(("# ", "## ", "### ")) for line in lines) > 1
    return has_headings or all(_BULLET.match(line.text) for line in filled(lines)[1:])


def entries(lines: Sequence[str]) -> list[Entry]:
    every = filled(lines)
    headings = _headings(every)
    items = [line for line in every if line.number not in headings and not _RULE.fullmatch(line.text)]
    headings |= _framed_headings(items)
    items = [line for line in items if line.number not in headings]
    if (frame := _usual_frame(items)).lead:
        plain = {
            line.number: line._replace(text=f"- {frame.inside(line.text)}")
            for line in items
            if line.text.startswith(frame.lead)
        }
        every, items = ([plain.get(line.number, line) for line in each] for each in (every, items))
    # On only some lines, a bullet may be part of the card.
    has_bullets = len(items) > 1 and mostly(_BULLET.match(line.text) for line in items) and not _are_dates(items)
    if has_bullets:
        headings |= _above_bullets(items)
    levels = Counter(heading.level for heading in headings.values())
    is_item = {line.number for line in items}
    found: list[Entry] = []
    above: list[Heading] = []
    tags = ""
    worded = [line for line in every if line.number in headings or line.number in is_item]
    for line, below in zip_longest(worded, worded[1:]):
        heading = headings.get(line.number)
        if heading or (above and line.indent <= above[-1].margin):
            above = [each for each in above if line.indent > each.margin]
            above = [*(each for each in above if each.level < heading.level), heading] if heading else above
            tags = Listed.of(each.name for each in above if levels[each.level] > 1)  # one alone is a title
        if heading:
            is_empty = not below or (below.number in headings and headings[below.number].level <= heading.level)
            if is_empty and is_question(heading.name):
                found.append(Entry(line.number, "", tags, "this question has nothing under it; add its answer"))
        elif line.number in is_item and has_bullets:
            flaw = "" if _BULLET.match(line.text) else "it has no bullet, as the others do; add one if it is a card"
            found.append(Entry(line.number, without_emphasis(without_bullet(line.text)), tags, flaw))
        elif line.number in is_item:
            found.append(Entry(line.number, frame.inside(line.text), tags))
    return found


def _are_dates(items: Sequence[Line]) -> bool:
    """As `3. Oktober` is, unless the months are only counted."""
    dates = [date for line in items[:200] if (date := _DATE.match(line.text)) and meaning("months", date[2])]
    return 2 * len(dates) > len(items[:200]) and [date[1] for date in dates[:3]] != ["1", "2", "3"]


def _headings(lines: Sequence[Line]) -> dict[int, Heading]:
    found = {}
    signs = [sign for sign in (" = ", " - ", " – ") if mostly((sign in line.text for line in lines[:200]), _NEARLY_ALL)]
    terms = tuple(f"{term}{sign}" for term in ("#", "//") for sign in signs)  # as in `# = sharp`
    for line, below in zip(lines, [*lines[1:], None], strict=False):
        if line.text.startswith(terms):
            continue
        if below and not below.is_set_off and _RULE.fullmatch(below.text) and line.is_set_off:
            found[line.number] = Heading(1 if below.text[0] == "=" else 2, line.text)
        elif (heading := heading_in(line.text)) and (line.is_set_off or not _HASHTAG.match(line.text)):
            found[line.number] = heading
    if not found and (outer := _above_indented(lines)):
        return {line.number: Heading(_LOWEST, line.text) for line in outer}
    firsts = [line for line, below in pairwise(lines) if line.is_set_off and not below.is_set_off]
    is_loud = mostly(line.text.isupper() for line in lines[:200])
    names = [line for line in firsts if (line.text.isupper() and line.text[2:] and not is_loud) or _is_group(line.text)]
    if len(names) > max(1, len(found) - 1, len(firsts) / 2):
        odd = {line.number: Heading(_LOWEST, found[line.number].name) for line in firsts if line.number in found}
        return {line.number: Heading(_LOWEST, line.text) for line in firsts} | found | odd
    most = max(Counter(heading.level for heading in found.values()).values(), default=0)
    return {} if most > len(lines) - len(found) + 1 else found


def _above_indented(lines: Sequence[Line]) -> list[Line]:
    """The short lines at the margin, if each has several set in below it."""
    outer = [index for index, line in enumerate(lines) if not line.indent]
    have_runs = all(below > index + 2 for index, below in pairwise([*outer, len(lines)]))
    are_names = all(lines[index].text.count(" ") < 5 and not _BULLET.match(lines[index].text) for index in outer)
    return [lines[index] for index in outer] if outer[1:] and outer[0] == 0 and have_runs and are_names else []


def _framed_headings(items: Sequence[Line]) -> dict[int, Heading]:
    """A sign on one side, as in `@player drinks`, also needs an empty line above it."""
    texts = [line.text for line in items]
    for frame, places in places_by_frame(texts).items():
        stand_out = all(frame) or all(items[place].is_set_off for place in places[1:])
        if stand_out and may_head(places, texts) and not _BULLET.match(texts[places[0]]):
            return {items[place].number: Heading(_LOWEST, frame.inside(texts[place])) for place in places}
    return {}


def _usual_frame(items: Sequence[Line]) -> Frame:
    if mostly((_SIGNED_NUMBER.match(line.text) for line in items[:200]), _NEARLY_ALL):
        return NO_FRAME
    if mostly((_is_a_suffix(line.text.split()[0]) for line in items[:200]), 0.2):
        return NO_FRAME
    frames = Counter(frame_of(line.text) for line in items[:200]).most_common(1)
    is_usual = (frame for frame, times in frames if times > max(2, _NEARLY_ALL * len(items[:200])))
    return next(filter(Frame.is_bullet, is_usual), NO_FRAME)


def _is_a_suffix(word: str) -> bool:
    return word.startswith("-") and word.islower() and bool(meaning("suffixes", word))


def _is_group(text: str) -> bool:
    return bool(meaning("groups", text) or meaning("difficulty", text))


def _above_bullets(items: Sequence[Line]) -> dict[int, Heading]:
    """A short line that opens a list, or a bullet with others set in below it."""
    starts_so = not _BULLET.match(items[0].text) and mostly((_BULLET.match(line.text) for line in items), 0.7)
    below_numbers = [below for line, below in pairwise(items) if line.text[0].isdecimal()]
    numbers_head = len(below_numbers) > 1 and not any(line.text[0].isdecimal() for line in below_numbers)
    return {
        line.number: Heading(
            _LOWEST + line.indent,
            without_emphasis(without_bullet(line.text)).rstrip(":"),
            line.indent if _BULLET.match(line.text) and below.indent > line.indent + 1 else -1,
        )
        for line, below in pairwise(items)
        if _BULLET.match(below.text)
        and (not is_question(below.text) if is_question(line.text) else len(line.text) < 60)
        and (_opens_list(line, below, numbers_head) if _BULLET.match(line.text) else _stands_apart(line, starts_so))
    }


def _stands_apart(line: Line, starts_so: bool) -> bool:
    return line.is_set_off or is_question(line.text) or (starts_so and not line.indent and line.text.count(" ") < 4)


def _opens_list(line: Line, below: Line, numbers_head: bool) -> bool:
    """Numbers that are aligned at the right are not set in."""
    if below.text[0].isdecimal() and line.text[0].isdecimal():
        return below.indent > line.indent + 1
    return below.indent > line.indent + 1 or (
        line.text[0].isdecimal() and (is_question(line.text) or (numbers_head and line.text.count(" ") < 5))
    )


def heading_in(text: str) -> Heading | None:
    if len(text) > 200 or _RULE.fullmatch(text):
        return None
    if hashes := _HASHES.fullmatch(text):
        return Heading(len(hashes[1]), without_emphasis(hashes[2]).strip("=-─━═ "))
    labelled = _LABELLED.fullmatch(text)
    if labelled and (field_named(labelled[1])[0] == "category" or meaning("sections", labelled[1])):
        return Heading(_LOWEST, labelled[2] or text)
    framed = None if _BULLET.match(text) else _FRAMED.fullmatch(text)
    return Heading(_LOWEST, "".join(filter(None, framed.groups()))) if framed else None


def is_rule(line: str) -> bool:
    return bool(_RULE.fullmatch(line.strip()))


def without_rules(lines: Sequence[str]) -> list[str]:
    """With an empty line for each, so that the others keep their numbers."""
    return ["" if is_rule(line) else line for line in lines]


def without_bullet(text: str) -> str:
    bullet = _BULLET.match(text)
    return text[bullet.end() :] if bullet else text


def without_bullets(question: str, below: Sequence[str]) -> list[str]:
    """Of the lines below. A number goes only if they count up or it is the question's: `3. Oktober` is a date."""
    own, *numbers = (_number_of(text) for text in (question, *below))
    are_counted = {"1", "2"} <= {*numbers}
    pairs = zip(below, numbers, strict=True)
    return [without_bullet(text) if are_counted or number in ("", own) else text for text, number in pairs]


def _number_of(text: str) -> str:
    bullet = _BULLET.match(text)
    return "".join(filter(str.isdecimal, bullet[0])) if bullet else ""


def without_lead(text: str) -> str:
    """A question's label, or Markdown's sign for a quotation."""
    return _LEAD.sub("", text)


def without_emphasis(text: str) -> str:
    return _EMPHASIS.sub(lambda match: match[1] or match[2], text)
