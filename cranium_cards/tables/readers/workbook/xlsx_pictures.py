"""The pictures in and over an Excel sheet's cells."""

from collections.abc import Iterator, Mapping

from cranium_cards.tables.readers.workbook.archive import Archive
from cranium_cards.tables.table import NOWHERE, Embedded

_UNITS_A_POINT = 12_700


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


def floating_pictures(archive: Archive, sheet: str, heights: Mapping[int, float]) -> Iterator[Embedded]:
    """Each belongs to the cell of its top left corner, unless that corner only just reaches into the row."""
    usual = heights.get(0, 15)  # in points, like the rows' own
    for drawing in [path for role, path in archive.relations(sheet).values() if role == "drawing"]:
        links = archive.relations(drawing)
        corner: dict[str, int] = {}
        for tag, attributes in archive.elements(drawing, "from", "col", "row", "rowOff", "blip", "clientData"):
            if tag in ("from", "clientData"):
                corner = {}
            elif tag != "blip":
                corner.setdefault(tag, int(attributes[""]))
            else:
                row = corner.get("row", 0) + 1
                is_low = corner.get("rowOff", 0) > 0.6 * heights.get(row, usual) * _UNITS_A_POINT
                _, part = links.get(attributes.get("embed", ""), ("", ""))
                yield archive.picture(part, row + is_low, corner.get("col", NOWHERE))
