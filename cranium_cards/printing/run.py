"""One print, from what was asked for to its files and its record."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from msgspec import structs

from cranium_cards.cards.deal import DealtCard
from cranium_cards.cards.manifest import MOST_SETS, Manifest, read_manifest
from cranium_cards.decks import earlier
from cranium_cards.decks.building import load_deck
from cranium_cards.decks.deck import BuiltDeck, Order
from cranium_cards.decks.finding import beside, find_deck
from cranium_cards.decks.options import print_options
from cranium_cards.files import read_bytes, shown, write_together
from cranium_cards.printing import reprint
from cranium_cards.printing.box import box_pages
from cranium_cards.printing.history import History
from cranium_cards.printing.pdfs import Pdf, cards_pdf, one_sided, other_pdfs
from cranium_cards.problems import InputError, Place, Problem, Rule
from cranium_cards.progress import Progress, silent
from cranium_cards.wording import count

UNDRAWN = Rule("undrawn", "warning", "`print` leaves out some of your own cards, as `draw` takes fewer.")
AVOID_REPLACED = Rule("avoid-replaced", "warning", "`print` replaces a manifest that the deck's `avoid` names.")


class PrintJob(NamedTuple):
    deck: BuiltDeck
    order: Order
    history: History
    chosen: Sequence[DealtCard] = ()  # by `--only`

    @property
    def sets(self) -> int:
        before = self.order.adds_to(self.deck.pinned)
        return self.order.sets or (before.sets if before else 1)

    def kept_settings(self) -> list[str]:
        """Those that are as in an earlier print, and would otherwise be different."""
        settings = self.deck.settings
        usual = print_options(settings.print, settings.origin, self.order.flags)[0].as_flags()
        kept = {name: text for name, text in self.deck.options.as_flags().items() if text != usual[name]}
        return [f"{name.replace('_', ' ')} {text}" for name, text in kept.items()]


class Printed(NamedTuple):
    pdfs: dict[Path, Pdf]
    manifest: Path
    number: int  # in the history, if any card was printed
    cards: Sequence[DealtCard]
    changes: reprint.Changes | None
    strangers: Sequence[int]  # chosen numbers that were other cards in the last print
    supersedes: str  # for `--since`: the print before, if this one has dealt anew and differs from it

    @property
    def take_out(self) -> list[int]:
        return [entry.number for entry in self.changes.to_take_out] if self.changes else []


def prepare(
    name: str | os.PathLike[str], order: Order, out: Path, since: str | os.PathLike[str] | int | None
) -> PrintJob:
    """Raises `InputError` if the deck has errors, and `ValueError` for an order that makes no sense."""
    if order.sets is not None and not 1 <= order.sets <= MOST_SETS:
        raise ValueError(f"`{order.sets}` is not a number of sets; use 1 to {MOST_SETS}")
    history = History(find_deck(name), out)
    if isinstance(since, int) or (isinstance(since, str) and _is_a_number(since)):
        order = replace(order, manifest=history.find(int(since)))
    elif since:
        order = replace(order, manifest=Path(since))
    elif order.only:
        last = next(history.newest_first(), None)
        # A trial of a few cards is no model: the next may well try other settings.
        if last and not last.unprinted and earlier.has_sound_settings(last):
            order = replace(order, last_print=last)
    deck = load_deck(name, order)
    if order.manifest:
        deck = replace(deck, warnings=_judged_by_history(deck, order.manifest, history))
    warnings = [warning for warning in _warnings(deck, history) if warning.rule not in deck.pool.ignore]
    chosen = () if order.only is None else reprint.chosen_cards(deck, order.only)
    # They come first, since only the first few warnings are shown.
    return PrintJob(replace(deck, warnings=(*warnings, *deck.warnings)), order, history, chosen)


def _is_a_number(text: str) -> bool:
    return text.isdecimal() and len(text) < 10 and not os.path.isfile(text)


def _judged_by_history(deck: BuiltDeck, manifest: Path, history: History) -> tuple[Problem, ...]:
    """The deck's warnings. Names and cards only hint at whose a manifest is, but the history knows."""
    kept, rule = history.place_for(read_bytes(manifest)), earlier.OTHER_DECK
    if kept in history.prints.values():
        return tuple(warning for warning in deck.warnings if warning.rule != rule.id)
    if kept in history.of_other_decks and rule.id not in {*deck.pool.ignore, *(each.rule for each in deck.warnings)}:
        message = "this manifest was written for another deck, or before this one was moved; `history` lists its own"
        return rule.at(Place(shown(manifest)), message), *deck.warnings
    return deck.warnings


