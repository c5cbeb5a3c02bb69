"""Downloading a sheet from a link, within the size limit and a time-out."""

import codecs
import http.client
import mimetypes
import re
import time
import urllib.error
import urllib.request
from collections.abc import Sequence
from http import HTTPStatus
from pathlib import PurePosixPath
from typing import NamedTuple
from urllib.parse import quote, unquote, urlsplit

from cranium_cards import limits
from cranium_cards.problems import InputError, Place, Rule

LINK = Rule("link", "error", "A link to import can't be downloaded.")
SECONDS = 30.0

_SHEET = re.compile(
    r"(?P<start>.*/spreadsheets/(?:u/\d+/)?d/(?P<published>e/)?[\w-]+)"
    r"(?:/(?:edit|view|pubhtml|htmlview|preview|copy)?)?(?:[?#].*)?"
)
_TAB = re.compile(r"[?#&]gid=(\d+)")
_WHOLE_FILE = (HTTPStatus.OK, HTTPStatus.NON_AUTHORITATIVE_INFORMATION)
_TELLING_NAME = re.compile(r"(?i).+\.(?:[ct]sv|tab|txt|md|jsonl?|ndjson|ya?ml|xls[xm]|ods)")
_SHARE_IT = 'share the sheet with "Anyone with the link", or download it as .xlsx and import that'


class Download(NamedTuple):
    data: bytes
    name: str  # whose suffix tells its format
    notes: tuple[str, ...]


def is_link(name: str) -> bool:
    return name.lower().startswith(("http://", "https://"))


def download(link: str, all_tabs: bool) -> Download:
    """A Google Sheets link that names a tab gives that tab, unless `all_tabs`."""
    address = link
    notes: tuple[str, ...] = ()
    if sheet := _SHEET.fullmatch(link):
        address = sheet["start"] + ("/pub?output=" if sheet["published"] else "/export?format=")
        if (tab := _TAB.search(link)) and not all_tabs:
            address += f"csv&gid={tab[1]}"
            notes = ("Took the tab that the link names; for every tab, end the link at /edit.",)
        else:
            address += "xlsx"
    try:
        data, name = _get(address, Place(link))
    except urllib.error.HTTPError as error:
        cure = _SHARE_IT if error.code in (401, 403) else "check the link in a browser"
        message = f"the server answered {error.code} ({error.reason}); {cure}"
    except (OSError, ValueError, http.client.HTTPException) as error:
        reason = getattr(error, "reason", error)
        cause = f"it took over {SECONDS:g} seconds" if isinstance(reason, TimeoutError) else reason
        message = f"can't download this ({cause}); check the link and your connection, or download it in a browser"
    else:
        if name:
            return Download(data, name, notes)
        cure = _SHARE_IT if sheet else "link to the file itself, such as its raw or download address"
        message = f"this link gives a web page, perhaps one to sign in; {cure}"
    raise InputError([LINK.at(Place(link), message)])


def _get(address: str, place: Place) -> tuple[bytes, str]:
    """The bytes, and their name unless they are a web page."""
    opener = urllib.request.OpenerDirector()  # with no handler for file: or ftp:, to which a server might redirect
    for job in ("Proxy", "Unknown", "HTTP", "HTTPS", "HTTPRedirect", "HTTPDefaultError"):
        opener.add_handler(getattr(urllib.request, f"{job}Handler")())
    opener.add_handler(urllib.request.HTTPErrorProcessor())
    deadline, data = time.monotonic() + SECONDS, bytearray()
    with opener.open(quote(address, safe="%/:?#[]@!$&'()*+,;=~"), timeout=SECONDS) as response:
        if response.status not in _WHOLE_FILE:  # such as 202, with a note that it is not ready
            raise urllib.error.HTTPError(address, response.status, response.reason, response.headers, None)
        if (packing := response.headers.get("Content-Encoding", "").lower()) in ("gzip", "br", "deflate", "zstd"):
            raise ValueError(f"the server packs it with {packing}, unasked")
        while (response.length or 0) + len(data) <= limits.FILE_BYTES and (chunk := response.read1(1 << 20)):
            data += chunk
            if time.monotonic() > deadline:
                raise TimeoutError
        if (response.length or 0) + len(data) > limits.FILE_BYTES:
            raise limits.LimitError(place, limits.FILE_TOO_LARGE)
        if response.length:
            raise ConnectionError("it was cut short")
        media_type = response.headers.get_content_type()
        paths = (response.headers.get_filename(), *(unquote(urlsplit(each).path) for each in (response.url, address)))
    if media_type == "text/html" and data.removeprefix(codecs.BOM_UTF8).lstrip().startswith(b"<"):
        return b"", ""
    return bytes(data), _name([PurePosixPath(path).name for path in paths if path], media_type)


def _name(names: Sequence[str], media_type: str) -> str:
    """The first that tells a format, since a script or a store that a redirect leads to has none."""
    suffix = ".yaml" if media_type.endswith("yaml") else mimetypes.MimeTypes().guess_extension(media_type) or ""
    return next(filter(_TELLING_NAME.fullmatch, names), next(filter(None, names), "download") + suffix)
