"""Raised and lowered text, so that 10³ doesn't become 103."""

import re
from collections.abc import Iterable

_RAISED_DIGITS = str.maketrans("0123456789+-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻")
_LOWERED_DIGITS = str.maketrans("0123456789+-−", "₀₁₂₃₄₅₆₇₈₉₊₋₋")
_UP, _DOWN = "\x01", "\x02"  # no XML holds these
_RAISED = re.compile(f"{_UP}([^{_DOWN}]*){_DOWN}(?=(\\w?))")
_POWER = re.compile(r"[-−+/()\d. abijkmnpqtxyzπ]{1,20}")
_BASE = re.compile(r"(?:[\d)]|\b[a-z])$")  # unlike the W of Wm Shakespeare
_UNKNOWN = re.compile(r"[bijknpqxyzπ]|[-−+/\d][amt]|[amt][-−+/]")


def in_script(text: str, position: str) -> str:
    """Of one run, which `joined` finishes: a power may be in several, as when its unknown is in italics."""
    if position.startswith("sup"):
        return f"{_UP}{text}{_DOWN}"
    return text.translate(_LOWERED_DIGITS) if position.startswith("sub") else text


def joined(runs: Iterable[str]) -> str:
    text = "".join(runs)
    return _RAISED.sub(_raised, text.replace(_DOWN + _UP, "")) if _UP in text else text


def _raised(match: re.Match[str]) -> str:
    """Few fonts have raised letters, so 2ⁿ is written 2^n. The raised endings of 1st, XIXe and Mme stay plain."""
    text, power = match[1], match[1].strip()
    follows_base = power in ("m", "t") and _BASE.search(match.string, max(0, match.start() - 2), match.start())
    if not (follows_base or (_POWER.fullmatch(power) and _UNKNOWN.search(power))):
        return text.translate(_RAISED_DIGITS)
    runs_on = match[2] and text.endswith(power)
    return text.replace(power, f"^({power})" if power[1:] or runs_on else f"^{power}")
