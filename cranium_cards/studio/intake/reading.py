"""From what was dropped to tables, and to the kind of card that they make in this deck."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from cranium_cards import limits, yamlfile
from cranium_cards.cards.sets import CardSet
from cranium_cards.decks.kinds import FILE_KINDS, typed_file
from cranium_cards.decoding import decode, decode_as
from cranium_cards.games.game import Game
from cranium_cards.games.registry import CARD_KINDS, GAME_OF_KIND
from cranium_cards.problems import InputError, Place, Problem, has_errors
from cranium_cards.studio.intake.asking import ENCODINGS, Dropped, Settled
from cranium_cards.tables.collecting import Imported, collect
from cranium_cards.tables.columns import lay_out
from cranium_cards.tables.fields import IGNORED, STANDS_FOR, all_fields, card_fields
from cranium_cards.tables.layout import CHOICE_FIELDS, Layout
from cranium_cards.tables.line_patterns import LINE_PATTERN
from cranium_cards.tables.readers.plain_list import LIST
from cranium_cards.tables.request import NO_CARDS, Request
from cranium_cards.tables.settling import kinds_shown, plainest_kind
from cranium_cards.tables.sheets import choose
from cranium_cards.tables.sources import source_of
from cranium_cards.tables.table import Row, Source, Table, unreadable
from cranium_cards.tables.tabulating import tabulate

_SAMPLE_ROWS = 2000


def read(dropped: Dropped, settled: Settled, folder: Path) -> Source:
    """As if the file lay in that folder. Choosing what a column holds never changes the table that it is chosen in."""
    data, path = dropped.data(), folder / (dropped.file_name or "pasted")
    if len(data) > limits.FILE_BYTES:
        raise limits.LimitError(Place(str(path)), limits.FILE_TOO_LARGE)
    if path.suffix.lower() in yamlfile.YAML_SUFFIXES and (source := _as_exported(text_of(dropped, settled), path)):
        return source
    request = replace(settled.request(), columns={}, encoding=settled.encoding if dropped.ticket else "utf-8")
    source = source_of(data, str(path), request)
    # A list has no second column until it is asked for.
    if source.format == LIST and settled.columns.get("2") == "answer":
        return source_of(data, str(path), replace(request, columns={"2": "answer"}))
    return source


def text_of(dropped: Dropped, settled: Settled) -> str:
    if not dropped.ticket:
        return dropped.text
    if settled.encoding:
        return decode_as(settled.encoding, dropped.data(), dropped.file_name, cure="give another --encoding").text
    return decode(dropped.data(), dropped.file_name, any_code_page=True).text


def _as_exported(text: str, path: Path) -> Source | None:
    """A set, such as a friend's, needs no importing on the command line. Here that is its only way into the deck."""
    file = str(path)
    document = yamlfile.parse(text, file)
    kind = str(document.root.get("kind")).lower() if isinstance(document.root, dict) else ""
    if kind not in FILE_KINDS:
        return None
    if kind not in CARD_KINDS:
        raise unreadable(Place(file), "this file holds a deck's settings, not its cards; drop a file that has cards")
    theirs, problems = typed_file(document, path)
    assert isinstance(theirs, CardSet)
    if has_errors(problems):
        raise InputError(problems)
    if not theirs.cards:
        raise InputError([NO_CARDS.at(Place(file), "this set has no cards; drop another file")])
    headings, *body = tabulate(kind, ((card, card.copies) for card in theirs.cards), [theirs], path.parent)
    rows = [Row(0, 1, headings), *(Row(number, number, cells) for number, cells in enumerate(body, 1))]
    return Source(file, "card set", [Table(rows)], doubts=tuple(problems))


def laid_out(source: Source, request: Request) -> list[Layout]:
    """The tables as they are understood, or as far as they are, if they are refused."""
    with suppress(InputError):
        return choose(source, request)[1]
    return _surveyed(source, request)


def _surveyed(source: Source, request: Request) -> list[Layout]:
    tables = (table for table in source.tables if table.rows)
    wanted = (table for table in tables if (table.name in request.sheets if request.sheets else not table.is_hidden))
    return [lay_out(table, source, request) for table in wanted]


def kinds_of(game: Game[Any]) -> list[str]:
    """The one with the fewest fields comes first."""
    return sorted((kind.name for kind in game.kinds), key=lambda kind: len(card_fields(kind)))


def is_usable(settled: Settled, game: Game[Any]) -> bool:
    are_fields = {*settled.columns.values(), *settled.values} <= {IGNORED, *all_fields()}
    return are_fields and settled.kind in (None, *kinds_of(game)) and settled.encoding in (None, *ENCODINGS)


def fields_of_game(game: Game[Any]) -> list[str]:
    """What a column can hold."""
    own = [field for kind in kinds_of(game) for field in card_fields(kind)]
    return list(dict.fromkeys([*own, *(column for column, field in STANDS_FOR.items() if field in own)]))


class OtherGameError(Exception):
    def __init__(self, game: Game[Any], layouts: list[Layout]) -> None:
        self.game, self.layouts = game, layouts


def for_game(source: Source, request: Request, game: Game[Any]) -> Request:
    """Names a kind only where the command would choose one that this game lacks, as without one it guesses better."""
    own, layouts = kinds_of(game), _surveyed(source, replace(request, kind=None))
    shown = {kind for layout in layouts for kind in kinds_shown(layout, request)}
    ours = [kind for kind in own if kind in shown]
    columns = [column for layout in layouts for column in layout.columns]
    is_told = any(column.is_mapped and column.field == CARD_KINDS[own[0]].card_class.needs for column in columns)
    has_their_columns = any(column.field not in ("", "text", *fields_of_game(game)) for column in columns)
    if shown and not ours and has_their_columns and not is_told:
        raise OtherGameError(GAME_OF_KIND[min(shown)], layouts)
    if shown and not ours:  # or every row would be passed over, as being of another kind
        named = {str(column.index + 1): IGNORED for column in columns if column.field == "kind"}
        request = replace(request, columns={**request.columns, **named})
    if request.kind:
        return request
    try:
        is_left_open = choose(source, request)[0] in own
    except InputError:  # then its cures are what the user needs, unless they are all about other games
        if len(own) > 1:
            is_left_open = len(ours) > 1 or shown <= set(own)
        else:
            is_left_open = len(layouts) == 1 and (shown == set(own) or not (shown or request.columns))
    return request if is_left_open else replace(request, kind=(ours or own)[0])


def doubts_of_lines(source: Source, request: Request, imported: Imported, out: Path) -> list[Problem]:
    """Import doubts the lines of a list only if they become texts. The same doubts hold if they become answers."""
    kind = imported.document["kind"]
    needs = CARD_KINDS[kind].card_class.needs
    if needs == "text" or any(layout.having("prompt", *CHOICE_FIELDS) for layout in imported.layouts):
        return []
    columns = {name: "text" if field == needs else field for name, field in request.columns.items()}
    sample = replace(source, tables=[table._replace(rows=table.rows[:_SAMPLE_ROWS]) for table in source.tables])
    try:
        as_texts = collect(sample, replace(request, kind=plainest_kind(), columns=columns, values={}), out)
    except InputError:
        return []
    return [problem for problem in as_texts.problems if problem.rule == LINE_PATTERN.id]
