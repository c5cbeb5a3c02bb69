"""Explains a line that is not YAML, and mends it in memory so that the rest can be checked."""

import re
from typing import NamedTuple

import yaml

from cranium_cards.problems import Place, Problem, Rule
from cranium_cards.yamlfile.build import Parser
from cranium_cards.yamlfile.document import YamlText, with_quotes
from cranium_cards.yamlfile.swallowed import NEEDS_QUOTES

SYNTAX = Rule("syntax", "error", "A line is not valid YAML.")
INDENT = Rule("indent", "error", "A line is indented with tabs, or does not line up.")

_ENTRY = re.compile(r"(?P<lead> *(?P<dash>- +)?(?P<key>[a-z_][\w.-]*: +)?)(?P<value>.*)")
_ODD_INDENT = re.compile(r" *[^\S ]\s*(?=\S)")
_BULLET = re.compile(r"( *)(?:-(?=[^\s-])|-[^\S ]\s*|[•–—*·]\s+)(.*)")
_TIGHT_KEY = re.compile(r"( *(?:- +)?[a-z_]+:)(?!//| )\s*(\S.*)")
_OPENER = re.compile(r" *(- +)?([\w.-]+: +)?[\"'\[{]")
_LINES_BACK = 200


class Repair(NamedTuple):
    problem: Problem
    mended: str  # the line to go on with; empty if it is given up


def repair(source: YamlText, error: yaml.MarkedYAMLError) -> Repair:
    lines = source.text.split("\n")
    marks = [mark for mark in (error.problem_mark, error.context_mark) if mark]
    at, context = (source.place(mark.index).line - 1 for mark in (marks[0], marks[-1]))
    at = _filled_line(lines, at)
    inside_one_value = "block" not in (error.context or "block")
    # The parser often notices a mistake some lines after it was made.
    suspects = [context, at] if inside_one_value else [at]
    # A key below plain text is read as more of that text.
    above = _filled_line(lines, at - 1)
    is_run_on = bool(re.search("mapping values|document start", str(error.problem))) and _is_yaml(lines[at].strip())
    suspects += [above] if is_run_on else []
    earlier = [number for number in range(at - 1, max(at - _LINES_BACK, 0) - 1, -1) if _OPENER.match(lines[number])]
    for number in suspects + earlier:
        if found := _diagnose(source.file, lines, number, is_blamed=number in suspects):
            return found
    if is_run_on and (found := _missing_text_key(source.file, lines, above, at)):
        return found
    number = min(context, at) if inside_one_value else at
    if "simple key" in (error.context or "") and (found := _missing_sign(source.file, lines, number)):
        return found
    if not inside_one_value and (found := _misaligned(source.file, lines, above, at)):
        return found
    place = Place(source.file, number + 1, _indent(lines[number]) + 1)
    message = (
        f"YAML can't read this line ({error.problem}); start each card with `- `, close every bracket, "
        "and put text with signs in quotes"
    )
    return Repair(SYNTAX.at(place, message), "")


def _diagnose(file: str, lines: list[str], number: int, is_blamed: bool) -> Repair | None:
    line = lines[number]
    place = Place(file, number + 1)
    if is_blamed and line.startswith("```"):
        return Repair(SYNTAX.at(place, "this line marks code in a chat or on a web page; remove it"), "#")
    if is_blamed and (odd := _ODD_INDENT.match(line)):
        what = "a tab" if "\t" in odd[0] else "a special kind of space"
        mended = _aligned([*lines[:number], line.expandtabs(2)], number)
        if (above := lines[_filled_line(lines, number - 1)]).rstrip().endswith(":"):  # the first entry under a key
            mended = " " * (len(above) - len(above.lstrip(" -")) + 2) + line.lstrip()
        return Repair(INDENT.at(place, f"this line is indented with {what}; indent with spaces"), mended)
    if is_blamed and (parts := _BULLET.fullmatch(line) or _TIGHT_KEY.fullmatch(line)):
        mended = f"{parts[1]}- {parts[2]}" if parts.re is _BULLET else f"{parts[1]} {parts[2]}"
        what = "start an entry with a dash and a space" if parts.re is _BULLET else "put a space after the colon"
        what += ", an ordinary one" if "\xa0" in line[: parts.start(2)] else ""
        return _corrected(file, number, what, mended)
    entry = _ENTRY.fullmatch(line)
    if not entry or not (entry["dash"] or entry["key"]) or _is_yaml(line.strip()):
        return None
    value = entry["value"].rstrip()
    if value[:1] in "\"'[{" and _goes_on(lines, number):
        return None
    place = place._replace(column=entry.start("value") + 1)
    if value[:1] + value[-1:] in ("[]", "{}") or re.fullmatch(r"\[[^]]*,[^]]*|{[^}]*,[^}]*|{[a-z_]+: .*", value):
        message = "YAML can't read these brackets; close them, and put each text that has signs in quotes"
        return Repair(SYNTAX.at(place, message), "")
    mended = with_quotes(line, entry.start("value"))
    message = f"YAML reads a sign in this text as an instruction; put the text in quotes: {mended.strip()}"
    return Repair(NEEDS_QUOTES.at(place, message), mended)


