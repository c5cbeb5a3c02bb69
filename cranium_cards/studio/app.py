"""The routes. A deck is reached by its id, never by a path, so nothing else on the disk can be asked for."""

import threading
from collections.abc import Awaitable, Callable
from dataclasses import replace
from pathlib import Path
from typing import Any
from urllib.parse import quote

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from cranium_cards.cards.card import digest
from cranium_cards.engine.match import Move
from cranium_cards.files import shown
from cranium_cards.play.live import LiveGame
from cranium_cards.play.records import lessons, record_path
from cranium_cards.play.trials import Trial, playtest
from cranium_cards.problems import InputError
from cranium_cards.studio.guard import Guard
from cranium_cards.studio.workbench import Edition, Workbench

_STATIC = {path.name: path for path in (Path(__file__).parent / "static").iterdir()}
# Not from the system's table, which on Windows may call a script plain text.
_TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_BY_KEY = {"Cache-Control": "private, max-age=86400"}  # a picture's address changes with its content

Handler = Callable[..., Any]


class Studio:
    def __init__(self, find_decks: Callable[[], list[Path]]) -> None:
        self.find_decks = find_decks
        self.benches: dict[str, Workbench] = {}
        self._playing = threading.Lock()
        self.decks()

    def decks(self) -> list[dict[str, str]]:
        paths = {digest(str(path.resolve()))[:10]: path for path in self.find_decks()}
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
        if edition.card_key(number) != key:
            raise HTTPException(404, "That card has changed.")
        return Response(edition.card_picture(number, side == "back"), media_type="image/png", headers=_BY_KEY)

    def sheets(self, deck: str) -> list[dict[str, Any]]:
        pdfs = self._edition(deck).pdfs.values()
        return [
            {"role": p.role, "pages": p.pages, "sheets": p.sheets, "aspect": p.page.width / p.page.height} for p in pdfs
        ]

    def sheet(self, deck: str, role: str, page: int) -> Response:
        return Response(self._edition(deck).sheet_picture(role, page), media_type="image/png")

    def download(self, deck: str, role: str) -> Response:
        name, data = self._edition(deck).download(role)
        media_type = "application/pdf" if name.endswith(".pdf") else "application/json"
        disposition = f"attachment; filename*=UTF-8''{quote(name, safe='')}"
        return Response(data, media_type=media_type, headers={"Content-Disposition": disposition})

    def duplicates(self, deck: str) -> list[dict[str, Any]]:
        return self._edition(deck).duplicates()

    def playtest(self, deck: str, body: dict[str, Any]) -> dict[str, Any]:
        built = self._edition(deck).deck
        trial = Trial(players=int(body["players"]), teams=bool(body["teams"]))
        if not (path := record_path(built.path)).exists():
            return playtest(built, trial)
        model, summary, _ = lessons(built, trial.model, path)
        return playtest(built, replace(trial, model=model)) | {"results": summary}

    def game(self, deck: str) -> dict[str, Any] | None:
        with self._playing:
            live = LiveGame.resume(self._bench(deck).path)
        return live.as_json() if live else None

    def start(self, deck: str, body: dict[str, Any]) -> dict[str, Any]:
        names = [name for typed in body["names"] if (name := " ".join(str(typed).split()))]
        with self._playing:
            return LiveGame.start(self._edition(deck).deck, names, bool(body["teams"])).as_json()

    def move(self, deck: str, body: dict[str, Any]) -> dict[str, Any] | None:
        """Without a `move`, the last one is taken back. A second tap, or a stale page, changes nothing."""
        with self._playing:
            if not (live := LiveGame.resume(self._bench(deck).path)):
                return None
            if body["position"] == live.position:
                live.play(Move(*body["move"])) if body.get("move") else live.undo()
            return live.as_json()

    def put_away(self, deck: str, body: dict[str, Any]) -> None:
        with self._playing:
            LiveGame.put_away(self._bench(deck).path)


def _name(deck: Path) -> str:
    """`new` calls every deck file "deck", so those go by their folder."""
    return deck.resolve().parent.name if deck.stem == "deck" else deck.stem


def _static(name: str = "index.html") -> Response:
    if name not in _STATIC:
        raise HTTPException(404)
    return Response(_STATIC[name].read_bytes(), media_type=_TYPES[_STATIC[name].suffix])


def _endpoint(handler: Handler) -> Callable[[Request], Awaitable[Response]]:
    async def endpoint(request: Request) -> Response:
        try:
            body = {"body": await request.json()} if request.method == "POST" else {}
            result = await run_in_threadpool(handler, **request.path_params, **body)
        except HTTPException as error:
            return JSONResponse({"error": error.detail}, error.status_code)
        except InputError as error:
            return JSONResponse({"error": str(error)}, 409)
        except ValueError as error:
            return JSONResponse({"error": str(error)}, 400)
        except (LookupError, TypeError, OverflowError):
            return JSONResponse({"error": "The studio has nothing like that."}, 404 if request.method == "GET" else 400)
        return result if isinstance(result, Response) else JSONResponse(result)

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
    }
    changing: dict[str, Handler] = {
        "/api/{deck}/playtest": studio.playtest,
        "/api/{deck}/start": studio.start,
        "/api/{deck}/move": studio.move,
        "/api/{deck}/put-away": studio.put_away,
    }
    routes = [Route(path, _endpoint(handler)) for path, handler in reading.items()]
    routes += [Route(path, _endpoint(handler), methods=["POST"]) for path, handler in changing.items()]
    return Starlette(routes=routes, middleware=[Middleware(Guard, token=token)])
