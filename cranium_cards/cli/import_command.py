from __future__ import annotations

from pathlib import Path
from typing import Any

import click

from cranium_cards import limits
from cranium_cards.cli import common
from cranium_cards.files import shown
from cranium_cards.wording import count, did_you_mean, listing


def _pairs(context: click.Context, parameter: click.Parameter, texts: tuple[str, ...]) -> dict[str, str]:
    from cranium_cards.games.registry import CARD_KINDS
    from cranium_cards.tables.fields import IGNORED, all_fields, card_fields
    from cranium_cards.tables.headings import field_named

    pairs: dict[str, str] = {}
    for text in texts:
        is_map = parameter.name == "columns"
        left, sign, right = (part.strip() for part in (text.rpartition("=") if is_map else text.partition("=")))
        if not (left and sign and (right or is_map)) or len(right) > limits.FIELD_CHARACTERS:
            raise click.BadParameter(f"write it as {parameter.metavar}")
        name = right if is_map else left
        field = IGNORED if is_map and name.lower() in (IGNORED, "", "-", "skip", "ignore") else field_named(name)[0]
        if field not in all_fields() and field != IGNORED:
            known = list(dict.fromkeys(field for kind in CARD_KINDS for field in card_fields(kind)))
            raise click.BadParameter(f"there is no field `{name}`; {did_you_mean(name, known, listing(known, 'or'))}")
        pairs |= {left: field} if is_map else {field: right}
    return pairs


def _kind(context: click.Context, parameter: click.Parameter, name: str | None) -> str | None:
    from cranium_cards.games.registry import CARD_KINDS

    if name is None:
        return None
    return str(click.Choice(list(CARD_KINDS), case_sensitive=False).convert(name, parameter, context))


def _encoding(context: click.Context, parameter: click.Parameter, name: str | None) -> str | None:
    try:
        b"text".decode(name or "utf-8", "ignore")
    except (LookupError, ValueError):
        raise click.BadParameter("it is not known; try utf-8, utf-16, cp1252, cp1250, cp1251 or mac-roman") from None
    return name


def _separator(context: click.Context, parameter: click.Parameter, name: str | None) -> str | None:
    from cranium_cards.tables.readers.delimited import SEPARATORS

    sign = name and (SEPARATORS | {"none": "", "\\t": "\t"}).get(name.lower(), name)
    if sign and ((len(sign) > 1 and any(map(str.isalnum, sign))) or any(bad in sign for bad in '"\r\n')):
        raise click.BadParameter(f"give the sign itself, or {listing([*SEPARATORS, 'none'], 'or')}")
    return sign


