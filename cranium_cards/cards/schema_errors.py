"""A schema's objections in plain words, each on its line."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from cranium_cards.problems import Problem, Rule
from cranium_cards.wording import closest, did_you_mean, excerpt, listing
from cranium_cards.yamlfile import Document, Items, Record
from cranium_cards.yamlfile.document import quoted
from cranium_cards.yamlfile.swallowed import NEEDS_QUOTES, comment_after

if TYPE_CHECKING:
    from jsonschema import ValidationError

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


def explain_and_remove(schema: dict[str, Any], document: Document, suspects: dict[str, Any]) -> list[Problem]:
    """`suspects` is the document's root, its `cards` perhaps narrowed to a dict by index."""
    from jsonschema import Draft7Validator  # slow to import, and a clean file doesn't need it

    indexes = list(suspects["cards"]) if type(suspects.get("cards")) is dict else None
    if indexes is not None:
        suspects = suspects | {"cards": list(suspects["cards"].values())}
    problems: list[Problem] = []
    wrong: list[tuple[Any, Any]] = []
    for error in Draft7Validator(schema).iter_errors(suspects):
        path = list(error.absolute_path)
        if indexes is not None and len(path) > 1 and path[0] == "cards":
            path[1] = indexes[int(path[1])]
        parent, value = None, document.root
        for step in path:
            parent, value = value, value[step]
        name = next((step for step in reversed(path) if isinstance(step, str)), "")
        if error.validator in ("additionalProperties", "required"):
            known, required = _schema_of(error)["properties"], _schema_of(error).get("required", ())
            problems += _about_keys(document, value, known, required)
            wrong += [(value, key) for key in value if key not in known]
        elif parent is not None:
            problems.append(_about_value(document, error, name, parent.starts[path[-1]], parent))
            wrong.append((parent, path[-1]))
    for container, key in wrong:
        if isinstance(container, Items):
            container[key] = None
        else:
            container.pop(key, None)
    for container, _ in wrong:
        if isinstance(container, Items) and None in container:
            container.starts = [at for at, item in zip(container.starts, container, strict=True) if item is not None]
            container[:] = [item for item in container if item is not None]
    return problems


def _schema_of(error: "ValidationError") -> dict[str, Any]:
    assert isinstance(error.schema, dict)
    return error.schema


def _about_keys(document: Document, record: Record, known: dict[str, Any], required: Any) -> Iterator[Problem]:
    source = document.source
    meant = {key: closest(_OTHER_NAMES.get(key.casefold(), key), known) for key in record if key not in known}
    is_one_phrase = len(record) <= 1 or not any(record.values())
    if "text" in known and is_one_phrase and len(record) == len(meant) and "text" not in meant.values():
        sign = source.text[record.start] if source.text[record.start] in "{?" else ":"
        message = f"YAML reads the `{sign}` in this text as an instruction; {source.quoting_cure(record.start)}"
        yield NEEDS_QUOTES.at(source.place(record.start), message)
        return
    for key, match in meant.items():
        if key.partition(":")[0] in known:
            cure = "put a space after the colon"
        elif match:
            cure = f"did you mean `{match}`?"
        elif record[key] == "" and source.text[record.start] == "{":
            cure = "if it is part of the text before the comma, put that text in quotes"
        else:
            cure = f"the keys here are {listing(known)}"
        yield UNKNOWN_KEY.at(source.place(record.key_starts[key]), f"unknown key `{key[:50]}`; {cure}")
    for key in required:
        if key not in record and key not in meant.values() and not document.lines_lost:
            about = known[key].get("description", "")
            message = f"`{key}` is missing; add a line for it" + (f" ({_lower(about)})" if about else "")
            yield MISSING_KEY.at(source.place(record.start), message)


def _lower(sentence: str) -> str:
    return sentence[0].lower() + sentence[1:].rstrip(".")


def _about_value(document: Document, error: "ValidationError", name: str, start: int, parent: Any) -> Problem:
    source, value, schema = document.source, error.instance, _schema_of(error)
    wanted = schema.get("type")
    subject = f"an entry of `{name}`" if isinstance(parent, Items) else f"`{name}`"
    if isinstance(value, dict | list) and isinstance(wanted, list):
        message = f"YAML reads a sign in this text as an instruction; {source.quoting_cure(start)}"
        return NEEDS_QUOTES.at(source.place(start), message)
    typed = excerpt(str(value)) if not isinstance(value, dict | list) else "that"
    if value == "" and comment_after(source, start, start):
        message = (
            f"YAML drops the text after the `#` as a comment; {source.quoting_cure(source.text.index('#', start))}"
        )
        return NEEDS_QUOTES.at(source.place(start + 1), message)
    if value == "":
        message = f"{subject} is empty; fill it in, or remove the line"
    elif error.validator == "anyOf":
        message = _about_choice(subject, value, typed, schema)
    elif wanted == "integer":
        message = f"{subject} can't be {typed}; use a whole number from {schema['minimum']} to {schema['maximum']:,}"
    elif error.validator in ("minItems", "maxItems"):
        bound = "at least" if error.validator == "minItems" else "at most"
        message = f"{subject} has {len(value) if isinstance(value, list) else 0}; give {bound} {error.validator_value}"
    elif wanted == "array":
        is_one_line = isinstance(value, str) and len(value) < 60 and source.text.endswith(f"{name}: ", 0, start)
        example = f", or write {name}: {_in_brackets(str(value))}" if is_one_line else ""
        message = f"{subject} must be a list; start each entry on its own line with `- `{example}"
    elif wanted == "object":
        keys = schema.get("required") or list(schema.get("properties", ["key"]))[:2]
        message = f"{subject} must be made of keys; write it as {{{', '.join(f'{key}: ...' for key in keys)}}}"
    else:
        message = f"{subject} can't be {typed}; it is {_lower(schema['description'])}"
    return BAD_VALUE.at(source.place(start), message)


def _in_brackets(text: str) -> str:
    entries = (entry if re.fullmatch(r"\w[\w ./-]*", entry) else quoted(entry) for entry in text.split(", "))
    return f"[{', '.join(entries)}]"


def _about_choice(subject: str, value: Any, typed: str, schema: dict[str, Any]) -> str:
    options = schema["anyOf"]
    words = [word for option in options for word in option.get("enum", ())] or ["true", "false"]
    words += [f"a number from {o['minimum']} to {o['maximum']}" for o in options if o.get("type") == "integer"]
    allowed = f"use {listing(words, 'or')}"
    if reason := schema.get("x-refused", {}).get(str(value).lower()):
        return f"{reason}; {allowed}"
    return f"{subject} can't be {typed}; {did_you_mean(str(value), words, '')} {allowed}".replace(";  ", "; ")
