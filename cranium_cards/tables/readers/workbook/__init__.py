"""Spreadsheets: XLSX and ODS.

Their XML is read as a stream. The libraries for it drop number formats, or build a whole sheet in memory before its
size can be refused.
"""

import zipfile
import zlib
from xml.parsers.expat import ExpatError

from cranium_cards.problems import Place
from cranium_cards.tables.readers.workbook.archive import Archive
from cranium_cards.tables.readers.workbook.ods import read_ods
from cranium_cards.tables.readers.workbook.xlsx import read_xlsx
from cranium_cards.tables.table import Table, unreadable

_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    ExpatError,
    LookupError,
    ValueError,
    OverflowError,
    EOFError,
    RuntimeError,
    OSError,
)


def read_workbook(data: bytes, file: str) -> tuple[str, list[Table]]:
    """The name of the format, and the sheets."""
    try:
        archive = Archive(data, file)
        return ("ODS", read_ods(archive)) if "content.xml" in archive.names else ("XLSX", read_xlsx(archive))
    except _DAMAGE:
        message = "this is not an XLSX or ODS workbook, or it is damaged; open it and save it again as .xlsx or .csv"
        raise unreadable(Place(file), message) from None
