"""Places where valid YAML drops or changes part of what somebody typed."""

import re
from collections.abc import Iterator

from yaml import ScalarEvent

from cranium_cards.problems import Problem, Rule
from cranium_cards.yamlfile.document import Items, YamlText, quoted, unquoted

NEEDS_QUOTES = Rule("needs-quotes", "error", "YAML reads a sign in the text as an instruction.")
COMMENT = Rule("comment-in-text", "warning", "YAML drops the text after a `#` as a comment.")
JOINED = Rule("joined-lines", "warning", "YAML joins a line that looks like its own entry to the one above.")
BACKSLASH = Rule("backslash", "warning", "A backslash in double quotes changes the letter after it.")
SPLIT_NUMBER = Rule("split-number", "error", "A comma inside a number splits a list entry in two.")

# Two spaces, `#` and a space is how a comment is written on purpose.
_ACCIDENTAL_COMMENT = re.compile(r"[ \t]#.*|[ \t]+#\S.*")
_NUMBER_SIGN = re.compile(r" #\d.*")
_ENTRY_LINE = re.compile(r"\n[ \t]*(-[ \t]\S.*|-[^\W\d].*|[a-z_]+: .*)")
_ESCAPE = re.compile(r"([A-Za-z]:)?\\(.)")
_COMMA_IN_NUMBER = re.compile(r"\d,(\d+)")
_STANDARD_TAG = "tag:yaml.org,2002:"


def comment_after(source: YamlText, start: int, end: int, is_quoted: bool = False) -> Problem | None:
    comment = (_NUMBER_SIGN if is_quoted else _ACCIDENTAL_COMMENT).match(source.text, end)
    if not comment:
        return None
    message = (
        f"YAML drops `{comment[0].strip()}` as a comment (a real comment has two spaces before its `# `); "
        + source.quoting_cure(start if end > start else source.text.index("#", end))
    )
    return COMMENT.at(source.place(start), message)


def misread_sign(source: YamlText, start: int, what: str) -> Problem:
    word = source.rest_of_line(start).split()[0][:40]
    return NEEDS_QUOTES.at(source.place(start), f"YAML reads `{word}` as {what}; {source.quoting_cure(start)}")


def misread_tag(source: YamlText, start: int, tag: str) -> Iterator[Problem]:
    if tag.removeprefix(_STANDARD_TAG) not in ("str", "int", "float", "bool", "timestamp", "seq", "map"):
        yield misread_sign(source, start, "a type name and drops it")


def changed_scalar(source: YamlText, event: ScalarEvent, start: int, end: int) -> Iterator[Problem]:
    """For a value that differs from the characters it was read from."""
    if event.style in ("|", ">"):
        if not event.value.strip():
            yield misread_sign(source, start, "the start of a block of text")
        return
    typed = source.text[start:end]
    # Programs wrap long text anywhere, so only a dash or a key that could open an entry counts.
    if entry := _ENTRY_LINE.search(typed):
        place = source.place(start + entry.start(1))
        cure = (
            f"close the quote on that line, or {source.quoting_cure(start)}"
            if event.style
            else "line it up with the other entries, with a space after the dash, or write the text on one line"
        )
        yield JOINED.at(place, f"YAML joins this to the text on line {source.place(start).line}; {cure}")
    if event.style == '"':
        for escape in _ESCAPE.finditer(typed):
            if escape[2] in "0abtvfreNLP_" or (escape[2] == "n" and escape[1]):
                message = (
                    f"in double quotes YAML turns `\\{escape[2]}` into an invisible character; "
                    f"use single quotes: {quoted(unquoted(typed))}"
                )
                yield BACKSLASH.at(source.place(start), message)
                break


def split_numbers(source: YamlText, items: Items, end: int) -> Problem | None:
    """`[1,000, 2,000]` is four entries. `[1,2,3]` is meant as three."""
    typed = source.text[items.start : end]
    for comma in _COMMA_IN_NUMBER.finditer(typed):
        offset = items.start + comma.start(1)
        looks_joined = ", " in typed or (len(comma[1]) == 3 and comma[1][0] == "0")
        if looks_joined and offset in items.starts:
            index = items.starts.index(offset)
            message = f"the commas split `{items[index - 1]},{items[index]}` in two; quote each choice"
            if ", " in typed and all(isinstance(item, str) for item in items):  # else it is unclear where each ends
                message += f": [{', '.join(map(quoted, _rejoined(source, items)))}]"
            return SPLIT_NUMBER.at(source.place(items.starts[index - 1]), message)
    return None


def _rejoined(source: YamlText, items: Items) -> list[str]:
    entries: list[str] = []
    for item, start in zip(items, items.starts, strict=True):
        entries.append(f"{entries.pop()},{item}" if _COMMA_IN_NUMBER.match(source.text, start - 2) else item)
    return entries


def without_echoes(problems: list[Problem]) -> list[Problem]:
    """Quoting a line's text cures all else that was found in it, so only that is said."""
    cures: dict[int, Problem] = {}
    for problem in sorted(problems):
        if problem.rule == NEEDS_QUOTES.id and "in quotes: " in problem.message:
            cures.setdefault(problem.line, problem)
    return [
        problem
        for problem in problems
        if (cure := cures.get(problem.line, problem)) is problem or problem.column < cure.column - 1
    ]
