"""Codes and garbled letters that would print as they were typed."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import product
from typing import NamedTuple

from cranium_cards.problems import Place, Problem, Rule
from cranium_cards.tables.layout import Made
from cranium_cards.tables.markup import first_tag
from cranium_cards.wording import count, excerpt

MARKUP = Rule("markup", "warning", "Imported cards hold HTML, Markdown, LaTeX, JSON or garbled letters.")

_PLAIN = re.compile(r"[A-Za-z0-9][A-Za-z0-9 ,'-]*[.!?]?")  # as most texts are, which spares the other checks
_CODE = re.compile(
    r"""^[\[{]\s*["'{\[]|^[\[\]{}],?$|^["'].*["'],$|"\s*[:=]\s*["\[{]|\{\{c\d|\*\*\w[^*]*\*\*|^#+ [^\W\d]|^```"""
    r"|^\*\*\w|\]\(http|<!--|\| ?:?---|^[-*] \[[ xX]\] |\w\\n\w|\\[\"']\w"
    r"|^[\w./-]*\w/(?:[\w%.-]+\.[a-z][a-z\d]{2,3})?$|^\S+\.(?:mp[34]|wav|ogg|png|jpe?g)$"  # a path
    r"|(?<=\w )\*[^\W\d][^*]{0,80}\w\*(?![\w*])"  # in italics
    r'|\\u[\dA-Fa-f]{4}|\w%20\w+%20|&(?:[lg]t|quot|nbsp)(?!;)|\S","\S|""\w[^"]*""'  # still escaped
    r'|[a-z]"[a-z]+"[a-z]+"[A-Za-z]'  # cells that lost their separator
)
_CHAT_CODE = re.compile(r"\[/(?:[biu]|color|size|url|spoiler)\]|\[cite: [\d, ]+\]|(?<!\S):[a-z][a-z_]{2,30}:(?!\w)")
_GAP_CODE = re.compile(r"(?i)<blank ?/?>|\[blank\]|\{\{?blank\}\}?|%blank%")
# What UTF-8 becomes once a program has opened it as Windows-1252, and saved it again.
_GARBLED = re.compile(r"\b\w{0,20}(?:[ÃÐÑ][¡-ª¬-º¼-¿ŸœŒ‰ƒ€]|â€\S?|Â[¿¡°£]|ï¿|\ufffd)\w*")
# Saved in a code page that lacks them, letters become question marks: Gda?sk, or ??? ????? for whole words.
_LOST = re.compile(r"(?<!\S)[A-Za-zÀ-ÿ]{0,30}\?{1,3}[a-zà-ÿ][\w?]*(?![\w?=])|(?<!\S)\?{2,}[,:]? \?{2,}")
_LATEX = re.compile(r"\\[a-z]{3,}\{|\\[(\[] ?\w|\$[^$\s]{0,40}(?:\\[a-z]{2}|(?<=[^\W_])[_^](?:\{|[^\W_]))[^$]{0,200}\$")


class _Fault(NamedTuple):
    name: str
    cure: str
    example_in: Callable[[str], str]  # empty if the text is free of it


def _code(text: str) -> str:
    return text if _CODE.search(text) else ""


def _chat_code(text: str) -> str:
    return _first(_CHAT_CODE, text) if ":" in text or "[/" in text else ""


def _formula(text: str) -> str:
    return text if ("\\" in text or "$" in text) and _LATEX.search(text) else ""


def _garbled(text: str) -> str:
    return "" if text.isascii() else _first(_GARBLED, text)


def _lost(text: str) -> str:
    return _first(_LOST, text) if "?" in text[:-1] else ""


def _first(pattern: re.Pattern[str], text: str) -> str:
    match = pattern.search(text)
    return match[0] if match else ""


_FAULTS = (
    _Fault("a program's code for a gap", "write ___ in its place", partial(_first, _GAP_CODE)),
    _Fault("HTML", "to turn it into plain text, give --markup convert", first_tag),
    _Fault("JSON, Markdown or a file's path", "take it out of the file", _code),
    _Fault("a forum's or a chat's code", "take it out of the file", _chat_code),
    _Fault("LaTeX", "write it in plain signs, as in x² and √2", _formula),
    _Fault("garbled letters", "they stand so in the file, so type them again, or go back to its original", _garbled),
    _Fault("question marks in place of letters", "save the original again as CSV UTF-8 or XLSX", _lost),
)


def raw_markup(place: Place, made: Sequence[Made]) -> Iterator[Problem]:
    """A card counts once, for its first fault."""
    found: defaultdict[_Fault, list[tuple[int, str]]] = defaultdict(list)
    for card, line in made:
        printed = (card.get("text"), card.get("prompt"), card.get("answer"), *card.get("choices", ()))
        texts = [text for text in printed if text and not _PLAIN.fullmatch(text)]
        for text, fault in product(texts, _FAULTS):
            if example := fault.example_in(text):
                found[fault].append((line, example))
                break
    for fault in filter(found.get, _FAULTS):
        line, example = found[fault][0]
        what = f"{fault.name} would print on {count(len(found[fault]), 'card')}, such as {excerpt(example)}"
        yield MARKUP.at(place._replace(line=line), f"{what}; {fault.cure}; or if it is meant, --markup keep")