@click.command("import")
@click.argument("file", metavar="FILE_OR_LINK")
@click.option("--out", required=True, type=click.Path(path_type=Path), metavar="SET.yaml", help="The set to write.")
@click.option(
    "--kind", callback=_kind, metavar="KIND", help="Such as action, cranium or activity. Default: by the columns."
)
@click.option(
    "--map",
    "columns",
    multiple=True,
    callback=_pairs,
    metavar="HEADING=FIELD",
    help="What a column, named by heading or number, holds; `none` leaves it out.",
)
@click.option(
    "--set",
    "values",
    multiple=True,
    callback=_pairs,
    metavar="FIELD=VALUE",
    help="Fill a missing column, as in color=red or color=spread.",
)
@click.option("--sheet", "sheets", multiple=True, metavar="NAME", help="Default: every sheet with headings.")
@click.option("--encoding", callback=_encoding, metavar="NAME", help="Such as utf-8 or cp1250.")
@click.option("--separator", callback=_separator, metavar="SIGN", help="A sign, tab, or none for a card a line.")
@click.option(
    "--headings/--no-headings",
    "has_headings",
    default=None,
    help="Whether there is a row of headings; in a list, whether the line above each run of cards is its category.",
)
@click.option(
    "--answers",
    type=click.Choice(["text", "letter", "from-0", "from-1", "first"], case_sensitive=False),
    help="How an answer names its choice. Default: as the whole column shows.",
)
@click.option("--each-cell", is_flag=True, help="Make a card of every cell, tagged with its heading.")
@click.option(
    "--markup",
    type=click.Choice(["convert", "keep"]),
    help="Turn HTML into plain text, or keep markup and running numbers as typed.",
)
@click.option("--hidden-rows", type=click.Choice(["skip", "keep"]), help="What to do with a workbook's hidden rows.")
@click.option(
    "--ignore",
    multiple=True,
    type=click.Choice(
        ["doubtful-update", "guessed-columns", "hidden-rows", "line-pattern", "no-questions", "unused-text"]
    ),
    metavar="RULE",
    help="Leave out the warnings of that rule, such as line-pattern. The cards stay the same.",
)
@click.option("--keep-entities", is_flag=True, help="Leave &amp; and the like as they are.")
@click.option("--force", is_flag=True, help="Replace the set if it is there.")
@click.option("--update", is_flag=True, help="Merge into the set, keeping what was added by hand.")
@click.option("--retire-missing", is_flag=True, help="With --update: retire the cards that the sheet no longer has.")
@click.option("--dry-run", is_flag=True, help="Say what would happen, and write nothing.")
@click.option("--strict", is_flag=True, help="Write nothing and exit with 1 if there is any warning.")
@common.format_option
@common.reports_input_errors
def command(
    file: str,
    out: Path,
    force: bool,
    update: bool,
    retire_missing: bool,
    dry_run: bool,
    strict: bool,
    output_format: str,
    **flags: Any,
) -> None:
    """Make or update a card set from a spreadsheet, JSON or a text list."""
    from cranium_cards.cli import import_report
    from cranium_cards.tables.importing import new_set, updated_set
    from cranium_cards.tables.request import Request

    if force and update:
        raise click.UsageError("--force replaces the set and --update merges into it; give one of them")
    if retire_missing and not update:
        raise click.UsageError("--retire-missing needs --update")
    request = Request(**flags)
    draft = updated_set(file, out, request, retire_missing) if update else new_set(file, out, request, force)
    imported, is_refused = draft.imported, strict and bool(draft.imported.problems)
    is_written = not (dry_run or is_refused)
    if is_written:
        draft.write()
    source, kind, cards = imported.source, imported.document["kind"], len(imported.document["cards"])
    common.say(*import_report.understood(imported))
    common.say(f"Kind: {kind}" + ("" if flags["kind"] or update else " (--kind changes it)"))
    common.say(*imported.notes)
    if is_new := draft.original is None:
        common.say(*import_report.cards_to_check(imported.document["cards"]))
    common.show_problems(imported.problems, err=True)
    counts = draft.update.counts()
    left_out = f"; left out {count(len(imported.bad_rows), 'bad row')}" if imported.bad_rows else ""
    if update:
        common.say(*import_report.merged(draft.update, retire_missing))
        names = {"missing": "missing and retired"} if retire_missing else {}
        tally = ", ".join(f"{number} {names.get(name, name)}" for name, number in counts.items())
        done, planned = ("Made the new set", "Would make the new set") if is_new else ("Updated", "Would update")
        common.say(f"{done if is_written else planned} {shown(out)}: {tally}{left_out}.")
    else:
        common.say(f"{'Wrote' if is_written else 'Would write'} {count(cards, 'card')} to {shown(out)}{left_out}.")
    if refused := draft.count_unprintable() if is_written else 0:
        cure = "`validate` says why, and `print --skip-bad` prints the others"
        common.say(f"{count(refused, 'new or changed card' if update else 'card')} won't print: {cure}.")
    if common.wants_json():
        common.say_json(
            {"file": shown(out), "kind": kind, "cards": cards, "bad_rows": len(imported.bad_rows)}
            | {"format": source.format, "encoding": source.encoding or None, "separator": source.separator or None}
            | {"tables": list(map(import_report.as_json, imported.layouts)), "notes": imported.notes}
            | {"written": is_written, "unprintable": refused if is_written else None, **counts}
            | {"problems": common.problems_as_json(imported.problems)}
        )
    if is_refused:
        click.echo("Nothing was written, as --strict allows no warning.", err=True)
        raise click.exceptions.Exit(1)
