"""The starter decks and schemas, in the checkout and in a wheel."""

import json
import os
import re
import subprocess
import sys
import zipfile
from collections import defaultdict
from pathlib import Path

from cranium_cards import validate
from cranium_cards.files import SHIPPED_DECKS

SCHEMAS = SHIPPED_DECKS.parent / "schemas"


def test_the_starter_decks_have_no_problems():
    assert validate(SHIPPED_DECKS) == []


def test_every_starter_file_names_a_schema_that_check_jsonschema_accepts(run):
    for game in ("dark", "anniversary"):
        run("new", game, "--game", game)
    by_schema = defaultdict(list)
    for file in [*SHIPPED_DECKS.rglob("*.yaml"), *Path().rglob("*.yaml")]:
        relative = re.match(r"# yaml-language-server: \$schema=([^/].*)", file.read_text(encoding="utf-8"))[1]
        assert (file.parent / relative).is_file()
        by_schema[SCHEMAS / Path(relative).name].append(file)
    for schema, files in by_schema.items():
        subprocess.run([sys.executable, "-m", "check_jsonschema", "--schemafile", schema, *files], check=True)


def test_every_key_of_every_schema_is_described():
    def undescribed(node, root):
        for key, child in node.get("properties", {}).items():
            if "description" not in child and "description" not in root["definitions"][child["$ref"].split("/")[-1]]:
                yield key
        for child in node.values():
            if isinstance(child, dict):
                yield from undescribed(child, root)

    schemas = [json.loads(file.read_text()) for file in SCHEMAS.glob("*.json")]
    assert len(schemas) >= 4
    assert [key for schema in schemas for key in undescribed(schema, schema)] == []


def test_a_wheel_works_in_an_empty_folder(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=SCHEMAS.parent, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall("site")
    command = [sys.executable, "-m", "cranium_cards", "print", "--deck", "party.yaml"]
    result = subprocess.run(
        command, env=os.environ | {"PYTHONPATH": "site"}, capture_output=True, text=True, check=True
    )
    assert str(Path("site/cranium_cards/shipped/decks/party.yaml")) in result.stdout
    assert Path("out/party-cards.pdf").exists()
