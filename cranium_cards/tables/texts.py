"""What a text looks like."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence, Sized

from cranium_cards.tables.words import meaning

SAMPLE_ROWS = 200
MOST_CHOICES = 8
CIRCLED = "①-⑧❶-❽➀-➇"
STAND_IN = re.compile(r"[<{\[]+\w{3,}[>}\]]+|@\w+")  # for a player's name
# What may follow a label, a letter or a number: `B.) `, `2- `, `Ans => `.
AFTER_LABEL = r"(?:[ ]?[.):\]}>=/|~,;°ºª–—-]{1,3}+[ \t\xa0]+|\t+|::|(?:\)\.|\.\)|[.:)]-)(?=(?-i:[A-Z¿])))"
_QUESTION = re.compile(r"[?？؟]|___|^¿|[\d)] ?=$")
_OPENS_QUESTION = re.compile(r"Q: |(?i:true(?: or |/)false)\W+\w")
_LINK = re.compile(r"(?i)(?:https?://|data:)\S+|\S+\.(?:png|jpe?g|gif|svg|webp|mp[34]|wav|ogg)|[\da-f-]{24,}")
_ADDRESS = re.compile(r"https?://[^\s?]{1,300}+\?\w+=\S*")  # its question mark asks nothing
_CODE = re.compile(r"(?a)(?=.*\d)[\w.-]+")
# A flag is two signs, and what follows a joiner or gives a skin its colour is a part of the one before.
_EMOJI = re.compile("[🇦-🇿]{2}|(?<!\u200d)(?![🏻-🏿])[\u2300-\u2bff\U0001f000-\U0001faff]")
_LONGEST_TERM = 25  # characters
# Three different ones, or one again. Not `%|`, as in `10%|20%`.
_REPEATED_SIGN = re.compile(r"(?=(.)(?!\1)(.)(?!\1|\2))[|:;#@~%]{3,6}|([|:;#@~%])\3{1,2}")
# Not a sum such as "1 - 2", nor a word such as "3-D".
_NUMBERED = re.compile(
    rf"""(?i)(?:\d+\n)*(?:[qa][ .-]?|[\#(\[]|\d{{1,3}}\.(?=\d+\.?\ (?-i:[A-Z¿])))?(\d{{1,6}})(?:/\d+(?=[)\]]))?
        (?:{AFTER_LABEL}(?=(?-i:[^\W\da-z]|¿)\S*\ ) | [.)](?!\d) | [、\n] | ．(?!\d) | \ufe0f?\u20e3
         | \ ?[:–-]\ (?!\ *\d) | \ (?![^()]*\))(?=(?-i:[A-Z¿])(?:.*\?|(?:\S*\ ){{3}}))
         | -(?=(?-i:[A-Z¿]).*\?) | :(?=(?-i:[A-Z¿])))\s*(?=\S)""",
    re.VERBOSE,
)
_NAMED_NUMBER = re.compile(
    r"""([^\W\d_]{1,12}|प्रश्न|प्र)(?:\ [Nn][or])?[.\ \#№]{0,3}(\d{1,6})
        (?: /\d+ | \ [^\W\d]{1,3}\ \d+(?=[.):]) )?  # of how many
        (?: (?: \s*[.):：–-]{1,2}\s* | \s+ )(?=[^\s\d]) | [.):]\ +(?=\d) )""",
    re.VERBOSE,
)
_LABELLED_Q = re.compile(r"(?i)q(?:uestion)?[ .-]?\d+ ?[.):–-]")
_BEFORE_A_WORD = re.compile(r"\d{1,3}[.)] +(\S+)")
_HAN_DIGITS = "一二三四五六七八九"
_HAN_NUMBER = f"[{_HAN_DIGITS}]?十[{_HAN_DIGITS}]?|[{_HAN_DIGITS}]"
_HAN_SERIES = re.compile(f"(?:{_HAN_NUMBER})、(?:{_HAN_NUMBER})、")  # the sign is a comma too
_OTHER_NUMBER = re.compile(
    rf"""(?: 第(\d{{1,6}}|{_HAN_NUMBER})[問题題] | [問Ｑ](\d{{1,6}})(?=[\ .:：．\u3000])
           | ({_HAN_NUMBER})(?=[、．]) | (\d{{1,6}})번(?=[.:]) | (🔟) ) [\s.:：、．]*(?=\S)""",
    re.VERBOSE,
)
_LEAD = re.compile(rf"(?!\.\.)(?:\[(?=\w+\] )|【)?([^\W\d_]{{0,12}})(?:[*•]\ |】\s*|{AFTER_LABEL})(?=\S)")


def mostly(tests: Iterable[object], share: float = 0.5) -> bool:
    """Whether more than that share of them hold."""
    results = list(map(bool, tests))
    return sum(results) > share * len(results)


def is_question(text: str) -> bool:
    return bool(_QUESTION.search(_ADDRESS.sub("", text) if "://" in text else text)) and not is_link(text)


def are_questions(texts: Iterable[str], share: float = 0.4) -> bool:
    """Many a question is put without a question mark."""
    return mostly(map(may_ask, texts), share)


def may_ask(text: str) -> bool:
    """By its mark or its first words. Alone, that is too little: "What women want" is a film."""
    if is_question(text) or _OPENS_QUESTION.match(text):
        return True
    words = text.split(maxsplit=3)
    return len(words) > 2 and any(meaning("asking", word) for word in words[: 1 + (len(words[0]) < 4)])


def is_wording(text: str) -> bool:
    return any(map(str.isalpha, text))


def is_latin(text: str) -> bool:
    return all(letter < "\u0370" for letter in filter(str.isalpha, text))


def is_long(text: str) -> bool:
    """As a sentence is, and a term is not."""
    return len(text) > _LONGEST_TERM


def are_sentences(texts: Iterable[str]) -> bool:
    return mostly(is_long(text) or text.count(" ") > 1 or (len(text) > 8 and not is_latin(text)) for text in texts)


def are_yes_and_no(texts: Iterable[str]) -> bool:
    """Both come, in whatever words, and nothing else does."""
    different = {text.lower() for text in texts}
    flags = {meaning("flags", text) for text in different}
    return flags == {"yes", "no"} or different in ({"o", "x"}, {"v", "f"}, {"w", "f"})


def is_words(text: str) -> bool:
    """Not a tick, a grade such as `B`, nor a code such as `cal_001`."""
    is_sign = len(text) == 1 and text.isascii()
    return is_wording(text) and not (is_sign or meaning("flags", text) or _CODE.fullmatch(text) or is_link(text))


def are_pictures(texts: Sequence[str], fewest: int = 1) -> bool:
    """Emoji and no words. Not a rating, which has the same few throughout."""
    found = [[] if is_wording(text) else _EMOJI.findall(text) for text in texts]
    are_varied = len({emoji for each in found for emoji in each}) > max(2, 0.5 * min(len(texts), 40))
    return are_varied and mostly(len(each) >= fewest for each in found)


def are_picture_puzzles(texts: Sequence[str]) -> bool:
    """One alone may be an icon."""
    return are_pictures(texts, fewest=2)


def is_count(texts: Sequence[str]) -> bool:
    """The rows' own numbers. Four are too few, as they may be those of choices."""
    return len(texts) > 4 and all(
        text.rstrip(".)") == str(number) for number, text in enumerate(texts, int(texts[0] != "0"))
    )


