"""Importing a list or a spreadsheet. Only `confirm` writes to the deck."""

from typing import Any

from msgspec import Struct
from starlette.exceptions import HTTPException

from cranium_cards import limits
from cranium_cards.studio.intake import tray
from cranium_cards.studio.intake.asking import Wish
from cranium_cards.studio.intake.attempt import ImportAttempt
from cranium_cards.studio.intake.reading import is_usable
from cranium_cards.studio.intake.recalling import Recalled, recalled
from cranium_cards.studio.routing import Call, Endpoint
from cranium_cards.tables import links

_MOST_WITH_A_TEXT = 2 * limits.FILE_BYTES  # JSON spells a tab or a line's end with two signs


class _LinkRequest(Struct):
    link: str


def hold_link(call: Call) -> dict[str, Any]:
    if not links.is_link(link := call.asked(_LinkRequest).link.strip()):
        raise HTTPException(400, "A link starts with https://")
    download = links.download(link, all_tabs=False)
    return {"name": download.name, "ticket": tray.put(download.data), "notes": download.notes}


def as_text(call: Call) -> str:
    return ImportAttempt(call.bench.current(), _wish(call)).as_text()


def recall(call: Call) -> Recalled | None:
    return recalled(call.bench.current(), _wish(call))


def preview(call: Call) -> dict[str, Any]:
    return ImportAttempt(call.bench.current(), _wish(call)).as_json()


def confirm(call: Call) -> None:
    wish = _wish(call)
    plan = ImportAttempt(call.bench.current(), wish).plan
    if not plan or plan.needs_type or plan.key != wish.seen:
        raise HTTPException(409, "The deck has changed meanwhile, so nothing was imported. Look again, and confirm.")
    call.bench.change(plan.label, plan.changes())


def _wish(call: Call) -> Wish:
    if call.bench.is_starter:
        raise HTTPException(409, "A starter deck is not changed in place. Start a deck of your own.")
    wish = call.asked(Wish)
    if not is_usable(wish.settled, call.bench.current().game):
        raise HTTPException(400, "This deck's cards can't be read in that way. Start the import again.")
    return wish


ROUTES = (
    Endpoint("POST", "/api/import/file", lambda call: tray.put(call.body), most_bytes=limits.FILE_BYTES),
    Endpoint("POST", "/api/import/link", hold_link),
    Endpoint("POST", "/api/{deck}/import/text", as_text),
    Endpoint("POST", "/api/{deck}/import/recall", recall, most_bytes=_MOST_WITH_A_TEXT),
    Endpoint("POST", "/api/{deck}/import/preview", preview, most_bytes=_MOST_WITH_A_TEXT),
    Endpoint("POST", "/api/{deck}/import/confirm", confirm, most_bytes=_MOST_WITH_A_TEXT),
)
