"""A message for the command line, retold for the page: each cure that names flags becomes a button."""

import re
import shlex
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from msgspec import Struct, structs

from cranium_cards.games.game import Game
from cranium_cards.games.registry import CARD_KINDS
from cranium_cards.studio.intake.asking import Settled
from cranium_cards.studio.intake.labels import CHOICE_LABELS, choice_label, field_label
from cranium_cards.studio.intake.reading import fields_of_game, kinds_of
from cranium_cards.tables.columns import columns_named
from cranium_cards.tables.fields import IGNORED, all_fields
from cranium_cards.tables.headings import field_named
from cranium_cards.tables.layout import Column, Layout
from cranium_cards.tables.readers.delimited import SEPARATORS
from cranium_cards.tables.request import DOUBTFUL_UPDATE, GUESSED_COLUMNS, SPREAD
from cranium_cards.wording import listing

# The user's own words may hold anything, a flag too.
_QUOTED = re.compile(r"""(?<![^\s(])(?:".{0,80}?"|`[^`]*`|'(?:[^']|'"'"')*')(?![^\s;,).])""", re.DOTALL)
_FLAG = re.compile(r"(?<![^\s(])--[a-z][a-z-]*")
_ASIDE = re.compile(r" \([^()]*--[a-z][^()]*\)")
_WITH_VALUE = re.compile(rf"({_FLAG.pattern})(?: (?!--)([^\s,)]+))?")
_SWITCHES = {
    "--headings": ("has_headings", True),
    "--no-headings": ("has_headings", False),
    "--each-cell": ("each_cell", True),
    "--keep-entities": ("keep_entities", True),
}
_CONFIRMING = "that is right"
_CONTROLS = {"--encoding": "encoding"}  # to which a button leads, as only the user can tell the value
_REREADING = {"separator", "has_headings", "each_cell"}  # after these, the columns are others


class Cure(Struct, omit_defaults=True):
    label: str
    when: str = ""
    settled: Settled | None = None  # all that is settled afterwards
    control: str = ""


class Retold(NamedTuple):
    text: str
    cures: list[Cure]


def column_name(layout: Layout, column: Column) -> str:
    """By which a request names it."""
    is_own = column.heading and columns_named(layout, column.heading) == [column]
    return column.heading if is_own else str(column.index + 1)


def is_guessed(column: Column) -> bool:
    """Then it must be named along with any other, since naming one column ends the guessing."""
    return bool(column.field) and not column.is_mapped and column.field != field_named(column.heading)[0]


