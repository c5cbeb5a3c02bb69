"""Standard output and error that never stop a command halfway, though they be full, closed or no longer read."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

_READER_LEFT = (errno.EPIPE, errno.EINVAL)  # the second on Windows


class _Outlet(io.FileIO):
    failure: OSError | None = None

    def write(self, data: Any) -> int:
        try:
            return super().write(data)
        except OSError as error:
            self.failure = error
            return len(data)


def _replace(name: str) -> _Outlet | None:
    stream = getattr(sys, name)
    if isinstance(stream, io.TextIOWrapper):
        stream.reconfigure(errors="backslashreplace")  # a console that lacks a letter is no reason to crash
    if stream is None:  # it is closed, so let every write fail
        outlet, encoding = _Outlet(os.open(os.devnull, os.O_RDONLY), "w"), "utf-8"
    elif stream is getattr(sys, f"__{name}__") and not stream.isatty():
        outlet, encoding = _Outlet(stream.fileno(), "w", closefd=False), stream.encoding
    else:
        return None
    setattr(sys, name, io.TextIOWrapper(io.BufferedWriter(outlet), encoding, "backslashreplace", line_buffering=True))
    return outlet


@contextmanager
def forgiving_streams() -> Iterator[None]:
    """Output that was lost is an error at the end, unless its reader left early, as `head` does."""
    output = _replace("stdout")
    _replace("stderr")
    try:
        yield
    finally:
        if output and output.failure and output.failure.errno not in _READER_LEFT:
            sys.exit(
                f"error: can't write to standard output ({output.failure.strerror}); send it somewhere else. "
                "The command did the rest of its work."
            )
