"""What is wrong with a key or a value, in plain words and on its line."""

import re
from collections.abc import Iterator, Sequence

from cranium_cards.cards.fields import Keys
from cranium_cards.cards.sorts import ListOf, Sort, Words
from cranium_cards.problems import Problem, Rule
from cranium_cards.wording import closest, listing
from cranium_cards.yamlfile.document import quoted
from cranium_cards.yamlfile.origin import YamlOrigin
from cranium_cards.yamlfile.swallowed import NEEDS_QUOTES, comment_after

UNKNOWN_KEY = Rule("unknown-key", "error", "A key that this kind of file doesn't have.")
MISSING_KEY = Rule("missing-key", "error", "A key that is needed is missing.")
BAD_VALUE = Rule("bad-value", "error", "A value is empty, of the wrong sort, or out of range.")

_OTHER_NAMES = {
    "question": "prompt",
    "hint": "prompt",
    "options": "choices",
    "type": "activity",
    "silent": "no_speaking",
    "title": "name",
    "comment": "notes",
    "category": "tags",
}

_FEW_KEYS = 8


def about_keys(sort: Keys, origin: YamlOrigin, written: Sequence[str]) -> Iterator[Problem]:
    source, record, known = origin.document.source, origin.node, sort.fields
    meant = {name: closest(_OTHER_NAMES.get(name.casefold(), name), known) for name in written if name not in known}
    is_one_phrase = len(written) <= 1 or not any(record.values())
    if sort.is_bare_prose and is_one_phrase and len(written) == len(meant) and sort.bare not in meant.values():
        sign = source.text[record.start] if source.text[record.start] in "{?" else ":"
        message = f"YAML reads the `{sign}` in this text as an instruction; {source.quoting_cure(record.start)}"
        yield NEEDS_QUOTES.at(source.place(record.start), message)
        return
    for name, match in meant.items():
        if name.partition(":")[0] in known:
            cure = "put a space after the colon"
        elif match:
            cure = f"did you mean `{match}`?"
        elif record[name] == "" and source.text[record.start] == "{":
            cure = "if it is part of the text before the comma, put that text in quotes"
        else:
            cure = f"the keys here are {listing(known)}"
        yield UNKNOWN_KEY.at(source.place(record.key_starts[name]), f"unknown key `{name[:50]}`; {cure}")
    for name in sort.needed:
        if name not in record and name not in meant.values() and not origin.document.lines_lost:
            about = known[name].about
            message = f"`{name}` is missing; add a line for it ({about[0].lower()}{about[1:].rstrip('.')})"
            yield MISSING_KEY.at(source.place(record.start), message)


def about_length(sort: ListOf, origin: YamlOrigin) -> Problem:
    bound = f"at least {sort.least}" if len(origin.node) < sort.least else f"at most {sort.most}"
    return BAD_VALUE.at(origin.of(), f"{_subject(origin)} has {len(origin.node)}; give {bound}")


def about_value(sort: Sort, origin: YamlOrigin) -> Problem:
    source, node, start, subject = origin.document.source, origin.node, origin.start, _subject(origin)
    if node == "" and comment_after(source, start, start):
        cure = source.quoting_cure(source.text.index("#", start))
        return NEEDS_QUOTES.at(source.place(start + 1), f"YAML drops the text after the `#` as a comment; {cure}")
    if node == "":
        message = f"{subject} is empty; fill it in, or remove the line"
    elif isinstance(sort, Words):
        message = f"YAML reads a sign in this text as an instruction; {source.quoting_cure(start)}"
        return NEEDS_QUOTES.at(origin.of(), message)
    elif isinstance(sort, ListOf):
        message = f"{subject} must be a list; start each entry on its own line with `- `"
        if isinstance(node, str) and len(node) < 60 and source.text.endswith(f"{origin.steps[-1]}: ", 0, start):
            entries = (entry if re.fullmatch(r"\w[\w ./-]*", entry) else quoted(entry) for entry in node.split(", "))
            message += f", or write {origin.steps[-1]}: [{', '.join(entries)}]"
    elif isinstance(sort, Keys):
        names = sort.needed or list(sort.fields)[:2] or ["key"]
        message = f"{subject} must be made of keys; write it as {{{', '.join(f'{name}: ...' for name in names)}}}"
        if not sort.needed and len(names) < len(sort.fields) < _FEW_KEYS:
            message += f" (it takes {listing(sort.fields, 'or')})"
    else:
        message = sort.objection(subject, node if isinstance(node, str) else None)
    return BAD_VALUE.at(origin.of(), message)


def _subject(origin: YamlOrigin) -> str:
    *outer, last = origin.steps
    return f"an entry of `{outer[-1]}`" if isinstance(last, int) else f"`{last}`"
