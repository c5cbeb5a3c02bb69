"""The routes. A deck is reached by its id, never by a path, so nothing else on the disk can be asked for."""

import logging
import os
import threading
from collections.abc import Awaitable, Callable
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import quote

import msgspec
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from cranium_cards.cards.card import digest
from cranium_cards.engine.match import IllegalMoveError, Move, SeatingError
from cranium_cards.files import shown
from cranium_cards.layout.pictures import packed_picture
from cranium_cards.play.live import LiveGame
from cranium_cards.play.records import lessons, record_path
from cranium_cards.play.trials import Trial, playtest
from cranium_cards.playtest.report import report_as_json
from cranium_cards.problems import InputError
from cranium_cards.studio.guard import Guard
from cranium_cards.studio.workbench import Edition, Workbench

_STATIC = {path.name: path for path in (Path(__file__).parent / "static").iterdir()}
# Not from the system's table, which on Windows may call a script plain text.
_TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_BY_KEY = {"Cache-Control": "private, max-age=86400"}  # a picture's address changes with its content

_PICTURE_SIDE = 1000

_LOG = logging.getLogger(__name__)

Handler = Callable[..., Any]
T = TypeVar("T")


class _PlaytestRequest(msgspec.Struct):
    players: int
    teams: bool


class _SearchRequest(msgspec.Struct):
    query: str


class _StartRequest(msgspec.Struct):
    names: list[str]
    teams: bool


class _MoveRequest(msgspec.Struct):
    position: str
    move: Move | None = None


class Studio:
    def __init__(self, find_decks: Callable[[], list[Path]]) -> None:
        self.find_decks = find_decks
        self.benches: dict[str, Workbench] = {}
        self._playing = threading.Lock()
        self.decks()

    def decks(self) -> list[dict[str, str]]:
        paths = {digest(os.path.realpath(path))[:10]: path for path in self.find_decks()}
        for name, path in paths.items():
            self.benches.setdefault(name, Workbench(path))
        return [{"id": name, "name": _name(path), "file": shown(path)} for name, path in paths.items()]

    def _bench(self, deck: str) -> Workbench:
        if deck not in self.benches:
            raise HTTPException(404, "There is no such deck.")
        return self.benches[deck]

    def _edition(self, deck: str) -> Edition:
        bench = self._bench(deck)
        if not bench.edition:
            bench.refresh()
        if not bench.edition:
            raise HTTPException(409, "Mend the deck's errors first.")
        return bench.edition

    def deck(self, deck: str) -> dict[str, Any]:
        return self._bench(deck).as_json()

    def version(self, deck: str) -> str:
        return self._bench(deck).refresh()

    def card(self, deck: str, number: int, side: str, key: str) -> Response:
        edition = self._edition(deck)
        if number not in edition.cards or edition.card_key(number) != key:
            raise HTTPException(404, "That card has changed.")
        return Response(edition.card_picture(number, side == "back"), media_type="image/png", headers=_BY_KEY)

    def search(self, deck: str, body: bytes) -> list[str]:
        try:
            return self._edition(deck).search(_decoded(body, _SearchRequest).query)
        except ValueError as error:
            raise HTTPException(400, str(error)) from None

    def sheets(self, deck: str) -> list[dict[str, Any]]:
        pdfs = self._edition(deck).pdfs.values()
        return [
            {"role": p.role, "pages": p.pages, "sheets": p.sheets, "aspect": p.page.width / p.page.height} for p in pdfs
        ]

    def sheet(self, deck: str, role: str, page: int) -> Response:
        edition = self._edition(deck)
        if role not in edition.pdfs or page >= edition.pdfs[role].pages:
            raise HTTPException(404, "There is no such page.")
        return Response(edition.sheet_picture(role, page), media_type="image/png")

    def download(self, deck: str, role: str) -> Response:
        self._bench(deck).refresh()  # a page in the background has not asked
        edition = self._edition(deck)
        if role != "manifest" and role not in edition.pdfs:
            raise HTTPException(404, "There is no such file.")
        name, data = edition.download(role)
        media_type = "application/pdf" if name.endswith(".pdf") else "application/json"
        disposition = f"attachment; filename*=UTF-8''{quote(name, safe='')}"
        return Response(data, media_type=media_type, headers={"Content-Disposition": disposition})

    def duplicates(self, deck: str) -> list[dict[str, Any]]:
        return self._edition(deck).duplicates()

    def playtest(self, deck: str, body: bytes) -> dict[str, Any]:
        built = self._edition(deck).deck
        asked = _decoded(body, _PlaytestRequest)
        try:
            trial = Trial(players=asked.players, teams=asked.teams)
        except ValueError as error:
            raise HTTPException(400, str(error)) from None
        if not os.path.exists(path := record_path(built.path)):
            return report_as_json(playtest(built, trial))
        model, summary, _ = lessons(built, trial.model, path)
        return report_as_json(playtest(built, replace(trial, model=model)), results=summary)

    def game(self, deck: str) -> dict[str, Any] | None:
        with self._playing:
            live = LiveGame.resume(self._bench(deck).path)
        return live.as_json() if live else None

    def game_picture(self, deck: str, side: str, position: str) -> Response:
        with self._playing:
            live = LiveGame.resume(self._bench(deck).path)
        if not live or live.position != position or not (path := live.picture(side == "secret")):
            raise HTTPException(404, "The game has moved on.")
        try:
            bitmap = packed_picture(path, _PICTURE_SIDE)
        except ValueError as error:
            raise HTTPException(404, f"The picture can't be shown: {error}.") from None
        return Response(
            bitmap.packed, media_type=bitmap.image.get_format_mimetype(), headers={"Cache-Control": "no-store"}
        )

    def start(self, deck: str, body: bytes) -> dict[str, Any]:
        asked = _decoded(body, _StartRequest)
        names = [name for typed in asked.names if (name := " ".join(typed.split()))]
        with self._playing:
            return LiveGame.start(self._edition(deck).deck, names, asked.teams).as_json()

    def move(self, deck: str, body: bytes) -> dict[str, Any] | None:
        """Without a `move`, the last one is taken back. A second tap, or a stale page, changes nothing."""
        asked = _decoded(body, _MoveRequest)
        with self._playing:
            if not (live := LiveGame.resume(self._bench(deck).path)):
                return None
            if asked.position == live.position and asked.move:
                live.play(asked.move)
            elif asked.position == live.position:
                live.undo()
            return live.as_json()

    def put_away(self, deck: str, body: bytes) -> None:
        with self._playing:
            LiveGame.put_away(self._bench(deck).path)


