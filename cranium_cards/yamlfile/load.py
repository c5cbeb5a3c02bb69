"""A YAML file to a document, reading on past mistakes so that one run reports them all."""

import gc
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import yaml

from cranium_cards import limits
from cranium_cards.decoding import decode, with_plain_line_ends
from cranium_cards.files import read_bytes, shown
from cranium_cards.problems import InputError, Problem, Rule
from cranium_cards.yamlfile.build import build
from cranium_cards.yamlfile.document import Document, YamlText
from cranium_cards.yamlfile.repair import SYNTAX, repair

CONTROL = Rule("control-character", "error", "The file holds an invisible control character.")

# U+0085, U+2028 and U+2029 end a line for YAML but not for an editor.
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ufffe\uffff]")
_MOST_CONTROLS = 20
# Every repair parses the file again. These keep a hopeless file from taking minutes.
_MOST_REPAIRS = 500
_MOST_CHARACTERS_PARSED = 30_000_000


def load(path: Path) -> Document:
    """Raises `InputError` only if nothing can be made of the file."""
    file = shown(path)
    decoded = decode(read_bytes(path), file)
    document = parse(decoded.text, file)
    return replace(document, problems=decoded.doubts + document.problems)


@contextmanager
def no_garbage_collection() -> Iterator[None]:
    """Loading makes no cycles, and looking for them would take a third of its time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@no_garbage_collection()
def parse(text: str, file: str) -> Document:
    source = YamlText(file, with_plain_line_ends(text).lstrip("\ufeff"))
    problems = _control_characters(source)
    if problems:
        source = YamlText(file, _CONTROL.sub(" ", source.text))
    lost_lines: set[int] = set()
    for _ in range(min(_MOST_REPAIRS, 2 + _MOST_CHARACTERS_PARSED // (len(text) + 1))):
        try:
            document = build(source)
        except yaml.MarkedYAMLError as error:
            if error.problem_mark and "nesting depth" in str(error.problem):  # libyaml looks ahead, so it is first
                raise limits.LimitError(source.place(error.problem_mark.index), limits.TOO_DEEP) from None
            problem, mended = repair(source, error)
        else:
            return replace(document, problems=(*problems, *document.problems), lines_lost=tuple(lost_lines))
        lines = source.text.split("\n")
        tried_before = any(earlier.line == problem.line and earlier.rule == problem.rule for earlier in problems)
        if not tried_before and problem.line - 1 not in lost_lines:
            problems.append(problem)
        if not lines[problem.line - 1].strip():
            break
        if tried_before or not mended:
            mended = ""
            lost_lines.add(problem.line)
        typed = {problem.line: lines[problem.line - 1], **source.typed}
        lines[problem.line - 1] = mended
        source = YamlText(file, "\n".join(lines), typed)
    else:
        message = "checking stopped here; mend the mistakes above, then check the file again"
        problems.append(replace(problem, rule=SYNTAX.id, column=problem.column + 1, message=message))
    raise InputError(problems)


def _control_characters(source: YamlText) -> list[Problem]:
    problems: list[Problem] = []
    for match in _CONTROL.finditer(source.text):
        if len(problems) == _MOST_CONTROLS:
            message = "this is not a text file; save the cards as plain text, in UTF-8"
            raise InputError([CONTROL.at(source.place(0), message)])
        message = f"there is an invisible control character (U+{ord(match[0]):04X}) here; delete it"
        problems.append(CONTROL.at(source.place(match.start()), message))
    return problems
