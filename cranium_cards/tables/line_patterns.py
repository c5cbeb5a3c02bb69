"""Lines that became a card each, though they look like something else."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any

from cranium_cards.problems import Rule
from cranium_cards.tables.answers import marked
from cranium_cards.tables.cells import OTHER_COMMAS
from cranium_cards.tables.layout import Layout, separator_flag
from cranium_cards.tables.readers.endings import example_in
from cranium_cards.tables.readers.frames import may_head, places_by_frame
from cranium_cards.tables.request import Request
from cranium_cards.tables.texts import (
    STAND_IN,
    cuts_brackets,
    is_count,
    is_question,
    is_wording,
    may_ask,
    mostly,
    names_a_group,
    without_number,
)
from cranium_cards.tables.turns import take_turns
from cranium_cards.tables.words import meaning
from cranium_cards.wording import excerpt

LINE_PATTERN = Rule("line-pattern", "warning", "Lines that were imported as a card each seem to be something else.")

_SAMPLE = 2000
_FEWEST_PAIRS = 8
_LONGEST_PART = 50  # characters
_BETWEEN_CARDS = (",", ";", "|", "\t", " / ", "•", "·")
_BETWEEN_SIDES = ("\t", "|", ";", "::", "=>", "->", "=", " - ", " – ", " — ", ": ", "*", "`", " / ", ",")
# Signs that prose has no use for.
_SIGNS = re.compile(
    r"""(?<=\S) ?(?:[^\w\s.,!?'’"“”«»()&\-\u0300-\u1fff\u3000-\u303f，！？（）…]|--|(?<!_)_(?!_))+ ?(?=\w)"""
    r"|(?<=\S) {3,}"
)
_LINK = re.compile(r"https?://|\bwww\.")
_START = re.compile(r"^(?:[^\w\s\"'“«¿¡]+|\w{1,12} ?[^\w\s'’,-]|[^\W\d]+ ?\d+$|[A-Z]+\d+\b|.$)")
_END = re.compile(r"(?:\.\.\.|[^\w\s.!])$")
_GOES_ON = re.compile(r"[?？؟][^?？؟\w]*+\w[^?？؟]*+$")
_CUT = re.compile(r"\S[;|\t]\S")
_EMPTY_ITEM = re.compile(r"(?:\d{1,5}|[a-h])[.)]|[-*•.,;:]")
_LIST_SIGN = re.compile(r"^(?:[*•–] |• ?|- ?)(?=[^\W\d])|\w[,;]$")
_SCORE = re.compile(r"\d{1,2} ?[/–-] ?\d{1,2}(?: \w+)? ?[:=] ")
_TELLING = {",": 0.9, "\t": 0.25, "|": 0.25, "::": 0.25}  # the share of lines that must have such a sign
_LABEL = re.compile(r"(?i)\(?[a-h][).] |[^\W\d]{1,15} ?\d*: |[a-h1-8]$")
_UNKNOWN_ORDER = (
    "these lines look like questions and answers, in an order that is not known; "
    "write `Q:` before each question, then any choices, then `Answer:` and its text, and delete the rest"
)


def doubt_of_lines(layout: Layout, cards: Sequence[Mapping[str, Any]], request: Request) -> str:
    texts, is_text = layout.having("text"), layout.table.is_text
    if len(texts) != 1 or (layout.headings and layout.headings.number):
        return ""
    if request.separator is not None or request.each_cell or texts[0].is_mapped or layout.table.is_joined:
        return ""
    sample = [card["text"] for card in cards[:_SAMPLE]]
    if not (
        message := _pattern(sample, is_text, bool(is_text or layout.table.rows[0].number) and not _are_sorted(cards))
        or (_strays(sample) if is_text else "")
    ):
        return ""
    silencer = "--separator none" if is_text else layout.map_flags([(texts[0], "text")])
    return f"{message}; or if each is one card, {silencer}"


def _are_sorted(cards: Sequence[Mapping[str, Any]]) -> bool:
    """The questions have headings of their own, as truths have among dares."""
    sorts = {(str(card.get("tags")), is_question(card["text"])) for card in cards[:_SAMPLE]}
    are_known = all(any(map(names_a_group, card.get("tags", ()))) for card in cards[:_SAMPLE])
    return are_known and len(sorts) == len(dict(sorts)) > 1


def _pattern(texts: Sequence[str], can_split: bool, are_lines: bool) -> str:
    """`are_lines`: they are not records, among which a few questions are no sign of a quiz."""
    into_columns = "split them into columns"
    if mostly(map(_GOES_ON.search, texts)) and (texts[2:] or texts[0][-1] not in ".!"):
        return "most lines go on after a question; put a tab before each answer and each choice"
    answered = [text for text in texts if _GOES_ON.search(text) and text[-1].isalnum()]
    if len(answered) > max(2, len(texts) / 4):
        return f"{excerpt(answered[0])} became a card, but may hold its answer; put `Answer:` before each answer"
    if crowded := [text for text in texts if text.count("?, ") > 2]:
        return f"{excerpt(crowded[0])} looks like several cards; put each in a row of its own"
    for sign in (*_BETWEEN_CARDS, *OTHER_COMMAS):
        if (lists := _lists(texts, sign)) and not _is_bracketed(sign, texts):
            flag = separator_flag(sign)
            cure = f"to make a card of each part, give {flag} --each-cell --no-headings"
            return f"{excerpt(lists[0])} looks like several cards; {cure if can_split else into_columns}"
    if _are_loose_words(texts):
        cure = 'to make a card of each word, give --separator " " --each-cell --no-headings; or '
        return f"{excerpt(texts[0])} looks like several cards; {cure if can_split else ''}put each in a row of its own"
    are_terms = 1 < len(texts) < _FEWEST_PAIRS and not any(is_question(t) or t.count(" ") > 2 for t in texts[1:])
    if are_lines and are_terms and is_question(texts[0]):
        cure = "write `Q:` before each question and `Answer:` before each answer"
        return f"{excerpt(texts[1])} became a card, but may answer the line above it; {cure}"
    if len(texts) < 3 and not all(_CUT.search(text) for text in texts):
        return ""
    starts = [label[0].lower() for text in texts if (label := _LABEL.match(text))]
    has_labels = len(starts) > 0.3 * len(texts) and 2 * len(set(starts)) <= len(starts)
    asked = sum(text.endswith(("?", "？")) for text in texts) if are_lines else 0
    has_some_bullets = len(texts) > 5 and 0.3 < sum(text[0] == "-" for text in texts) / len(texts) < 0.9
    has_some_questions = asked > 1 and 0.06 < asked / len(texts) < 0.6
    recurring = (_has_rhythm, _has_beat, _has_refrain)
    if has_labels or has_some_bullets or has_some_questions or any(has(texts) for has in recurring):
        return _UNKNOWN_ORDER
    if take_turns(texts):
        cure = "if they are pairs, put an empty line after each pair"
        return f"lines such as {excerpt(texts[0])} and {excerpt(texts[1])} take turns; {cure}"
    if _has_counters(texts):
        return _UNKNOWN_ORDER
    others = Counter(sign for text in texts for sign in _SIGNS.findall(STAND_IN.sub("0", text))).most_common(1)
    for sign in (*_BETWEEN_SIDES, *dict(others)):
        if sign == "," and mostly(text.endswith((".", "?", "!")) and ", " in text for text in texts):
            continue
        is_usual = mostly((sign in text.strip(sign) for text in texts), _TELLING.get(sign, 0.6))
        if is_usual and not _is_bracketed(sign, texts):
            flag = separator_flag(sign)
            parted = [text for text in texts if sign in text]
            if not can_split:
                cure = into_columns
            elif mostly((text.count(sign) == 1 for text in parted), 0.7):
                cure = f"for a prompt and an answer, give {flag} --map 1=prompt --map 2=answer"
            else:
                cure = f"to make columns of them, give {flag}"
            return f"many lines have several parts, as {excerpt(parted[0])} has; {cure}"
    if can_split and (sides := example_in(texts)) and is_wording(sides[1]):
        cure = "for a prompt and an answer, give --map 1=prompt --map 2=answer"
        return f"most lines end in words such as {excerpt(sides[1])}, which may be answers; {cure}"
    if mostly(map(_has_tail, texts), 0.8):
        return f"most lines end as {excerpt(texts[0][-30:])} does, perhaps in an answer or a level; put a tab before it"
    if texts[0].count(" ") > 3 and texts[0][-1] in ".!:" and mostly(text.count(" ") < 2 for text in texts):
        return f"{excerpt(texts[0])} became a card, but looks like a remark; delete it"
    return ""


def _is_bracketed(sign: str, texts: Sequence[str]) -> bool:
    """It parts a list in the brackets that end the lines."""
    return sign in _BETWEEN_CARDS and mostly(map(_has_tail, texts), 0.8) and cuts_brackets(sign, texts)


def _lists(texts: Sequence[str], sign: str) -> list[str]:
    """The lines with that sign, if they have many short parts; or longer ones, if they are most of the file."""
    signs, size = sum(text.count(sign) for text in texts), sum(map(len, texts))
    if sign in OTHER_COMMAS:  # a whole clause is short in these scripts
        parts = [part for text in texts for part in text.split(sign)]
        are_sentences = any(text[-1] in "。！？؟.!?" for text in texts)
        longest = 3 if sign == "，" else 5
        if are_sentences or not mostly((len(part) <= longest or part.count(" ") == 1 for part in parts), 0.7):
            return []
    if signs >= 2 * len(texts) and size < 20 * signs and mostly(sign in text for text in texts):
        return [text for text in texts if sign in text]
    long = [text for text in texts if _LONGEST_PART * text.count(sign) > len(text) and text.count(sign) > 2]
    return long if 2 * sum(map(len, long)) > size else []


def _strays(texts: Sequence[str]) -> str:
    """Signs and lines of a typed list that were meant for its reader, not for a card."""
    for frame, places in places_by_frame(texts).items():
        if may_head(places, texts):
            return f"{excerpt(texts[places[0]])} became a card, but looks like a heading; put `# ` before every heading"
        if len(places) > max(2, 0.6 * len(texts)) and "_" not in frame.lead:
            return f"most cards have the signs that {excerpt(texts[places[0]])} has; delete them"
    if links := [text for text in texts if _LINK.search(text)]:
        return f"{excerpt(links[0])} became a card, but has a link; delete that"
    if scores := [text for text in texts if _SCORE.match(text)][1:]:
        return f"{excerpt(scores[0])} became a card, but looks like a guide to scores; delete that"
    if wordless := [text for text in texts if _EMPTY_ITEM.fullmatch(text)]:
        return f"{excerpt(wordless[0])} became a card, but has no words; delete it"
    if 1 < len(ticked := marked(texts)) < 0.8 * len(texts):
        cure = "write `Q:` before each question and `A)`, `B)` before its choices, or delete the marks"
        return f"{excerpt(ticked[0])} has a mark, as a right choice would; {cure}"
    if 0 < len(odd := [text for text in texts if _LIST_SIGN.search(text)]) < len(texts) / 2:
        return f"{excerpt(odd[0])} has a bullet or a comma that most lines lack; delete that"
    numbers = [number for text in texts if " " in text and (number := text.partition(" ")[0]).isdecimal()]
    are_all_counted = texts[1:] and all(text.startswith(f"{at} ") and may_ask(text) for at, text in enumerate(texts, 1))
    if are_all_counted or (is_count(numbers[:5]) and 2 * len(numbers) > len(texts)):
        return "the lines seem to be numbered; put a full stop after each number, and it is taken off"
    numbered = [text for text in texts if without_number(text) != text]
    counts_up = [text[0] for text in numbered[:3]] in ([*"123"], [*"12"])
    if (counts_up or len(numbered) > max(2, len(texts) / 4)) and len(numbered) < len(texts):
        return f"{excerpt(numbered[0])} kept its number, as other lines have none; delete those that are no cards"
    return ""


def _has_tail(text: str) -> bool:
    """Words in brackets, a small number, true or false, or a letter after a sentence."""
    front, _, last = text.rpartition(" ")
    is_key = (last.isdecimal() and len(last) < 3) or (len(last) > 2 and bool(meaning("flags", last)))
    is_key = is_key or (len(last) == 1 and front.endswith((".", "!", "?")))
    return bool(front) and (is_key or (text[-1] in ")]" and is_wording(last)))


def _are_loose_words(texts: Sequence[str]) -> bool:
    """In any language, phrases share their little words, and start with a capital that the other words lack."""
    lines = [text.split() for text in texts]
    words = Counter(word.lower() for line in lines for word in set(line))
    if len(lines) == 1:
        return len(lines[0]) > 3 and not (texts[0].endswith((".", "!")) or is_question(texts[0]))
    are_bare = (
        len(line) > 2 and line[-1][-1].isalpha() and len({word[0].isupper() for word in line}) == 1 for line in lines
    )
    shared = sum(times for word, times in words.items() if times > 1 and len(word) < 5)
    return words.total() > 11 and (mostly(are_bare, 0.7) or _are_loose_pairs(lines)) and shared < 0.1 * words.total()


def _are_loose_pairs(lines: Sequence[Sequence[str]]) -> bool:
    """A list of terms has single words too; names have capitals; and phrases end alike, as in -ing."""
    pairs = [line for line in lines if len(line) == 2 and all(word.isalpha() and word.islower() for word in line)]
    if len(pairs) < _FEWEST_PAIRS or len(pairs) < 0.7 * len(lines) or mostly((len(line) == 1 for line in lines), 0.05):
        return False
    endings = Counter((place, word[-2:]) for pair in pairs for place, word in enumerate(pair))
    return max(endings.values()) < 0.4 * len(pairs)


def _has_beat(texts: Sequence[str]) -> bool:
    """Every few lines, from top to bottom, one starts or ends as those between do not."""
    places = defaultdict(list)
    for index, text in enumerate(texts):
        for edge in _START.findall(text)[:1] + [f"…{end}" for end in _END.findall(text)]:
            places[re.sub(r"\d+", "0", edge)].append(index)
    for each in places.values():
        for step, times in Counter(below - above for above, below in pairwise(each)).most_common(1):
            if step > 1 and times > max(2, 0.8 * (len(each) - 1)) and len(each) * step > 0.8 * len(texts):
                return True
    return False


def _has_refrain(texts: Sequence[str]) -> bool:
    """Every few lines, at the same place, stands one of a few words, such as a level; and nowhere else."""
    for size in range(2, 8):
        columns = [texts[start::size] for start in range(size)]
        for index, column in enumerate(columns if len(columns[-1]) > 3 else ()):
            words, others = set(column), {text for at, each in enumerate(columns) if at != index for text in each}
            are_varied = len(others) > 0.8 * (len(texts) - len(column))
            if 2 * len(words) <= len(column) and are_varied and words.isdisjoint(others):
                return True
    return False


def _has_counters(texts: Sequence[str]) -> bool:
    """Every few lines, at the same place, stands a number among words; and nowhere else."""
    marks = "".join("0" if text.isdecimal() else "a" for text in texts)
    if marks[0] == "0" and [text for text in texts if text.isdecimal()][:3] == ["1", "2", "3"]:
        return False  # they head rounds
    sizes = range(2, min(7, len(marks) // 2) + 1)
    return marks.count("0") > 2 and "a" in marks and any(marks[size:] == marks[:-size] for size in sizes)


def _has_rhythm(texts: Sequence[str]) -> bool:
    """Every few lines, at the same place, one is longer than the others: far longer, in a short list."""
    for size in range(2, 8):
        blocks = [list(map(len, texts[start : start + size])) for start in range(0, len(texts) - size + 1, size)]
        margin = 1.5 if len(blocks) < 10 else 1.1
        peaks = Counter(block.index(max(block)) for block in blocks if max(block) > margin * sorted(block)[-2])
        if len(blocks) > max(3, 6 - size) and max(peaks.values(), default=0) > 0.8 * len(blocks):
            return True
    return False