def _warnings(deck: BuiltDeck, history: History) -> Iterator[Problem]:
    settings = deck.settings
    for pile, slots in deck.game.piles.items():
        if own := [card for card in deck.deal.not_drawn if card.slot in slots and not card.is_starter]:
            message = (
                f"`draw` leaves {count(len(own), 'card')} of your own undrawn, which --list-unused names; "
                "raise it or remove it to print them"
            )
            yield UNDRAWN.at(settings.place_of("draw", pile), message)
    for name in settings.avoid:
        if os.path.realpath(beside(deck.path, name)) == os.path.realpath(history.latest):
            kept = history.place_for(read_bytes(history.latest))
            message = (
                f"this print replaces `{name}`; to go on avoiding those cards, name {kept.name}, which is beside it"
            )
            yield AVOID_REPLACED.at(settings.place_of("avoid", name), message)


def write_print(job: PrintJob, progress: Progress = silent) -> Printed:
    deck, order, history = job.deck, job.order, job.history
    now = structs.replace(reprint.manifest_of(deck), sets=job.sets)
    last_path, last = _last_print(deck, history)
    cards, changes, strangers, supersedes = job.chosen or deck.deal.cards, None, [], ""
    if job.chosen:
        before = deck.pinned or last
        if before and before.unprinted and not deck.pinned and (before.dealt, before.look) != (now.cards, now.look):
            before = None  # another trial
        now = reprint.after_choosing(before, structs.replace(now, printed=tuple(card.number for card in cards)))
        strangers = reprint.strangers(deck, cards, now)
        only_replaces = before and before.cards == now.cards and _own_latest(deck, history)
        records = history.recording(now, is_latest=not only_replaces)
    elif order.manifest and deck.pinned:
        changes = reprint.changes(deck, deck.pinned, now)
        cards = changes.to_print
        records = _records_of_reprint(history, order.manifest, deck.pinned, now, cards)
    else:
        records = history.recording(now)
        if last_path and last and not set(last.cards) <= set(now.cards):
            supersedes = history.since_flag(history.place_for(read_bytes(last_path)))
    pdfs = {history.folder / f"{deck.path.stem}-{pdf.role}.pdf": pdf for pdf in _pdfs(job, cards, progress)}
    write_together({path: pdf.data for path, pdf in pdfs.items()} | records)
    return Printed(pdfs, history.latest, history.next_number, cards, changes, strangers, supersedes)


def _pdfs(job: PrintJob, cards: Sequence[DealtCard], progress: Progress) -> list[Pdf]:
    deck, order = job.deck, job.order
    if (order.only or order.manifest) and order.flags.get("blanks") is None:
        # Those of the deck's `print:` are in the box after the first print.
        deck = replace(deck, options=replace(deck.options, blanks=0))
    made = [cards_pdf(deck, cards, progress, job.sets)]
    if (before := order.adds_to(deck.pinned)) and before.settings.get("layout") == "fronts":
        # The cards in the box have no backs, so the sheets must still hold their answers.
        deck = replace(deck, options=replace(deck.options, layout="fronts"))
    made += other_pdfs(deck, job.sets)
    if order.box:
        made.append(one_sided(deck, "box", box_pages(job.deck, job.sets)))
    return [pdf for pdf in made if pdf]


def _last_print(deck: BuiltDeck, history: History) -> tuple[Path | None, Manifest | None]:
    """From the history; or else the folder's manifest, if it seems to be this deck's."""
    if history.prints:
        with suppress(InputError):
            path = history.prints[max(history.prints)]
            return path, read_manifest(path, deck.game.name, deck.game.piles)
    elif manifest := _own_latest(deck, history):
        return history.latest, manifest
    return None, None


def _own_latest(deck: BuiltDeck, history: History) -> Manifest | None:
    try:
        manifest = read_manifest(history.latest, deck.game.name, deck.game.piles)
    except InputError:
        return None
    is_foreign = earlier.has_other_name(manifest, deck.settings) or earlier.has_other_cards(manifest, deck.pool)
    return None if is_foreign else manifest


def _records_of_reprint(
    history: History, path: Path, before: Manifest, now: Manifest, cards: Sequence[DealtCard]
) -> dict[Path, bytes]:
    data = read_bytes(path)
    now = structs.replace(now, printed=tuple(card.number for card in cards), since=history.place_for(data).name)
    if not cards and before.settings:
        # Whatever the flags were, no card was printed with them.
        now = structs.replace(now, look=before.look, settings=before.settings, sets=before.sets)
        if (now.cards, now.unused) == (before.cards, before.unused):
            return history.keeping(data) | history.as_latest(data)
    return history.keeping(data) | history.recording(now)
