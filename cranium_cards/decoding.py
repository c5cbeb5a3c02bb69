"""Bytes to text, in the encodings that editors save."""

import codecs
import re
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice

from cranium_cards.code_pages import readings
from cranium_cards.problems import InputError, Place, Problem, Rule
from cranium_cards.wording import excerpt

ENCODING = Rule("encoding", "error", "The file is not text in UTF-8, UTF-16 or Windows-1252.")
ENCODING_GUESS = Rule("encoding-guess", "warning", "Read as Windows-1252, the file's letters look wrong.")

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_CODE_PAGES = ["cp1251", "cp1253", "cp1255", "cp1256", "cp874", "cp932", "cp949", "cp950", "gb18030"]  # not Latin
_LEAST_FIT = 0.5
_UTF8_LETTER = re.compile(rb"[\xc2-\xdb][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}")


@dataclass(frozen=True)
class Decoded:
    text: str
    encoding: str
    mark: bytes = b""
    doubts: tuple[Problem, ...] = ()


def decode(data: bytes, file: str) -> Decoded:
    mark, encoding = next(((mark, name) for mark, name in _MARKS if data.startswith(mark)), (b"", ""))
    body = data[len(mark) :]
    encoding = encoding or _guess(body)
    try:
        text = body.decode(encoding)
    except UnicodeDecodeError as error:
        before = body[: error.start].decode(encoding, "replace")
        message = "this line has bytes that are not text in the file's encoding; save the file as UTF-8"
        raise InputError([ENCODING.at(_end_of(before, file), message)]) from None
    if encoding == "cp1252" and (odd := _not_western(body)):
        message = (
            f"the file is not UTF-8, and as Windows-1252 it reads `{odd}` here; "
            "if that is wrong, save the file as UTF-8"
        )
        return Decoded(text, encoding, mark, (ENCODING_GUESS.at(_end_of(text[: text.find(odd)], file), message),))
    return Decoded(text, encoding, mark)


def decode_any(data: bytes, file: str, encoding: str | None) -> Decoded:
    """As `decode`, but in the encoding given, or else in any Windows code page."""
    if encoding:
        try:
            return Decoded(data.decode(encoding), encoding)
        except UnicodeError as error:
            before = data[: getattr(error, "start", 0)].decode("latin-1")
            message = f"this line is not text in {encoding}; give another --encoding, or none"
            raise InputError([ENCODING.at(_end_of(before, file), message)]) from None
    is_marked = data.startswith(tuple(mark for mark, _ in _MARKS))
    if not is_marked and _guess(data) == "cp1252" and (decoded := _in_code_page(data, file)):
        return decoded
    try:
        return decode(data, file)
    except InputError as error:
        raise InputError(replace(p, message=f"{p.message}, or give --encoding") for p in error.problems) from None


def _sample(data: bytes) -> bytes:
    """Lines that have more than ASCII."""
    start = max(0, len(data) - len(data.lstrip(bytes(range(128)))) - 100)
    return b"\n".join(line for line in data[start : start + 200_000].splitlines() if not line.isascii())


def _not_western(data: bytes) -> str:
    """A word as Windows-1252 has it, if another code page is more likely."""
    found = readings(_sample(data))
    best, western = found[0], next(reading for reading in found if reading.encoding == "cp1252")
    differing = (word for word, other in zip(western.words, best.words, strict=True) if word != other)
    return next(differing, western.words[0] if western.fit <= _LEAST_FIT else "")


def _in_code_page(data: bytes, file: str) -> Decoded | None:
    """With a warning, unless it reads well as Western and in no other way."""
    sample = _sample(data)
    best, *others = readings(sample)
    encodings = [best.encoding, *(other.encoding for other in others)]
    if best.fit <= _LEAST_FIT:
        from charset_normalizer import from_bytes

        encodings[:0] = [match.encoding for match in from_bytes(sample, cp_isolation=_CODE_PAGES)]
    is_rivalled = any(other.fit == best.fit and other.words != best.words for other in others)
    for encoding in encodings:
        with suppress(UnicodeError):
            text = data.decode(encoding)
            if best.fit == 1 and not is_rivalled and encoding == "cp1252":
                return Decoded(text, encoding)
            words = islice((word for word in sample.decode(encoding, "ignore").split() if not word.isascii()), 4)
            message = (
                f"the file is not UTF-8, so it was read as {encoding}, which gives {excerpt(' '.join(words))}; "
                "if that is wrong, give --encoding, such as cp1250, cp1251, cp1252 or mac-roman"
            )
            return Decoded(text, encoding, doubts=(ENCODING_GUESS.at(Place(file), message),))
    return None


def with_plain_line_ends(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _guess(data: bytes) -> str:
    start = data[:200]
    if start.count(0) > len(start) // 8:
        return "utf-16-le" if start[1::2].count(0) >= start[::2].count(0) else "utf-16-be"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        # UTF-8 with a few stray bytes must be refused: read as Western, all its accents would be garbled.
        sample = data[:1_000_000]
        strays = sample.decode("utf-8", "replace").count("\ufffd")
        return "utf-8" if len(_UTF8_LETTER.findall(sample)) * 2 >= max(strays, 1) else "cp1252"
    return "utf-8"


def _end_of(text: str, file: str) -> Place:
    plain = with_plain_line_ends(text)
    return Place(file, plain.count("\n") + 1, len(plain) - plain.rfind("\n"))
