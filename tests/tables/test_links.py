"""Against a server on loopback, which answers as Google Sheets is documented to."""

import gzip
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from cranium_cards import find_cards, limits
from cranium_cards.tables import links

CSV = 'Text\n"Salt, pepper"\nŻubr\n'.encode()
YAML = b"- question: Which is larger?\n  choices: [Mars, Jupiter]\n  answer: Jupiter\n"
WORKBOOK = (Path(__file__).parents[1] / "inputs/libreoffice.xlsx").read_bytes()
ANSWERS = {
    "/spreadsheets/d/KEY/export?format=csv&gid=7": (307, {"Location": "/stored"}, b""),
    "/stored": (200, {"Content-Type": "text/csv"}, CSV),
    "/spreadsheets/d/KEY/export?format=xlsx": (200, {}, WORKBOOK),
    "/spreadsheets/d/e/2PACX/pub?output=csv&gid=0": (200, {"Content-Type": "text/csv"}, CSV),
    "/our%20%C5%BCubr.csv": (200, {}, CSV),
    "/spreadsheets/d/PRIVATE/export?format=xlsx": (302, {"Location": "/signin"}, b""),
    "/signin": (200, {"Content-Type": "text/html; charset=utf-8"}, b"\n<!DOCTYPE html><p>Sign in"),
    "/spreadsheets/d/LOCKED/export?format=xlsx": (401, {}, b""),
    "/loop": (302, {"Location": "/loop"}, b""),
    "/local": (302, {"Location": "file:///nothing.csv"}, b""),
    "/huge": (200, {"Content-Length": str(limits.FILE_BYTES + 1)}, b""),
    "/pending": (202, {}, b"Your export is being prepared"),
    "/marked": (200, {"Content-Type": "text/html"}, b"\xef\xbb\xbf<div>Sign in</div>"),
    "/packed.csv": (200, {"Content-Encoding": "gzip"}, gzip.compress(CSV)),
    "/quiz.yaml": (302, {"Location": "/ab12"}, b""),
    "/download.php": (302, {"Location": "/stored"}, b""),
    "/proxied.csv": (203, {}, CSV),
    "/ab12": (200, {}, YAML),
    "/export": (200, {"Content-Type": "application/yaml"}, YAML),
    "/error": (200, {"Content-Type": "application/json"}, b'{"error": "Not signed in"}'),
    "/cut.csv": (200, {"Content-Length": "999"}, CSV),
}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        status, headers, body = ANSWERS.get(self.path, (200 if self.path in ("/slow", "/endless") else 404, {}, b""))
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        with suppress(OSError):
            self.wfile.write(body)
            for _ in range(40 if self.path in ("/slow", "/endless") else 0):
                self.wfile.write(b"a\n" * (1 if self.path == "/slow" else 1 << 19))
                time.sleep(0.05 if self.path == "/slow" else 0)

    def log_message(self, *arguments):
        pass


@pytest.fixture
def site(monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.mark.parametrize(
    "path",
    [
        "/spreadsheets/d/KEY/edit?gid=7#gid=7",
        "/spreadsheets/d/e/2PACX/pubhtml?gid=0",
        "/our żubr.csv",
        "/download.php",
        "/proxied.csv",
    ],
)
def test_a_link_is_imported_and_updated_from(site, run, run_json, path):
    run("import", site + path, "--out", "set.yaml")
    assert [card["text"] for card in find_cards("", "set.yaml")] == ["Salt, pepper", "Żubr"]
    assert run_json("import", site + path, "--out", "set.yaml", "--update")["unchanged"] == 2


def test_a_share_link_gives_the_whole_workbook(site, run, write):
    run("import", f"{site}/spreadsheets/d/KEY/edit?usp=sharing", "--out", "linked.yaml")
    run("import", write("book.xlsx", WORKBOOK), "--out", "saved.yaml")
    assert Path("linked.yaml").read_bytes() == Path("saved.yaml").read_bytes()


@pytest.mark.parametrize(
    ("path", "words"),
    [
        ("/spreadsheets/d/PRIVATE/edit", "Anyone with the link"),
        ("/spreadsheets/d/LOCKED/edit", "Anyone with the link"),
        ("/signin", "a web page"),
        ("/nothing", "404"),
        ("/loop", "302"),
        ("/local", "302"),
        ("/huge", "32 MB"),
        ("/endless", "32 MB"),
        ("/cut.csv", "cut short"),
        ("/pending", "202"),
        ("/marked", "a web page"),
        ("/packed.csv", "gzip, unasked); check the link and your connection, or download it in a browser"),
        ("/slow", "took over"),
    ],
)
def test_a_link_that_fails_says_why_and_writes_nothing(site, run, monkeypatch, path, words):
    if path == "/slow":
        monkeypatch.setattr(links, "SECONDS", 0.3)
    assert words in run("import", site + path, "--out", "set.yaml", status=1).stderr
    assert not Path("set.yaml").exists()


@pytest.mark.parametrize("path", ["/quiz.yaml", "/export"])
def test_yaml_is_known_by_the_link_as_typed_or_by_its_type(site, run, path):
    run("import", site + path, "--out", "set.yaml")
    assert find_cards("", "set.yaml")[0]["choices"] == ["Mars", "Jupiter"]


def test_a_reply_that_is_not_the_sheet_retires_no_set_under_strict(site, run, write):
    run("import", write("quiz.csv", "Question,Answer\nWho?,Ana\nWhere?,Lima\n"), "--out", "set.yaml")
    flags = ("--out", "set.yaml", "--update", "--retire-missing", "--strict")
    assert "2 of the 2 cards" in run("import", f"{site}/error", *flags, status=1).output
    assert not find_cards("retired:yes", "set.yaml")
