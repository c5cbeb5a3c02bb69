"""Tells other programs' YAML from ours, without parsing it, as ours may be mistyped."""

import re
from pathlib import Path

from cranium_cards.decks.finding import start_of

# One of our keys or kinds, however the rest is mistyped.
_OURS = re.compile(
    rb"""(?:^|[\r\n{,\xbf\xfe\xff])["']?
        (?: (?:cards?|sets|texts|game)["']?\s*: | (?:[kind]{3,5}|type)["']?\s*:\s*["']?(?:deck|action|cranium|activit) )
      | (?:^|[\r\n])[ \t-]*\{?["']?(?:answer|no_speaking|all_play|cards")["']?\s*:""",
    re.IGNORECASE | re.VERBOSE,
)
_A_SETTING = re.compile(rb"""(?:^|[\r\n\xbf\xfe\xff])(?:- |\s*")?(?!text:)[\w.$\x80-\xff-]+"?:\s""")
_INDENTED_KIND = re.compile(rb"""(?m)^[ \t]+"?kind"?: *"?(?:deck|action|cranium|activity)\b""")
_INDENTED_CARDS = re.compile(rb"""(?m)^[ \t]+"?(?:cards|sets)"?:""")
# Below any comments, it starts with a card's text.
_LIST_OF_CARDS = re.compile(rb"(?m)\A(?:\xef\xbb\xbf)?(?:(?:#.*|---|)\r?\n)*+- (?:text:|[^:&#\r\n]+\r?$)")
_OUR_HEAD = re.compile(rb"(?m)^(?:\xef\xbb\xbf)?kind: *(?:deck|action|cranium|activity|texts)\b")
_THEIRS = re.compile(rb"(?m)^(?:(?:apiVersion|openapi|swagger|site_name):|\{\{)")


def is_plainly_foreign(path: Path) -> bool:
    """It has settings, and none of ours. A bare list or an empty file may be a set that lacks its head."""
    start = start_of(path)
    if _THEIRS.search(start):
        return not _OUR_HEAD.search(start)
    is_indented = _INDENTED_KIND.search(start) and _INDENTED_CARDS.search(start)
    may_be_ours = is_indented or _OURS.search(start) or _LIST_OF_CARDS.search(start)
    return not may_be_ours and bool(_A_SETTING.search(start))
