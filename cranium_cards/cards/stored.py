"""Reads the JSON files that we wrote. Each names its format, and msgspec checks every value against a class."""

import json
from typing import TypeVar

import msgspec

T = TypeVar("T")

DAMAGE = (ValueError, LookupError, RecursionError, msgspec.ValidationError)  # what a damaged file raises


class NewerFormatError(Exception):
    """Its argument is the file's format."""


class _Stamp(msgspec.Struct):
    format: int


def load(text: str | bytes, shape: type[T], newest_format: int) -> T:
    document = json.loads(text)  # unlike msgspec's parser, it names the line of a mistake
    if (found := msgspec.convert(document, _Stamp).format) > newest_format:
        raise NewerFormatError(found)
    return msgspec.convert(document, shape)