def _corrected(file: str, number: int, advice: str, mended: str) -> Repair:
    return Repair(SYNTAX.at(Place(file, number + 1, _indent(mended) + 1), f"{advice}: {mended.strip()}"), mended)


def _missing_text_key(file: str, lines: list[str], above: int, at: int) -> Repair | None:
    entry = _ENTRY.fullmatch(lines[above])
    if entry and entry["dash"] and not entry["key"] and _indent(lines[at]) == entry.start("value"):
        mended = f"{entry['lead']}text: {entry['value']}"
        return _corrected(file, above, "a card with keys below it needs one for its text too", mended)
    return None


def _missing_sign(file: str, lines: list[str], number: int) -> Repair | None:
    """For a line of bare words among keys or entries."""
    words, indent = lines[number].strip(), _indent(lines[number])
    below = lines[number + 1] if number + 1 < len(lines) else ""
    if (
        any(line.startswith(" " * indent + "- ") for line in lines[max(number - 20, 0) : number])
        and "- " not in words[:3]
    ):
        return _corrected(file, number, "start an entry with a dash and a space", f"{' ' * indent}- {words}")
    opens_list = below.lstrip().startswith("- ") and not lines[number - 1].lstrip().startswith("- ")
    if opens_list and re.fullmatch("[a-z_]+", words):
        return _corrected(file, number, "put a colon after the key", f"{' ' * indent}{words}:")
    return None


def _misaligned(file: str, lines: list[str], above: int, at: int) -> Repair | None:
    number, aligned = at, _aligned(lines, at)
    # Where a list's first entry differs from the next two, it is the odd one out.
    is_first = above == 0 or lines[_filled_line(lines, above - 1)].rstrip().endswith(":")
    lead = lines[at][: _indent(lines[at]) + 2]
    is_outvoted = above == 0 or (lead.endswith("- ") and "".join(lines[at + 1 : at + 2]).startswith(lead))
    if is_first and is_outvoted and _indent(aligned) == _indent(lines[above]) > _indent(lines[at]):
        number, aligned = above, " " * _indent(lines[at]) + lines[above].lstrip()
    if aligned == lines[number]:
        return None
    spaces = _indent(aligned)
    cure = f"indent it by {spaces} space{'s' * (spaces > 1)}" if spaces else "remove the spaces before it"
    place = Place(file, number + 1, _indent(lines[number]) + 1)
    return Repair(INDENT.at(place, f"this line doesn't line up with the other entries; {cure}"), aligned)


def _filled_line(lines: list[str], last: int) -> int:
    return next((number for number in range(last, -1, -1) if lines[number].strip()), 0)


def _is_yaml(line: str) -> bool:
    try:
        for _ in zip(range(1000), yaml.parse(line, Parser), strict=False):
            pass
    except yaml.YAMLError:
        return False
    return True


def _goes_on(lines: list[str], number: int) -> bool:
    """Whether a quote or bracket that opens on this line is closed in the deeper lines below it."""
    indent = _indent(lines[number])
    for end in range(number + 1, min(number + 40, len(lines))):
        if _indent(lines[end]) <= indent and lines[end].strip()[:1] not in ("", "]", "}"):
            break
        if _is_yaml("\n".join(lines[number : end + 1])):
            return True
    return False


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _aligned(lines: list[str], number: int) -> str:
    """The line, indented like the nearest earlier entry of its sort."""
    content, indent = lines[number].lstrip(), _indent(lines[number])
    is_item = content.startswith("-")
    columns = []
    for earlier in reversed(lines[max(number - _LINES_BACK, 0) : number]):
        entry = _ENTRY.fullmatch(earlier)
        if entry and entry["dash" if is_item else "key"]:
            columns.append(entry.start("dash" if is_item else "key"))
        elif not is_item and earlier.rstrip().endswith(":"):
            columns.append(_indent(earlier))
    return " " * min(columns, key=lambda column: abs(column - indent), default=indent) + content
