"""The parts of a mail or of a phone's note that stand around the cards in it."""

import re
from collections.abc import Sequence
from itertools import takewhile

from cranium_cards.tables.readers.plain_list import Line
from cranium_cards.tables.texts import is_question, mostly

_HEADER = re.compile(r"(?:From|To|Cc|Sent|Date|Subject): .+")
_SALUTATION = re.compile(r"(?:Hi|Hello|Hey|Dear|Hallo|Bonjour|Hola|Ciao)(?: \w+){0,2},")
_STAMP = re.compile(r"(?:\d\d? \w+|\w+ \d\d?,) \d{4} at \d\d?:\d\d(?:\s[AP]M)?")
_FOOTER = re.compile(
    r"Sent from (?:my|Mail for|Outlook for) [\w ]{3,30}|Get Outlook for \w+"
    r"|Von meinem \w+ gesendet|Envoyé de mon \w+|Enviado desde mi \w+"
)
_CLOSING = re.compile(
    r"(?:(?:Many t|T)hanks|(?:Best|Kind) (?:wishes|regards)|Regards)[,!]?|(?:Love|Cheers|Best),(?: \w+){0,2}"
)
_ABOVE_A_QUOTATION = re.compile(r"On .{8,120} wrote:")


def frame_of_mail(every: Sequence[Line]) -> list[Line]:
    """What can be no card."""
    headers = list(takewhile(lambda line: _HEADER.fullmatch(line.text), every))
    labels = {line.text.partition(":")[0] for line in headers}
    headers = headers if {"From", "Subject"} <= labels and len(labels) == len(headers) else []
    below = every[len(headers) :]
    have_commas = any(line.text.endswith(",") for line in below[1:3])
    salutations = [line for line in below[:1] if _SALUTATION.fullmatch(line.text) and not have_commas]
    stamps = [line for line in below[:2] if _STAMP.fullmatch(line.text)]
    footers = [line for line in below if _FOOTER.fullmatch(line.text) and (line.is_set_off or line == below[-1])]
    return [*headers, *salutations, *(() if stamps[1:] else stamps), *(() if footers[1:] else footers)]


def end_of_mail(every: Sequence[Line]) -> list[Line]:
    """Its signature, and the mail that it answers. Either could hold cards."""
    starts = (at for at, line in enumerate(every) if at > 2 and _ABOVE_A_QUOTATION.fullmatch(line.text))
    end = next((at for at in starts if all(line.text.startswith(">") for line in every[at + 1 :])), len(every))
    own = [line for line in every[:end] if not _FOOTER.fullmatch(line.text)]
    is_mail = len(own) < len(every) or any(_opens_a_mail(line.text) for line in own[:1])
    return [*(_signature(own, is_mail) if own[4:] else ()), *every[end:]]


def _signature(lines: Sequence[Line], is_mail: bool) -> list[Line]:
    """In a vocabulary, "Thanks" is a word like any other."""
    *above, before, last = lines
    if is_question(before.text) or ":" in last.text:
        return []
    has_sentences = mostly((line.text.count(" ") > 2 for line in above), 0.3)
    if (is_mail or has_sentences) and _CLOSING.fullmatch(before.text) and last.text.count(" ") < 3:
        return [before, last]
    is_closing = "," in last.text and _CLOSING.fullmatch(last.text)
    stands_apart = last.is_set_off and not before.is_set_off
    is_name = is_mail and stands_apart and _is_name(last.text)
    return [last] if is_name or (is_closing and (is_mail or stands_apart)) else []


def _opens_a_mail(text: str) -> bool:
    return text.startswith("From: ") or bool(_SALUTATION.fullmatch(text))


def _is_name(text: str) -> bool:
    return text[0].isupper() and text.count(" ") < 2
