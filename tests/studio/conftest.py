import json
import os
import shutil
import threading
import urllib.error
import urllib.request
from pathlib import Path

import pytest

from cranium_cards.studio.app import create_app
from cranium_cards.studio.guard import Sharing
from cranium_cards.studio.server import listen, server_for
from tests.studio.importing import Importer


class Running:
    """A real server on loopback."""

    def __init__(self, path=None, share=False, port=0):
        listener = listen(port, share=False)
        self.port = listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self.sharing = Sharing(self.port) if share else None
        self.server = server_for(create_app(path and Path(path), self.sharing))
        self.thread = threading.Thread(target=self.server.run, args=[[listener]], daemon=True)
        self.thread.start()

    def link(self, who):
        """Of a studio that is shared: for its `owner`, or for a `guest`."""
        return self.sharing.url("127.0.0.1", getattr(self.sharing, f"{who}_token"))

    def visitor(self, who):
        """An opener for `fetch` that has followed that link."""
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}), urllib.request.HTTPCookieProcessor())
        opener.open(self.link(who)).close()
        return opener

    def stop(self):
        self.server.should_exit = True
        self.thread.join()

    def fetch(self, path, body=None, headers=None, opener=None):
        """The status, the content and the headers."""
        data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        request = urllib.request.Request(self.url + path, data, {"Content-Type": "application/json"} | (headers or {}))
        try:
            response = (opener or urllib.request.build_opener(urllib.request.ProxyHandler({}))).open(request)
        except urllib.error.HTTPError as error:
            response = error
        with response:
            return response.status, response.read(), response.headers

    def ask(self, path="", body=None):
        """About the first deck."""
        deck = json.loads(self.fetch("/api/decks")[1])[0]["id"]
        return json.loads(self.fetch(f"/api/{deck}{path}", body)[1])


@pytest.fixture
def write(write):
    """In one step, as editors save, or a page that is watching could catch the file empty."""

    def replace_file(name, content):
        os.replace(write(str(Path(name).with_name(".saving")), content), name)
        return name

    return replace_file


@pytest.fixture
def studio():
    started = []

    def start(*arguments, **options):
        started.append(Running(*arguments, **options))
        return started[-1]

    yield start
    for running in started:
        running.stop()


@pytest.fixture
def importer(studio, write):
    def start(game, more="", sets="[cards]"):
        Path("cards").mkdir(exist_ok=True)
        return Importer(studio(write("deck.yaml", f"kind: deck\ngame: {game}\nsets: {sets}\n{more}")))

    return start


@pytest.fixture(scope="package")
def browser():
    names = (os.environ.get("CHROMIUM"), "chromium", "chromium-browser", "google-chrome")
    program = next(filter(None, (name and shutil.which(name) for name in names)), None)
    if not program:
        (pytest.fail if os.environ.get("REQUIRE_BROWSER") else pytest.skip)(
            "no Chromium on PATH, nor named by CHROMIUM"
        )
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=15_000)
    with sync_playwright() as playwright:
        switches = ["--disable-quic", "--no-proxy-server", "--disable-smooth-scrolling"]  # no test waits for a glide
        yield playwright.chromium.launch(executable_path=program, args=switches)


@pytest.fixture
def page(browser):
    """At a phone's size. It must raise no error, and ask for nothing from elsewhere."""
    context = browser.new_context(viewport={"width": 360, "height": 740})
    page, faults = context.new_page(), []
    page.set_default_timeout(15_000)
    page.on("pageerror", faults.append)
    page.on("console", lambda message: "Content Security Policy" in message.text and faults.append(message.text))
    page.on("request", lambda request: request.url.startswith("http://127.0.0.1:") or faults.append(request.url))
    yield page
    context.close()
    assert faults == []
