"""Bytes to text, in the encodings that editors save."""

import re
from dataclasses import dataclass
from itertools import islice

from cranium_cards.problems import InputError, Place, Problem, Rule
from cranium_cards.wording import excerpt

ENCODING = Rule("encoding", "error", "The file is not text in UTF-8, UTF-16 or Windows-1252.")
ENCODING_GUESS = Rule("encoding-guess", "warning", "The file is not UTF-8, and its letters may have been misread.")

_WESTERN = "cp1252"
_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_WINDOWS = (*(f"cp{page}" for page in (*range(1250, 1258), 874, 932, 949, 950)), "gb18030")
_RARE = ("iso8859-2", "mac-roman", "cp850")
_CLOSE = 0.85  # of the best score
_WORD_BEYOND_ASCII = re.compile(r"(?<![^\0- ])[!-\x7f]*+[^\0-\x7f][^\0- ]*")


@dataclass(frozen=True)
class Decoded:
    text: str
    encoding: str
    mark: str = ""  # the byte-order mark, if it has one
    doubts: tuple[Problem, ...] = ()


def decode(data: bytes, file: str, any_code_page: bool = False) -> Decoded:
    """Windows-1252 is the only code page, unless `any_code_page`. It also wins where others are only as likely."""
    import chardet

    ranking = chardet.detect_all(
        data,
        ignore_threshold=True,
        max_bytes=len(data) + 1,
        include_encodings=_UNICODE + _WINDOWS + _RARE,
        compat_names=False,
    )
    likely = [
        guess["encoding"] or "utf-8" for guess in ranking if guess["confidence"] >= _CLOSE * ranking[0]["confidence"]
    ]
    cure = "give --encoding, such as cp1250, cp1251, cp1252 or mac-roman" if any_code_page else "save the file as UTF-8"
    if likely[0] in _UNICODE:
        return decode_as(_with_byte_order(likely[0], data), data, file, cure)
    encoding = likely[0] if any_code_page and _WESTERN not in likely else _WESTERN
    text = decode_as(encoding, data, file, cure).text
    # A set is documented to be Windows-1252, so only a clearly better reading casts doubt on that.
    rivals = likely if any_code_page or _WESTERN not in likely else []
    is_rivalled = any(
        data.decode(other, "replace") != text for other in rivals if other not in _RARE or other == likely[0]
    )
    has_utf8 = not data.decode("utf-8", "ignore").isascii()
    if text.isascii() or (encoding == _WESTERN and not is_rivalled and not has_utf8):
        return Decoded(text, encoding)
    words = list(islice(_WORD_BEYOND_ASCII.finditer(text), 4))
    shown = excerpt(" ".join(word[0] for word in words))
    message = f"the file is not UTF-8, so it was read as {encoding}, which gives {shown}; if that is wrong, {cure}"
    return Decoded(text, encoding, doubts=(ENCODING_GUESS.at(_end_of(text[: words[0].start()], file), message),))


def decode_as(encoding: str, data: bytes, file: str, cure: str) -> Decoded:
    try:
        text = data.decode(encoding)
    except UnicodeError as error:
        before = data[: getattr(error, "start", 0)].decode(encoding if "utf" in encoding else "latin-1", "replace")
        raise InputError([ENCODING.at(_end_of(before, file), f"this line is not text in {encoding}; {cure}")]) from None
    body = text.lstrip("\ufeff")
    return Decoded(body, encoding, mark=text[: len(text) - len(body)])


def with_plain_line_ends(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _with_byte_order(encoding: str, data: bytes) -> str:
    """The name under which the text, with its mark, turns back into the same bytes."""
    if encoding in ("utf-16", "utf-32"):
        return encoding + ("-le" if data.startswith(b"\xff") else "-be")
    return "utf-8" if encoding in ("ascii", "utf-8-sig") else encoding


def _end_of(text: str, file: str) -> Place:
    plain = with_plain_line_ends(text)
    return Place(file, plain.count("\n") + 1, len(plain) - plain.rfind("\n"))