def are_choice_letters(texts: Sequence[str]) -> bool:
    return bool(texts) and {*map(str.lower, texts)} <= {*"abcdefgh"}


def are_ranks(texts: Sequence[str]) -> bool:
    """Numbers in order, or a few over and over, as ids and points are, and answers are not."""
    is_sorted = [*texts] == sorted(texts, key=lambda text: (len(text), text))
    return all(map(str.isdecimal, texts)) and (is_sorted or 2 * len(set(texts)) <= len(texts))


def names_a_group(text: str) -> bool:
    """As Animals, Famous people and Easy words do."""
    words = text.split()
    is_level = (
        0 < len(words) < 3 and meaning("difficulty", words[0]) and (not words[1:] or meaning("wrappers", words[1]))
    )
    return bool(is_level or meaning("groups", text) or (0 < len(words) < 4 and meaning("groups", words[-1])))


def is_grouping(texts: Sequence[str]) -> bool:
    """A few words, over and over."""
    different = set(texts)
    are_labels = all(is_wording(text) and len(text) > 1 and not meaning("flags", text) for text in different)
    return are_labels and 2 * len(different) <= len(texts)


def are_clues(lists: Mapping[str, Sized]) -> bool:
    """Many short lists of nearly one size, as in Taboo, where their names are the cards."""
    sizes = Counter(map(len, lists.values()))
    is_even = len(lists) > 5 and max(sizes) < 8 and max(sizes.values()) > 0.8 * len(lists)
    return is_even and not mostly((meaning("groups", name) for name in lists), 0.2)