class Reteller:
    def __init__(self, game: Game[Any], settled: Settled, layouts: Sequence[Layout], sheets: Sequence[str]) -> None:
        """`sheets` are those that are taken now."""
        self.settled, self.layouts, self.sheets = settled, layouts, sheets
        self.kinds, self.fields = kinds_of(game), {IGNORED, *fields_of_game(game)}
        self.needs = CARD_KINDS[self.kinds[0]].card_class.needs

    def retell(self, message: str) -> Retold:
        masked = _QUOTED.sub(lambda match: "_" * len(match[0]), message)
        texts: list[str] = []
        cures: list[Cure] = []
        asides: list[Cure] = []
        for clause in re.finditer(r"(?:[^;]|;(?! ))+", masked):
            text, mask = message[clause.start() : clause.end()].strip(), clause[0].strip()
            for aside in reversed(list(_ASIDE.finditer(mask))):
                asides += self._cures(text[aside.start() : aside.end()], aside[0], "")
                text, mask = (each[: aside.start()] + each[aside.end() :] for each in (text, mask))
            if not (flag := _FLAG.search(mask)):
                texts.append(text.removeprefix("or else ") if len(texts) == 1 else text)
                continue
            lead, comma, rest = text[: flag.start()].removeprefix("or ").rpartition(",")
            if not texts:  # it is the fault itself
                texts.append(_FLAG.sub("the choices below", text))
            elif comma and rest.startswith(" or "):  # what else can be done
                texts.append(lead)
            cures += self._cures(text, mask, lead if lead.startswith(("if ", "for ")) else "")
        asides = [cure for at, cure in enumerate(asides) if cure not in asides[:at]]
        return Retold(self._plain("; ".join(texts)).removesuffix("."), cures + asides)

    def _plain(self, text: str) -> str:
        """Where no table was made out, a key is named as it has to be typed."""
        return re.sub(r"`(\w+)`", _in_plain_words, text) if self.layouts else text

    def _cures(self, text: str, mask: str, when: str) -> list[Cure]:
        flags = [(match[1], text[slice(*match.span(2))] if match[2] else "") for match in _WITH_VALUE.finditer(mask)]
        if control := next((_CONTROLS[flag] for flag, _ in flags if flag in _CONTROLS), ""):
            return [Cure("Choose the alphabet", control=control)]
        if any(flag == "--sheet" for flag, _ in flags):  # in this game, the sheet may be of the set's kind after all
            flags = [(flag, typed) for flag, typed in flags if flag != "--kind" or typed in self.kinds]
        changes: dict[str, Any] = {}
        for flag, typed in flags:
            if not self._take(changes, flag, _unquoted(typed)):
                return []
        return [self.cure(changes, self._plain(when))]

    def _take(self, changes: dict[str, Any], flag: str, value: str) -> bool:
        """False if the flag is only mentioned, or makes no sense in this game."""
        name = flag.removeprefix("--").replace("-", "_")
        if flag in _SWITCHES:
            changes.update([_SWITCHES[flag]])
        elif name == "map" and "=" in value:
            column, _, field = value.rpartition("=")
            if not (self._all(column) or changes.keys() & _REREADING):  # it is named after what it holds
                holding = (column_name(each, one) for each in self.layouts for one in each.having(column))
                column = next(holding, column)
            field = self.needs if field == "text" else field
            changes.setdefault("columns", {})[column] = field
            return field in self.fields
        elif name == "set" and "=" in value:
            field, _, text = value.partition("=")
            changes.setdefault("values", {})[field] = text
            return field in self.fields
        elif name == "sheet" and value:
            changes["sheets"] = (*changes.get("sheets", ()), value)
        elif name == "ignore" and value:
            changes[name] = (*self.settled.ignore, value)
        elif name == "kind" and value in self.kinds:
            changes[name] = value
        elif name == "separator" and (value in (*SEPARATORS, "none") or (value and not value.isalpha())):
            changes[name] = (SEPARATORS | {"none": ""}).get(value, value)
        elif value in CHOICE_LABELS.get(name, ()) and value:
            changes[name] = value
        else:
            return False
        return True

    def cure(self, changes: dict[str, Any], when: str = "") -> Cure:
        settled, label = self.settled, ", ".join(self._labels(changes))
        merged: dict[str, Any] = {"values": settled.values | changes.get("values", {})}
        is_one_more = "sheets" in changes and "kind" not in changes and set(self.sheets).isdisjoint(changes["sheets"])
        if is_one_more:  # else it names all that stay
            merged["sheets"] = tuple(dict.fromkeys([*self.sheets, *changes["sheets"]]))
        if self._rereads(changes):
            merged["columns"] = changes.get("columns", {})
            merged["as_it_stands"] = settled.as_it_stands or changes.keys() >= {"has_headings", "columns"}
        elif "columns" in changes:
            named = {
                column_name(*found): field for name, field in changes["columns"].items() for found in self._all(name)
            }
            guessed = {
                column_name(layout, column): column.field
                for layout in self.layouts
                for column in layout.columns
                if is_guessed(column) and column.field in self.fields - set(named.values())
            }
            merged["columns"] = guessed | settled.columns | named
        when = "" if label == _CONFIRMING and "right" in when else when
        return Cure(_capitalised(label), _capitalised(when), structs.replace(settled, **changes | merged))

    def _rereads(self, changes: dict[str, Any]) -> bool:
        """Then its columns are not those in view. A list is cut in two if its answers are asked for."""
        is_cut = changes.get("columns", {}).get("2") == "answer" and any(map(_is_a_list, self.layouts))
        return is_cut or bool(changes.keys() & _REREADING)

    def _all(self, name: str) -> list[tuple[Layout, Column]]:
        return [(layout, column) for layout in self.layouts for column in columns_named(layout, name)]

    def _labels(self, changes: dict[str, Any]) -> Iterator[str]:
        for name, value in changes.items():
            if name == "columns":
                yield self._columns_label(value, are_others=self._rereads(changes))
            elif name == "values":
                for field, text in value.items():
                    what = field_label(field).lower()
                    yield f"give each a {what}" if text == SPREAD else f"give them the {what} “{text}”"
            elif name == "sheets" and "kind" in changes:
                continue
            elif name == "sheets":
                take = "take only" if set(value) <= set(self.sheets) else "take"
                yield f"{take} {listing(f'“{sheet}”' for sheet in value)}"
            elif name == "ignore":
                yield _CONFIRMING if value[-1] in (GUESSED_COLUMNS.id, DOUBTFUL_UPDATE.id) else "keep all such cards"
            elif name == "kind":
                yield f"take the {value.capitalize()} cards"
            elif not (name == "has_headings" and changes.get("each_cell")):
                label = choice_label(name, value)
                yield label[0].lower() + label[1:]

    def _columns_label(self, fields: dict[str, str], are_others: bool) -> str:
        found = {} if are_others else {name: column for name in fields for _, column in self._all(name)}
        if found and all(column.field == fields[name] for name, column in found.items()):
            return _CONFIRMING
        changing = {field for name, field in fields.items() if name not in found or found[name].field != field}
        by_field = defaultdict(list)
        for name, field in fields.items():
            if field in changing:
                by_field[field].append(found.get(name, f"column {name}"))
        left_out = by_field.pop(IGNORED, [])
        uses = [f"{listing(columns)} as {field_label(field).lower()}" for field, columns in by_field.items()]
        return f"use {', '.join(uses)}" if uses else f"leave {listing(left_out)} out"


def _is_a_list(layout: Layout) -> bool:
    is_outline = layout.headings and not layout.headings.number and layout.columns[0].heading == "Text"
    return layout.table.is_text and bool(is_outline or len(layout.columns) == 1)


def _unquoted(typed: str) -> str:
    return shlex.split(typed)[0] if _QUOTED.fullmatch(typed) and typed[0] != "`" else typed


def _in_plain_words(match: re.Match[str]) -> str:
    return field_label(match[1]).lower() if match[1] in all_fields() else match[0]


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
