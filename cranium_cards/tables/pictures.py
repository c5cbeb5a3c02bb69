"""The pictures of imported cards: files that a column names, and those inside a workbook."""

import hashlib
import os
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from cranium_cards.files import path_from
from cranium_cards.games.registry import CARD_KINDS
from cranium_cards.problems import Problem
from cranium_cards.tables.cells import tick_in
from cranium_cards.tables.fields import IGNORED, importing_of
from cranium_cards.tables.headings import field_named, fields_in
from cranium_cards.tables.layout import CHOICE_FIELDS, Layout
from cranium_cards.tables.reframing import reframed
from cranium_cards.tables.request import LOST_MEDIA, SHOWN_SECRET
from cranium_cards.tables.table import NOWHERE, Embedded, Row
from cranium_cards.tables.texts import is_wording
from cranium_cards.wording import count, excerpt

_FILE_NAME = re.compile(r"(?i)(?!https?:|data:)[^\n]*\.(?:jpe?g|jfif|png|webp|hei[cf]|svg|gif|bmp|tiff?)")
_SOUND_OR_FILM = re.compile(r"(?i)\w\.(?:mp[34]|m4a|wav|ogg|webm)\b")
_COPIED = re.compile(r"-pictures/[0-9a-f]{12}\.\w+$")
_ANSWER_SIDE = ("answer", "answer_picture", "explanation")
_SAVE = "save each as a JPEG or PNG file, and give its name in the cell"


def is_from_workbook(name: str) -> bool:
    return bool(_COPIED.search(name))


def _links_to_picture(heading: str, text: str) -> bool:
    if not text.startswith(("http://", "https://", "data:image")):
        return False
    return "picture" in fields_in(heading) or bool(_FILE_NAME.fullmatch(text.partition("?")[0].rpartition("/")[2]))


