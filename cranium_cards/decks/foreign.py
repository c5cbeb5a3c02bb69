"""Tells other programs' YAML from ours, without parsing it, as ours may be mistyped."""

import re
from pathlib import Path

from cranium_cards.decks.finding import mentions

# One of our keys or kinds, however the rest is mistyped.
_OURS = re.compile(
    rb"""(?:^|[\r\n{,\xbf\xfe\xff])["']?
        (?: (?:cards?|sets|texts|game)["']?\s*: | (?:[kind]{3,5}|type)["']?\s*:\s*["']?(?:deck|action|cranium|activit) )
      | (?:^|[\r\n])[ \t-]*\{?["']?(?:answer|no_speaking|all_play|cards")["']?\s*:""",
    re.IGNORECASE | re.VERBOSE,
)
_A_SETTING = re.compile(rb"""(?:^|[\r\n\xbf\xfe\xff])(?:- |\s*")?(?!text:)[\w.$\x80-\xff-]+"?:\s""")
_OUR_KIND = re.compile(rb"""(?im)^[ \t]+"?kind"?: *"?(?:deck|action|cranium|activity)"?,?[ \t\r]*$""")
# A list from its first line on, with an entry that is a card's text.
_LIST_OF_CARDS = re.compile(rb"(?m)\A(?:\xef\xbb\xbf)?(?:(?:#.*|---|)\r?\n)*+(?=- )(?s:.*?)^- (?:text:|[^:\r\n]+\r?$)")
_OUR_HEAD = re.compile(rb"(?m)^(?:\xef\xbb\xbf)?kind: *(?:deck|action|cranium|activity|texts)\b")
_THEIRS = re.compile(rb"(?m)^(?:(?:apiVersion|openapi|swagger|site_name):|\{\{)")


def is_plainly_foreign(path: Path) -> bool:
    """It has settings, and none of ours. A bare list or an empty file may be a set that lacks its head."""
    if mentions(path, _THEIRS):
        return not mentions(path, _OUR_HEAD)
    return mentions(path, _A_SETTING) and not any(mentions(path, sign) for sign in (_OURS, _OUR_KIND, _LIST_OF_CARDS))
