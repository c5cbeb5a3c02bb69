"""What is wrong with a user's input, and where."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar, Literal, NamedTuple, Protocol

Severity = Literal["error", "warning"]

_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029]")


def one_line(text: str) -> str:
    """Users' text made safe for a terminal: no line breaks, no escape sequences."""
    return _CONTROL.sub(lambda match: match[0].encode("unicode_escape").decode(), text)


class Origin(Protocol):
    """Where a value comes from: a part of a YAML file, or just a `Place`, such as a row of a sheet."""

    @property
    def file(self) -> str: ...

    def of(self, *keys: str) -> "Place":
        """The place of what stands under these keys, or of the nearest thing to it."""


class Place(NamedTuple):
    file: str
    line: int = 1
    column: int = 1

    def of(self, *keys: str) -> "Place":
        return self

    def seen_from(self, other: "Place") -> str:
        return f"line {self.line}" if self.file == other.file else f"{self.file}:{self.line}"


@dataclass(frozen=True, order=True)
class Problem:
    """One mistake or doubt. Lines and columns count from 1."""

    file: str
    line: int
    column: int
    severity: Severity
    rule: str
    message: str

    def __str__(self) -> str:
        return one_line(f"{self.file}:{self.line}:{self.column}: {self.severity}: {self.message} [{self.rule}]")


@dataclass(frozen=True)
class Rule:
    """A kind of problem. docs/checks.md is made from these."""

    ALL: ClassVar[dict[str, "Rule"]] = {}

    id: str
    severity: Severity
    summary: str

    def __post_init__(self) -> None:
        self.ALL[self.id] = self

    def at(self, place: Place, message: str) -> Problem:
        return Problem(*place, self.severity, self.id, message)


class InputError(Exception):
    """The input has errors. `problems` holds them all, with any warnings."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = in_order(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def in_order(problems: Iterable[Problem]) -> tuple[Problem, ...]:
    return tuple(sorted(set(problems)))


def has_errors(problems: Iterable[Problem]) -> bool:
    return any(problem.severity == "error" for problem in problems)