def are_numbered(texts: Sequence[str]) -> bool:
    """Nearly all start with a number, and those count up, in whatever order the rows are sorted."""
    numbers = [_value_of(match[match.lastindex or 0]) for text in texts if (match := _number_in(text))]
    different = set(numbers)
    is_count = len(different) > 2 and mostly(number + 1 in different for number in different)
    if is_count and min(different) > 1:  # a part of a longer quiz, unless they are dates, ages or amounts
        is_count = mostly((match := _BEFORE_A_WORD.match(text)) and meaning("asking", match[1]) for text in texts)
    is_count = is_count or (len(different) == len(numbers) > 2 and mostly(map(_LABELLED_Q.match, texts), 0.8))
    are_dates = 2 * len(set(map(without_number, texts))) < len(texts)  # as "1. Dezember" is
    return is_count and len(numbers) > 0.8 * len(texts) and not (are_dates or mostly(map(_HAN_SERIES.match, texts)))


def _value_of(number: str) -> int:
    if number.isdecimal():
        return int(number)
    tens, ten, ones = number.replace("🔟", "十").rpartition("十")
    return (10 * (_HAN_DIGITS.index(tens) + 1) if ten else 0) + (_HAN_DIGITS.index(ones) + 1 if ones else 0)


def without_number(text: str) -> str:
    match = _number_in(text)
    return text[match.end() :] if match else text


def _number_in(text: str) -> re.Match[str] | None:
    """It may follow a word, as in `Question 3:` and `No. 3`."""
    named = _NAMED_NUMBER.match(text)
    is_label = named and (meaning("headings", named[1]) == "prompt" or meaning("numbers", named[1]))
    return named if is_label else _NUMBERED.match(text) or _OTHER_NUMBER.match(text)


def shared_lead(texts: Sequence[str]) -> str:
    """A bullet, or the label of a question or an answer, that nearly all start with."""
    leads = Counter(match[0] for text in texts[:SAMPLE_ROWS] if (match := _LEAD.match(text)) and _is_label(match[1]))
    return next((lead for lead, times in leads.items() if times > max(2, 0.8 * len(texts[:SAMPLE_ROWS]))), "")


def _is_label(word: str) -> bool:
    return word.lower() in ("", "a", "r") or meaning("headings", word) in ("prompt", "answer")


def repeated_signs(texts: Sequence[str]) -> list[str]:
    """Such as `||` or `:::`, if most texts have it more than once."""
    sample = [text for text in texts[:100] if text.strip()]
    signs = dict.fromkeys(match[0] for text in sample[:10] if (match := _REPEATED_SIGN.search(text)))
    return [sign for sign in signs if mostly(text.count(sign) > 1 for text in sample)]


def is_in_brackets(sign: str, front: str) -> bool:
    """Of a sign with that text before it. The end of `<player>` counts too."""
    return front.count("(") > front.count(")") or (">" in sign and "<" in front)


def cuts_brackets(sign: str, texts: Iterable[str]) -> bool:
    """In most of those that have it, a cut there would leave half a bracket on a card."""
    return mostly(is_in_brackets(sign, text.partition(sign)[0]) for text in texts if sign in text)


def is_link(text: str) -> bool:
    """An address, a file's name or a long id."""
    return bool(_LINK.fullmatch(text))


WAYS_OF_WRITING: tuple[Callable[[str], bool], ...] = (
    str.isupper,
    lambda text: text[:1].isupper(),
    lambda text: text[:1].isascii(),
    lambda text: "_" in text,
    is_long,
    is_wording,
)
