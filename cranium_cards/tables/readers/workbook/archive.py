"""The XML files inside a workbook, read within the limits."""

import io
import re
import zipfile
from collections.abc import Callable
from xml.parsers import expat

from cranium_cards import limits
from cranium_cards.memo import Memo
from cranium_cards.problems import Place
from cranium_cards.tables.table import MOST_ROWS, TOO_MANY_CELLS, Budget

Attributes = dict[str, str]

_MOST_TAGS = 16 * limits.CARDS
_VALUE = re.compile(rb"[^>\s]</(?:\w{1,9}:)?[vtp]>")
_MOST_PARTS = 20_000
_MOST_ATTRIBUTES = 20 * limits.CARDS


def local_names() -> Memo[str, str]:
    """Names without their prefix, which each program chooses for itself."""
    return Memo(lambda name: name.rpartition(":")[2])


class Archive:
    def __init__(self, data: bytes, file: str) -> None:
        self.place = Place(file)
        if data.count(b"PK\x01\x02") > _MOST_PARTS:
            raise self.too_large()
        self.zip = zipfile.ZipFile(io.BytesIO(data))
        self.names = {name.replace("\\", "/").lower(): name for name in self.zip.namelist()}
        self.budget = Budget(file)
        self.size = self.tags = 0
        parts = [part for part in self.zip.infolist() if part.filename.endswith(".xml")]
        if sum(part.file_size for part in parts) > limits.FILE_BYTES:
            raise self.too_large()

    def too_large(self) -> limits.LimitError:
        return limits.LimitError(self.place, f"unpacked, {limits.FILE_TOO_LARGE}, or save it as CSV")

    def read(self, name: str) -> bytes:
        part = self.zip.getinfo(self.names[name.lower()])
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise ValueError("no spreadsheet packs this way, and it can't be unpacked bit by bit")
        with self.zip.open(part) as stream:
            data = stream.read(limits.FILE_BYTES + 1 - self.size)
        self.size += len(data)
        self.tags += data.count(b"<") + data.count(b"/>") - data.count(b"</")
        if self.size > limits.FILE_BYTES:
            raise self.too_large()
        if self.tags > _MOST_TAGS or data.count(b"=") > _MOST_ATTRIBUTES:
            raise limits.LimitError(self.place, TOO_MANY_CELLS)
        if data.count(b"<") - 2 * data.count(b"</") - data.count(b"/>") > limits.CARDS:
            raise limits.LimitError(self.place, limits.TOO_DEEP)
        # Parsing that many rows would take longer than a refusal may.
        room = MOST_ROWS - self.budget.rows
        if data.count(b"row>") > room and sum(1 for row in data.split(b"row>") if _VALUE.search(row)) > room:
            raise limits.LimitError(self.place, limits.TOO_MANY_CARDS)
        return data

    def parse(
        self,
        name: str,
        start: Callable[[str, Attributes], None],
        end: Callable[[str], None] | None = None,
        text: Callable[[str], None] | None = None,
    ) -> None:
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartDoctypeDeclHandler = _refuse_doctype
        parser.StartElementHandler, parser.EndElementHandler, parser.CharacterDataHandler = start, end, text
        parser.Parse(self.read(name), True)

    def elements(self, name: str, *wanted: str) -> list[tuple[str, Attributes]]:
        found: list[tuple[str, Attributes]] = []
        local = local_names()

        def start(tag: str, attributes: Attributes) -> None:
            if local[tag] in wanted:
                found.append((local[tag], {local[key]: value for key, value in attributes.items()}))
                if len(found) > limits.CARDS:
                    raise limits.LimitError(self.place, TOO_MANY_CELLS)

        self.parse(name, start)
        return found


def _refuse_doctype(*_: object) -> None:
    raise ValueError("its entities could expand without end")
