"""The command's messages, with the page's controls where they name a flag or a key."""

import re

_IN_THE_PAGE = {
    r", or leave it out with --skip-bad": ", or leave it out",
    r"leave out --box": "do without the box",
    r"leave out --since": "print the whole game",
    r", which --list-unused names": "",
    r", or print with the same --since and --only [\d,]+": ", or print the whole game.",
    r"add a `starter:` set to a deck's `sets`": "borrow starter cards in Look",
    r"list a `kind: \w+` set, or `starter:\w+`, under a deck's `sets`": "write some in Cards, or borrow them in Look",
    r",? or add its file to a deck's `look: fallback_fonts:`": ", or do without that sign",
    r"`draw`": "“How many cards” in Look",
    r"`tags`(?= leaves)": "the choice of tags in Look",
    r"add to a deck file of your own: tags: .*": "leave out that tag in Look, in a deck of your own.",
    r"what `validate` reports": "what is listed under Problems",
    r"`history` lists this deck's own prints": "choose one of this deck's own prints",
    r"`history` lists them": "choose one from the history",
}


def in_the_page(message: str) -> str:
    for pattern, words in _IN_THE_PAGE.items():
        message = re.sub(pattern, words, message)
    return message
