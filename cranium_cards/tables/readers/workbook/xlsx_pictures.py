"""The pictures in and over an Excel sheet's cells."""

from collections.abc import Iterator, Mapping

from cranium_cards.tables.readers.workbook.archive import Archive, Attributes, measure
from cranium_cards.tables.readers.workbook.placing import Axis, Floating
from cranium_cards.tables.table import Framing

_UNITS_A_POINT = 12_700
_UNITS_A_QUARTER_TURN = 5_400_000
_ANCHORS = ("twoCellAnchor", "oneCellAnchor", "absoluteAnchor")
_CORNERS = ("col", "colOff", "row", "rowOff")
_PARTS = ("pos", "ext", "pic", "sp", "blip", "srcRect", "xfrm")


def cell_pictures(archive: Archive, parts: Mapping[str, str]) -> dict[str, str]:
    """The part that each `vm` of a cell leads to, by way of four tables. `parts` are the workbook's, by role."""
    if not {"sheetMetadata", "rdRichValue", "rdRichValueStructure", "richValueRel"} <= parts.keys():
        return {}
    links = archive.relations(parts["richValueRel"])
    targets = [links.get(each["id"], ("", ""))[1] for _, each in archive.elements(parts["richValueRel"], "rel")]
    structures: list[list[str]] = []
    for tag, attributes in archive.elements(parts["rdRichValueStructure"], "s", "k"):
        if tag == "s":
            structures.append([])
        else:
            structures[-1].append(attributes["n"])
    values: list[str] = []
    keys: Iterator[str] = iter(())
    for tag, attributes in archive.elements(parts["rdRichValue"], "rv", "v"):
        if tag == "rv":
            values.append("")
            keys = iter(structures[int(attributes["s"])])
        elif next(keys, "") == "_rvRel:LocalImageIdentifier":
            values[-1] = targets[int(attributes[""])]
    metadata = archive.elements(parts["sheetMetadata"], "rvb", "valueMetadata", "rc")
    blocks = {str(index): int(each["i"]) for index, each in enumerate(each for tag, each in metadata if tag == "rvb")}
    tags = [tag for tag, _ in metadata]
    records = metadata[tags.index("valueMetadata") + 1 :] if "valueMetadata" in tags else []
    return {str(vm): values[blocks[each["v"]]] for vm, (_, each) in enumerate(records, 1) if each["v"] in blocks}


def floating_over(archive: Archive, sheet: str, rows: Axis, columns: Axis) -> Iterator[Floating]:
    for drawing in [path for role, path in archive.relations(sheet).values() if role == "drawing"]:
        links = archive.relations(drawing)
        anchors: list[list[tuple[str, Attributes]]] = []
        for element in archive.elements(drawing, *_ANCHORS, *_CORNERS, *_PARTS):
            if element[0] in _ANCHORS:
                anchors.append([])
            elif anchors:
                anchors[-1].append(element)
        for anchor in anchors:
            left, width = _stretch(anchor, columns, "col", "x")
            top, height = _stretch(anchor, rows, "row", "y")
            for shape in _shapes(anchor):
                part = links.get(shape["blip"].get("embed", ""), ("", ""))[1] if "blip" in shape else None
                yield Floating(left, top, width, height, part, _framing(shape))


def _stretch(anchor: list[tuple[str, Attributes]], axis: Axis, name: str, letter: str) -> tuple[float, float]:
    """Its start and its length. It has two corners in cells, or one and a size, or a place and a size."""

    def numbers(tag: str, key: str = "") -> list[int]:
        return [int(measure(attributes[key])) for each, attributes in anchor if each == tag and key in attributes]

    def points(tag: str, key: str) -> float:
        return next(iter(numbers(tag, key)), 0) / _UNITS_A_POINT

    corners = [
        axis.start_of(index) + min(max(offset, 0) / _UNITS_A_POINT, axis.size_of(index))
        for index, offset in zip(numbers(name), [*numbers(f"{name}Off"), 0, 0], strict=False)
    ]
    if len(corners) > 1:
        return corners[0], corners[1] - corners[0]
    return corners[0] if corners else points("pos", letter), points("ext", f"c{letter}")


def _shapes(anchor: list[tuple[str, Attributes]]) -> list[dict[str, Attributes]]:
    """The parts of each, by tag. A group has several."""
    shapes: list[dict[str, Attributes]] = []
    for tag, attributes in anchor:
        if tag in ("pic", "sp"):
            shapes.append({})
        elif shapes:
            shapes[-1].setdefault(tag, attributes)
    return shapes


def _framing(shape: Mapping[str, Attributes]) -> Framing:
    left, top, right, bottom = (_share(shape.get("srcRect", {}).get(side, "")) for side in "ltrb")
    transform = shape.get("xfrm", {})
    is_mirrored, is_flipped = (transform.get(key) in ("1", "true") for key in ("flipH", "flipV"))
    turns = round(measure(transform.get("rot", "")) / _UNITS_A_QUARTER_TURN) % 4
    return Framing((left, top, right, bottom), False, is_mirrored, is_flipped, turns)


def _share(text: str) -> float:
    return measure(text[:-1]) / 100 if text.endswith("%") else measure(text) / 100_000
