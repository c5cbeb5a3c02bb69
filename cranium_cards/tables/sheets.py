"""Which of a file's tables to import, and as which kind of card."""

from collections.abc import Iterator, Mapping, Sequence

from cranium_cards.problems import InputError, Place, Problem
from cranium_cards.tables.columns import columns_named, lay_out
from cranium_cards.tables.fields import STANDS_FOR, columns_of
from cranium_cards.tables.headings import CONTENT
from cranium_cards.tables.layout import Layout
from cranium_cards.tables.readers.answer_key import heads_answers
from cranium_cards.tables.request import NO_CARDS, SKIPPED_SHEET, Request, ambiguous
from cranium_cards.tables.settling import kinds_shown, plainest_kind, settle
from cranium_cards.tables.table import Source
from cranium_cards.tables.texts import is_question, mostly
from cranium_cards.tables.words import folded, meaning
from cranium_cards.wording import as_typed, count, did_you_mean, listing


def choose(source: Source, request: Request) -> tuple[str, list[Layout], list[Problem]]:
    """The kind, the tables that have it, and a warning for each other sheet."""
    place = Place(source.file)
    skipped: dict[str, str] = {}  # why, by name
    of_other_kinds: dict[str, str] = {}  # their kinds, by name
    names = [table.name for table in source.tables if table.name]
    for name in request.sheets:
        if folded(name) not in map(folded, names):
            cure = did_you_mean(name, names, f"--sheet takes {listing(names, 'or')}" if names else "leave out --sheet")
            raise ambiguous(place, f"there is no sheet `{name}`; {cure}")
    layouts = []
    for table in source.tables:
        if not table.rows or (request.sheets and folded(table.name) not in map(folded, request.sheets)):
            continue
        if table.is_hidden and not request.sheets:
            skipped[table.name] = "it is hidden"
        elif (layout := lay_out(table, source, request)).rows and layout.columns:
            layouts.append(layout)
    if not layouts:
        cure = "if its only row is a card, give --no-headings" if any(t.rows for t in source.tables) else "it is empty"
        raise InputError(
            [NO_CARDS.at(place, f"there are no cards in this file; {cure}"), *_skipped(skipped, [], place)]
        )
    for name in request.columns:
        if not any(columns_named(layout, name) for layout in layouts):
            cure = f"--map takes a heading or a column's number, and there are {listing(layouts[0].columns[:12])}"
            raise ambiguous(layouts[0].place, f"there is no column `{name}`; {cure}")
    if len(layouts) > 1 and not request.sheets:
        with_cards = [each for each in layouts if each.having(*CONTENT) and (each.headings or _is_beyond_doubt(each))]
        if not with_cards:
            sheets = listing(f"`{each.name}`" for each in layouts[:12])
            flags = sheet_flags(layouts[:12])
            raise ambiguous(place, f"the sheets {sheets} have no known headings; name those with cards: {flags}")
        taken = {each.name for each in with_cards}
        skipped |= {each.name: "it has no known headings" for each in layouts if each.name not in taken}
        layouts = with_cards
        if (others := [each for each in layouts if not _keeps_score(each)]) and any(map(_asks, others)):
            skipped |= {each.name: "it seems to keep the score" for each in layouts if _keeps_score(each)}
            layouts = others
    shown = [kinds_shown(layout, request) for layout in layouts]
    kinds = sorted({kind for each in shown for kind in each or [plainest_kind()]})
    if len(kinds) > 1 and not request.kind:
        _refuse_loose_answers(layouts, place)
        flags = "; or ".join(f"--kind {kind}" for kind in kinds)
        raise ambiguous(
            place, f"it holds {listing(kinds)} cards{_sheets_of(layouts, shown)}, and a set has one kind; give {flags}"
        )
    kind = request.kind or kinds[0]
    if len(layouts) > 1 and not request.sheets:
        unless_shown = [plainest_kind() if kind in kinds else kind]
        held = [(layout, each or unless_shown) for layout, each in zip(layouts, shown, strict=True)]
        if fitting := [layout for layout, own in held if kind in own]:
            of_other_kinds = {layout.name: min(own) for layout, own in held if kind not in own}
            layouts = fitting
    for field in request.values:
        if STANDS_FOR.get(field, field) not in columns_of(kind):
            raise ambiguous(place, f"{kind} cards have no `{field}`; leave out that --set, or give another --kind")
    for layout in layouts:
        layout.is_one_of_several = len(layouts) > 1
        settle(layout, kind, request)
    apart = (_set_apart(name, own, layouts, place) for name, own in of_other_kinds.items())
    return kind, layouts, [*_skipped(skipped, layouts, place), *apart]


def not_named(source: Source, request: Request) -> Iterator[str]:
    """A tab may have been added since the command was first typed."""
    named = set(map(folded, request.sheets))
    if named and (others := [each.name for each in source.tables if each.rows and folded(each.name) not in named]):
        yield f"Left out {count(len(others), 'other sheet')}: {listing(f'`{name}`' for name in others)}."


def sheet_flags(layouts: Sequence[Layout]) -> str:
    return " ".join(f"--sheet {as_typed(each.name)}" for each in layouts)


def _set_apart(name: str, kind: str, taken: Sequence[Layout], place: Place) -> Problem:
    message = f"the sheet `{name}` was left out, as it holds another kind of card"
    cure = f"--kind {kind} --sheet {as_typed(name)} takes it alone, for a set of its own"
    return SKIPPED_SHEET.at(place, f"{message}; {cure}; or to go without it, give {sheet_flags(taken)}")


def _skipped(reasons: Mapping[str, str], taken: Sequence[Layout], place: Place) -> Iterator[Problem]:
    """Naming one sheet leaves out the others, so the cure names those too."""
    others = sheet_flags(taken)
    for name, reason in reasons.items():
        cure = f"{others} --sheet {as_typed(name)} takes it".lstrip()
        cure += f"; or if it has no cards, give {others}" if others else ""
        yield SKIPPED_SHEET.at(place, f"the sheet `{name}` was left out, as {reason}; {cure}")


def _refuse_loose_answers(layouts: list[Layout], place: Place) -> None:
    """Had they fitted one sheet of questions, they would stand beside those by now."""
    keys = [each for each in layouts if heads_answers(each.name) and not each.having("prompt")]
    asking = [each for each in layouts if each.having("prompt") and not each.having("answer")]
    if keys and asking:
        flags = sheet_flags(asking[:12])
        message = (
            f"nothing tells which question each row of the sheet `{keys[0].name}` answers; put the answers beside "
            f"their questions, under the heading Answer; or to take only the questions, give {flags}"
        )
        raise ambiguous(place, message)


def _sheets_of(layouts: list[Layout], shown: list[list[str]]) -> str:
    kinds = (listing(each or [plainest_kind()]) for each in shown)
    named = (f"`{layout.name}`: {kind}" for layout, kind in zip(layouts[:12], kinds, strict=False))
    return f" ({', '.join(named)})" if layouts[1:] else ""


def _is_beyond_doubt(layout: Layout) -> bool:
    """Without question marks, lines such as "How to play" may be the workbook's instructions."""
    are_marked = all(mostly(map(is_question, layout.texts(column)), 0.4) for column in layout.having("prompt"))
    return bool(kinds_shown(layout, Request())) and not layout.doubts and are_marked


def _asks(layout: Layout) -> bool:
    return bool(layout.having("answer", "choices"))


def _keeps_score(layout: Layout) -> bool:
    """A round on sport may have such a name too."""
    return bool(meaning("tallies", layout.name)) and not _asks(layout)
