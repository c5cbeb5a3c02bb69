"""Asks the studio's server as the Import view does."""

import json
import urllib.request
from pathlib import Path

import yaml

QUIZ = "Question,Answer\nWhich bird cannot fly?,Emu\nWhich tool cuts wood?,Saw\nWhich fruit is sour?,Lemon\n"


class Importer:
    def __init__(self, running):
        self.running, self.deck = running, running.ask()["id"]

    def hold(self, data, what="file"):
        request = urllib.request.Request(
            f"{self.running.url}/api/import/{what}", data, {"Content-Type": "application/octet-stream"}
        )
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as response:
            return json.load(response)

    def file(self, name, content):
        data = content if isinstance(content, bytes) else content.encode()
        return {"dropped": {"name": name, "ticket": self.hold(data)}}

    def post(self, step, wish):
        status, content, _ = self.running.fetch(f"/api/{self.deck}/import/{step}", wish)
        return status, json.loads(content)

    def preview(self, wish):
        status, answer = self.post("preview", wish)
        assert status == 200, answer
        return answer

    def confirm(self, wish):
        plan = self.preview(wish)["plan"]
        assert self.post("confirm", wish | {"seen": plan["key"]}) == (200, None)
        return plan

    def cured(self, wish, label):
        (cure,) = [cure for cure in cures_of(self.preview(wish)) if label in cure["label"]]
        return wish | {"settled": cure["settled"]}

    def errors(self):
        return [each["message"] for each in self.running.ask()["problems"] if each["severity"] == "error"]


def pasted(text, **settled):
    return {"dropped": {"text": text}, "settled": settled}


def problems_of(preview):
    return preview["problems"]["first"] + preview["bad_rows"]["first"]


def cures_of(preview):
    of_game = preview["other_game"]["cures"] if preview["other_game"] else []
    return of_game + [cure for problem in problems_of(preview) for cure in problem["cures"]]


def words_of(preview):
    of_cures = [cure["label"] + cure.get("when", "") for cure in cures_of(preview)]
    return "\n".join([*(problem["text"] for problem in problems_of(preview)), *preview["notes"], *of_cures])


def cards_in(file):
    return yaml.safe_load(Path(file).read_text(encoding="utf-8"))["cards"]


def files():
    return {path.as_posix(): path.read_bytes() for path in Path().rglob("*") if path.is_file()}
