"""The command as a real process, bound by file permissions even when the tests run as root."""

import ctypes
import os
import subprocess
import sys
from pathlib import Path

import pytest

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions, signals and pipes")

_ROOT = Path(__file__).parent.parent
_PR_SET_SECUREBITS, _SECBIT_NOROOT = 28, 1


def _give_up_root():
    """On Linux, the next program starts without root's right to open everything. It still owns its files."""
    if ctypes.CDLL(None).prctl(_PR_SET_SECUREBITS, _SECBIT_NOROOT, 0, 0, 0):
        raise OSError("can't give up root's rights")


def python(*arguments, **options):
    is_root = os.name == "posix" and os.geteuid() == 0
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True} | options
    environment = os.environ | {"PYTHONPATH": str(_ROOT)}
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, env=environment, preexec_fn=_give_up_root if is_root else None, **options)


def cranium_cards(*arguments, **options):
    return python("-m", "cranium_cards", *arguments, **options)
