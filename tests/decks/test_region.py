import locale
import plistlib
import sys

import pytest

from cranium_cards.decks.region import local_paper

WINDOWS_LETTER = (
    "English_Belize,French_Canada,Spanish_Chile,Spanish_Colombia,Spanish_Costa Rica,Spanish_Guatemala,Spanish_Mexico,"
    "Spanish_Nicaragua,Spanish_Panama,English_Republic of the Philippines,Spanish_Puerto Rico,Spanish_El Salvador,"
    "English_United States,Spanish_Bolivarian Republic of Venezuela,es-GT"
)


@pytest.fixture
def paper_on(monkeypatch, tmp_path):
    def paper(platform, setting="", **environment):
        with monkeypatch.context() as patch:
            for name in ("LC_ALL", "LC_PAPER", "LANG"):
                patch.setenv(name, environment.get(name, ""))
            patch.setenv("HOME", str(tmp_path))
            patch.setattr(locale, "setlocale", lambda category: setting)
            patch.setattr(sys, "platform", platform)
            return local_paper()

    return paper


def test_windows_goes_by_its_region_whatever_an_editor_puts_in_lang(paper_on):
    for name in ("German_Germany.1252", "English_United Kingdom.1252", "Spanish_Spain.1252", "de-DE"):
        assert paper_on("win32", name, LANG="en_US.UTF-8") == "a4"
    for name in WINDOWS_LETTER.split(","):
        assert paper_on("win32", f"{name}.1252", LANG="de_DE.UTF-8") == "letter"
    assert paper_on("win32", "German_Germany.1252", LC_PAPER="en_US") == "letter"


@pytest.mark.parametrize(
    ("region", "paper"),
    [("en_DE", "a4"), ("en_US@rg=dezzzz", "a4"), ("de_DE@rg=cazzzz", "letter"), ("es_MX", "letter")],
)
def test_macos_goes_by_its_region(paper_on, write, region, paper):
    assert paper_on("darwin", LANG="en_US.UTF-8") == "letter"
    write(
        "Library/Preferences/.GlobalPreferences.plist", plistlib.dumps({"AppleLocale": region}, fmt=plistlib.FMT_BINARY)
    )
    assert paper_on("darwin", LANG="en_US.UTF-8") == paper_on("darwin", LANG="de_DE.UTF-8") == paper


def test_elsewhere_the_environment_decides(paper_on):
    assert paper_on("linux") == paper_on("linux", LANG="en_US.UTF-8", LC_PAPER="de_DE") == "a4"
    assert paper_on("linux", LANG="es_CR.UTF-8") == paper_on("linux", LC_ALL="en_US", LC_PAPER="de_DE") == "letter"
