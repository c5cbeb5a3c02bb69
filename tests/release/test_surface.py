"""Every flag, JSON key, function and argument of the release still works, with the same values."""

import shlex

import pytest

import cranium_cards
from tests.release.pinned import losses, released
from tests.release.surface import flags, plain, signature


@pytest.mark.parametrize("command", released("flags"), ids=lambda command: command or "main")
def test_a_command_keeps_its_flags_and_needs_no_more(command):
    then, now = released("flags")[command], flags(command)
    assert set(now.pop("required")) <= set(then.pop("required"))
    assert losses(then, now) == []


@pytest.mark.parametrize("name", released("commands"))
@pytest.mark.usefixtures("stored_files")
def test_a_command_gives_the_same_json(name, run_json):
    for step in released("commands")[name]:
        assert losses(step["json"], run_json(*shlex.split(step["run"]), status=step["status"])) == []


def test_commands_without_json_write_the_same_files(run, tmp_path):
    for line, files in released("written").items():
        run(*shlex.split(line))
        assert [file for file in files if not (tmp_path / file).is_file()] == []


@pytest.mark.parametrize("name", released("signatures"))
def test_the_library_keeps_its_arguments_and_fields_and_needs_no_more(name):
    then, now = released("signatures")[name], signature(name)
    assert name in cranium_cards.__all__
    assert losses(then, now) == []
    assert [added for added in now.keys() - then.keys() if "default" not in now[added]] == []


@pytest.mark.parametrize("name", released("library"))
@pytest.mark.usefixtures("stored_files")
def test_the_library_returns_the_same(name):
    call = released("library")[name]
    result = getattr(cranium_cards, name)(*call["arguments"], **call["keywords"])
    assert losses({call["returns"]: call["result"]}, {call["returns"]: plain(result)}) == []


@pytest.mark.usefixtures("stored_files")
def test_the_library_raises_the_same():
    with pytest.raises(cranium_cards.InputError) as raised:
        cranium_cards.build_deck("faults/broken.yaml")
    assert ("error", 4) in [(problem.severity, problem.line) for problem in raised.value.problems]
    with pytest.raises(ValueError, match="a9"):
        cranium_cards.print_deck("dark/plain.yaml", paper="a9")


@pytest.mark.parametrize(
    ("now", "is_kept"),
    [
        ({"cards": [1, 2], "message": "other words", "problems": [{"rule": "new"}, {"rule": "old"}], "new": 1}, True),
        ({"cards": [2, 1], "message": "", "problems": [{"rule": "old"}]}, False),
        ({"cards": [1, 2, 3], "message": "", "problems": [{"rule": "old"}]}, False),
        ({"cards": [True, 2], "message": "", "problems": [{"rule": "old"}]}, False),
        ({"cards": [1, 2], "problems": [{"rule": "old"}]}, False),
        ({"cards": [1, 2], "message": "", "problems": [{"rule": "new"}]}, False),
    ],
)
def test_the_pins_allow_only_additions_and_rewording(now, is_kept):
    assert (losses({"cards": [1, 2], "message": "<text>", "problems": [{"rule": "old"}]}, now) == []) == is_kept
