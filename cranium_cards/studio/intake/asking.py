"""What the page asks for: a file or a text, how to read it, and where its cards go."""

from pathlib import PureWindowsPath
from typing import Annotated, Literal

from msgspec import Meta, Struct, structs

from cranium_cards import limits
from cranium_cards.studio.intake import tray
from cranium_cards.tables.request import Request

ENCODINGS = {
    "utf-8": "Any language (UTF-8)",
    "utf-16": "Any language (UTF-16)",
    "cp1252": "Western European",
    "mac-roman": "Western European, from an old Mac",
    "cp850": "Western European, from DOS",
    "cp1250": "Central European",
    "iso8859-2": "Central European (ISO)",
    "cp1257": "Baltic",
    "cp1251": "Cyrillic",
    "cp1253": "Greek",
    "cp1254": "Turkish",
    "cp1255": "Hebrew",
    "cp1256": "Arabic",
    "cp874": "Thai",
    "cp932": "Japanese",
    "cp949": "Korean",
    "gb18030": "Chinese, simplified",
    "cp950": "Chinese, traditional",
}


class Settled(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """What the user has said about the file. But for the last, these are the command's flags."""

    kind: str | None = None
    columns: dict[str, str] = {}
    values: dict[str, Annotated[str, Meta(min_length=1, max_length=limits.FIELD_CHARACTERS)]] = {}
    encoding: str | None = None
    separator: Annotated[str, Meta(pattern=r'\A(?:[^"\r\n]|[^\w"\r\n]{0,8})\Z')] | None = None
    has_headings: bool | None = None
    sheets: tuple[str, ...] = ()
    keep_entities: bool = False
    answers: Literal["text", "letter", "from-0", "from-1", "first"] | None = None
    markup: Literal["convert", "keep"] | None = None
    hidden_rows: Literal["skip", "keep"] | None = None
    each_cell: bool = False
    ignore: tuple[str, ...] = ()
    as_it_stands: bool = False

    def request(self) -> Request:
        return Request(**structs.asdict(self))


class Dropped(Struct, frozen=True):
    name: str = ""  # empty for what was pasted
    ticket: str = ""  # in the tray; without one, it is `text`
    text: str = ""

    @property
    def file_name(self) -> str:
        """Without any folder, and on one line."""
        printable = "".join(sign if sign.isprintable() else " " for sign in self.name)
        return PureWindowsPath(printable).name[-200:].strip(". ")

    def data(self) -> bytes:
        return tray.path_of(self.ticket).read_bytes() if self.ticket else self.text.encode()


class Wish(Struct, frozen=True):
    dropped: Dropped
    settled: Settled = Settled()
    target: str | None = None  # the set to update, or empty to add the cards; None leaves that to the file's name
    retire_missing: bool = False
    photos: dict[str, str] = {}  # a picture's name in the file, to its ticket
    check_all: bool = False
    seen: str = ""  # on confirming, the key of the plan that was shown