def _decoded(body: bytes, shape: type[T]) -> T:
    try:
        return msgspec.json.decode(body, type=shape)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise HTTPException(400, f"The studio can't read that request: {error}") from None


def _name(deck: Path) -> str:
    """`new` calls every deck file "deck", so those go by their folder."""
    return Path(os.path.realpath(deck)).parent.name if deck.stem == "deck" else deck.stem


def _static(name: str = "index.html") -> Response:
    if name not in _STATIC:
        raise HTTPException(404)
    return Response(_STATIC[name].read_bytes(), media_type=_TYPES[_STATIC[name].suffix])


def _endpoint(handler: Handler) -> Callable[[Request], Awaitable[Response]]:
    async def endpoint(request: Request) -> Response:
        try:
            body = {"body": await request.body()} if request.method == "POST" else {}
            result = await run_in_threadpool(handler, **request.path_params, **body)
            return result if isinstance(result, Response) else JSONResponse(result)
        except HTTPException as error:
            return JSONResponse({"error": error.detail}, error.status_code)
        except InputError as error:
            return JSONResponse({"error": str(error)}, 409)
        except (SeatingError, IllegalMoveError) as error:
            return JSONResponse({"error": str(error)}, 400)
        except Exception:
            _LOG.exception("The studio failed on %s %s", request.method, request.url.path)
            return JSONResponse({"error": "The studio ran into a fault of its own. Its terminal has the details."}, 500)

    return endpoint


def create_app(find_decks: Callable[[], list[Path]], token: str | None = None) -> Starlette:
    studio = Studio(find_decks)
    reading: dict[str, Handler] = {
        "/": _static,
        "/static/{name}": _static,
        "/api/decks": studio.decks,
        "/api/{deck}": studio.deck,
        "/api/{deck}/version": studio.version,
        "/api/{deck}/card/{number:int}/{side}/{key}": studio.card,
        "/api/{deck}/sheets": studio.sheets,
        "/api/{deck}/sheet/{role}/{page:int}": studio.sheet,
        "/api/{deck}/download/{role}": studio.download,
        "/api/{deck}/duplicates": studio.duplicates,
        "/api/{deck}/game": studio.game,
        "/api/{deck}/game/{side}/{position}": studio.game_picture,
    }
    changing: dict[str, Handler] = {
        "/api/{deck}/search": studio.search,
        "/api/{deck}/playtest": studio.playtest,
        "/api/{deck}/start": studio.start,
        "/api/{deck}/move": studio.move,
        "/api/{deck}/put-away": studio.put_away,
    }
    routes = [Route(path, _endpoint(handler)) for path, handler in reading.items()]
    routes += [Route(path, _endpoint(handler), methods=["POST"]) for path, handler in changing.items()]
    return Starlette(routes=routes, middleware=[Middleware(Guard, token=token)])