class Pictures:
    """Of one table. Its kind of card has keys for pictures, the front's first."""

    def __init__(self, layout: Layout, kind: str, out: Path, is_export: bool) -> None:
        self.layout, self.out, self.is_export = layout, out, is_export
        self.keys, self.type_key = CARD_KINDS[kind].card_class.picture_keys, importing_of(kind).type_key
        self.telling: list[tuple[Row, str]] = []  # with the card's type
        self.files: dict[Path, bytes] = {}  # to be saved
        self.not_found: list[tuple[Row, str]] = []
        self.not_files: list[tuple[Row, str]] = []
        self.not_as_shown: list[int] = []  # their rows
        self.columns = {column.index: column for column in layout.columns}
        left_out = {column.index for column in layout.having("") if column.is_mapped}
        first = layout.headings.number + 1 if layout.headings else 0  # above that, it is a logo
        self.waiting: defaultdict[int, list[Embedded]] = defaultdict(list)
        for each in sorted(layout.table.pictures):
            if each.column not in left_out and (each.row >= first or each.column == NOWHERE):
                self.waiting[each.row].append(each)

    def attach(self, row: Row, found: dict[str, Any]) -> None:
        """Leaves each picture in `found` as the set will name it."""
        for key in self.keys:
            if name := found.pop(key, ""):
                if _FILE_NAME.fullmatch(name) or self.is_export:
                    found[key] = self._named(row, name)
                elif any(map(str.isalnum, name)) and tick_in(name) != "no":
                    self.not_files.append((row, name))
        for each in list(self.waiting.get(row.number, ())):
            field = self.columns[each.column].field if each.column in self.columns else ""
            key = self.keys[-1 if field in _ANSWER_SIDE else 0]
            is_usable = each.column != NOWHERE and field not in CHOICE_FIELDS and _FILE_NAME.fullmatch(each.suffix)
            if is_usable and key not in found:
                found[key] = self._copied(each)
                self.waiting[row.number].remove(each)
        # Any type but a plain question may be one to draw or act: a deck's other sets can define it so.
        type_name = found.get(self.type_key, "")
        if self.keys[0] in found and type_name and field_named(type_name)[0] != "prompt" and "choices" not in found:
            self.telling.append((row, type_name))

    def _copied(self, picture: Embedded) -> str:
        """Named by its content, so that sorting the sheet changes no card."""
        try:
            new = reframed(picture.data, picture.framing)
        except (ValueError, OSError):
            new = None
            self.not_as_shown.append(picture.row)
        if picture.is_covered:
            self.not_as_shown.append(picture.row)
        # Not by the new bytes, which another version of Pillow would pack otherwise.
        digest = hashlib.sha256(picture.data + (repr(tuple(picture.framing)).encode() if new else b"")).hexdigest()
        data, suffix = new or (picture.data, picture.suffix)
        name = f"{self.out.stem}-pictures/{digest[:12]}{suffix}"
        self.files[self.out.parent / name] = data
        return name

    def _named(self, row: Row, name: str) -> str:
        name = name.replace("\\", "/")
        places = [
            folder / os.path.expanduser(name) for folder in (Path(self.layout.place.file).parent, self.out.parent)
        ]
        if not (path := next(filter(os.path.isfile, places), None)):
            self.not_found.append((row, name))
        return name if os.path.isabs(os.path.expanduser(name)) else path_from(self.out.parent, path or places[0])

    def _shown_secrets(self) -> Iterator[Problem]:
        layout, fronts = self.layout, self.layout.having(self.keys[0])
        if not self.telling or self.is_export or any(column.is_mapped for column in fronts):
            return
        row, type_name = self.telling[0]
        cure = "if it shows the answer, move it to a column headed Answer picture"
        if fronts:
            hide, show = (layout.map_flags((each, key) for each in fronts) for key in (self.keys[-1], self.keys[0]))
            cure += f"; or if all do, give {hide}; or if everyone may see them, {show}"
        message = f"everyone will see the picture of {count(len(self.telling), 'card')} of a type such as"
        yield SHOWN_SECRET.at(layout.place._replace(line=row.line), f"{message} {excerpt(type_name)}; {cure}")

    def problems(self) -> Iterator[Problem]:
        layout = self.layout
        without = f"to go without, give {layout.map_flags((column, IGNORED) for column in layout.having(*self.keys))}"
        for cells, fault, cure in (
            (self.not_found, "can't be found", "name each as seen from this file's folder"),
            (self.not_files, "got left out", _SAVE),
        ):
            if cells:
                row, name = cells[0]
                message = f"{count(len(cells), 'picture')} {fault}, such as {excerpt(name)}; {cure}; or {without}"
                yield LOST_MEDIA.at(layout.place._replace(line=row.line), message)
        yield from self._shown_secrets()
        if rows := sorted(set(self.not_as_shown)):
            message = (
                f"in {count(len(rows), 'row')} from row {rows[0]}, a picture would print without the crop, the turn or "
                "the shape that the sheet puts on it; take a screenshot, and put only that in the cell"
            )
            yield LOST_MEDIA.at(layout.place._replace(line=rows[0]), message)
        has_pictures = any(is_wording(text) for front in layout.having(self.keys[0]) for text in layout.texts(front))
        for column in layout.having(""):
            texts = [] if column.is_mapped or has_pictures else layout.texts(column)
            take, leave = (layout.map_flags([(column, field)]) for field in (self.keys[0], IGNORED))
            if name := next(filter(_FILE_NAME.fullmatch, texts), ""):
                message = f"{column} was ignored, but names pictures, such as {excerpt(name)}"
                yield LOST_MEDIA.at(layout.place, f"{message}; to print them, give {take}; or to go without, {leave}")
            elif name := next((text for text in texts if _links_to_picture(column.heading, text)), ""):
                message = f"{column} was ignored, but links to pictures, such as {excerpt(name)}"
                cure = f"{_SAVE}, under the heading Picture; or to go without, give {leave}"
                yield LOST_MEDIA.at(layout.place, f"{message}; {cure}")
            elif name := next(filter(_SOUND_OR_FILM.search, texts), ""):
                message = f"{column} names a sound or a film, such as {excerpt(name)}, which no card can hold"
                yield LOST_MEDIA.at(layout.place, f"{message}; if the cards work without, give {leave}")
        if lost := [each for pictures in self.waiting.values() for each in pictures]:
            where = f" on the sheet `{layout.name}`" if layout.name else ""
            cure = "put each in a card's row, one to a card, as a JPEG or PNG in a column headed Picture"
            if not lost[0].suffix:
                cure = "the workbook only links to it, so insert it again without a link"
            message = f"{count(len(lost), 'picture')}{where} reached no card, the first near row {lost[0].row}; {cure}"
            yield LOST_MEDIA.at(layout.place._replace(line=lost[0].row), message)
