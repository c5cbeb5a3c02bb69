"""The XML files inside a workbook, read within the limits."""

import io
import posixpath
import re
import zipfile
from collections.abc import Callable
from xml.parsers import expat

from cranium_cards import limits
from cranium_cards.memo import Memo
from cranium_cards.problems import Place
from cranium_cards.tables.table import MOST_ROWS, TOO_MANY_CELLS, Budget, Embedded

Attributes = dict[str, str]

_MOST_TAGS = 16 * limits.CARDS
_VALUE = re.compile(rb"[^>\s]</(?:\w{1,9}:)?[vtp]>")
_MEASURE = re.compile(r"-?\d{1,15}(?:\.\d*)?")
_MOST_PARTS = 20_000
_MOST_ATTRIBUTES = 20 * limits.CARDS


def local_names() -> Memo[str, str]:
    """Names without their prefix, which each program chooses for itself."""
    return Memo(lambda name: name.rpartition(":")[2])


def measure(text: str) -> float:
    """Of a size or a place. No card depends on one enough to refuse the workbook."""
    return float(text) if _MEASURE.fullmatch(text.strip()) else 0


class Archive:
    def __init__(self, data: bytes, file: str) -> None:
        self.place = Place(file)
        if data.count(b"PK\x01\x02") > _MOST_PARTS:
            raise self.too_large()
        self.zip = zipfile.ZipFile(io.BytesIO(data))
        self.names = {name.replace("\\", "/").lower(): name for name in self.zip.namelist()}
        self.budget = Budget(file)
        self.size = self.tags = 0
        self.pictures: dict[str, bytes] = {}
        self.picture_room = 4 * limits.FILE_BYTES
        parts = [part for part in self.zip.infolist() if part.filename.endswith(".xml")]
        if sum(part.file_size for part in parts) > limits.FILE_BYTES:
            raise self.too_large()

    def too_large(self) -> limits.LimitError:
        return limits.LimitError(self.place, f"unpacked, {limits.FILE_TOO_LARGE}, or save it as CSV")

    def read(self, name: str) -> bytes:
        data = self._unpacked(name, limits.FILE_BYTES - self.size)
        self.size += len(data)
        self.tags += data.count(b"<") + data.count(b"/>") - data.count(b"</")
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
        """An element's leading text is among its attributes, under the empty name."""
        found: list[tuple[str, Attributes]] = []
        local, latest = local_names(), Attributes()

        def start(tag: str, attributes: Attributes) -> None:
            nonlocal latest
            latest = {}
            if local[tag] in wanted:
                latest = {local[key]: value for key, value in attributes.items()}
                found.append((local[tag], latest))
                if len(found) > limits.CARDS:
                    raise limits.LimitError(self.place, TOO_MANY_CELLS)

        def text(text: str) -> None:
            latest.setdefault("", text)

        self.parse(name, start, text=text)
        return found

    def relations(self, part: str) -> dict[str, tuple[str, str]]:
        """The role and path of each part that this one refers to, by id."""
        folder, name = posixpath.split(part)
        listed = posixpath.join(folder, "_rels", f"{name}.rels")
        return {
            link["Id"]: (
                posixpath.basename(link["Type"]),
                posixpath.normpath(posixpath.join(folder, link["Target"])).lstrip("/"),
            )
            for _, link in (self.elements(listed, "Relationship") if listed.lower() in self.names else ())
        }

    def picture(self, name: str, row: int, column: int) -> Embedded:
        if name.lower() not in self.names:
            return Embedded(row, column, "", b"")
        if name not in self.pictures:
            self.pictures[name] = self._unpacked(name, self.picture_room)
            self.picture_room -= len(self.pictures[name])
        return Embedded(row, column, posixpath.splitext(name)[1].lower(), self.pictures[name])

    def _unpacked(self, name: str, room: int) -> bytes:
        part = self.zip.getinfo(self.names[name.lower()])
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise ValueError("no spreadsheet packs this way, and it can't be unpacked bit by bit")
        with self.zip.open(part) as stream:
            if len(data := stream.read(room + 1)) > room:
                raise self.too_large()
        return data


def _refuse_doctype(*_: object) -> None:
    raise ValueError("its entities could expand without end")
