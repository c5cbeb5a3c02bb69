"""What nearly all cards have in the same place is the file's way of writing them, and was not understood.

These checks know no format, only which signs prose has. So they hold for shapes that no reader expects.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, pairwise

from cranium_cards.cards.normalise import normalise
from cranium_cards.problems import Problem
from cranium_cards.tables.layout import Layout, Made
from cranium_cards.tables.line_patterns import LINE_PATTERN
from cranium_cards.tables.texts import SAMPLE_ROWS, STAND_IN, may_ask, mostly
from cranium_cards.tables.words import meaning
from cranium_cards.wording import excerpt

_PARTS = {"answer": "answers", "prompt": "questions", "choices": "choices", "text": "cards"}
_FEWEST = 3
_NEARLY_ALL = 0.75
_LETTER = r"(?:[^\W\d_\u0900-\u0e7f]|[\u0900-\u0965\u0970-\u0e7f])"  # with the vowel signs of India and Thailand
_SIGN = r"[#$%&*+/<=>@\[\\\]^_`{|}~§¦·•→⇒❌✗✘【]"
_CONTENT = re.compile(
    r"""(?<!\S)[$€£+-](?=\d) | (?<=\d)\ ?[%$](?![\w$%])                          # an amount
      | (?<=[\d)])\ ?[-+*/^=<>]\ ?(?=[\d(?_….-]|$) | \b[a-z]\ ?=\ ?(?=-?\d)        # a sum
      | (?<=\d)\ :\ (?=\d)                                                       # a division
      | (?<![\w?])_++(?![^\W_]) | [(（]\s*[)）]                                   # a gap
      | (?<=\S)\ [&/+]\ (?=\S) | (?<=\w)\+\+ | \b[A-G]\#                         # a name
      | [\[/]\S*[ɐ-˿]\S*[\]/] | ^(?=[^/]*/[^/]*$)[^/]*\w/(?=\w)                  # phonetics, or amigo/a
    """,
    re.VERBOSE,
)
_LEAD = re.compile(
    rf"""{_SIGN}+ | [!?:;,)] | \((?=[^()]*\)(?:$|\ [^a-z])) | [-–.](?=\ ) | o(?=\ [^a-z])
       | {_LETTER}{{1,12}}\.?\ ?(?:{_SIGN}|[:：]) | {_LETTER}{{1,12}}\ [-–]
       | \({_LETTER}{{1,12}}\)\ ?[:：] | {_LETTER}[-–] | {_LETTER}{{1,3}}\.(?!\.)""",
    re.VERBOSE,
)
_TAIL = re.compile(rf"(?:{_SIGN}|[;,]|(?<=\?)[-!]+|(?<=[.!?]) ?(?::|(?<! \.)\.\.\.)|(?<=？)\w{{1,3}})$")
_AFTER_THE_END = re.compile(r"(?:[.!?] |  )[\w.]*\d$|\s\s\w+$|\(\d{1,2}(?: \w+)?\)$")
_INSIDE = re.compile(rf"{_SIGN}+|(?<=\S)(?:[:;!]+(?={_LETTER})|--+|\.\.\.(?={_LETTER})|\t| {{3,}}| : )")
_BETWEEN_SIDES = re.compile(rf"(?<=\w)(?: ?\.{{3,}} ?|… ?| \(\w{{1,5}}\.?\) )(?={_LETTER})")
_DOTS = re.compile(r"\.{3}|…")
_BELOW_THE_QUESTION = re.compile(r"[?？]\n(?!(?i:clue) ?\d)")
_BETWEEN = re.compile(r"(?<=\S)(?: - |[:,#$%&*+/=@^_~§¦·](?=\S))")
_QUOTED = re.compile(r"^'(?=.*'$)")
_NUMBER = re.compile(
    rf"(?P<start>\W{{0,2}}(?P<word>(?![a-z]{{3}}){_LETTER}{{1,12}}\W{{0,2}})?)(?P<number>\d{{1,6}})"
    rf"(?=(?:[./]\d+)?(?:\W{{1,6}}{_LETTER}|[º°\u3040-\ud7a3]{{1,2}} )|$)"
)
_NUMBER_AT_THE_END = re.compile(r" \((\d{1,3})\)$")
_CODE = re.compile(r"([A-Z]{1,3})(?=\w{3})\d\w*|(p)\. ?\d+")
_LABEL = re.compile(r"[(\[]?(\w)(\W)(?=.)")
_FIRST_LETTER = re.compile(r"[Aa][.)．、]")
_ROMAN = ["i", "ii", "iii"]

Test = Callable[[str], Sequence[str]]


def residue(layout: Layout, made: Sequence[Made]) -> Iterator[Problem]:
    found = chain(_in_each_part(made[:SAMPLE_ROWS], layout.is_typed), _letters(made), _giveaway(made[:SAMPLE_ROWS]))
    if layout.is_typed or layout.table.is_text:
        found = chain(found, _in_a_list([each for each in made[:SAMPLE_ROWS] if "text" in each.card]))
    if layout.is_typed and (label := _on_every_card(made[:SAMPLE_ROWS])):
        found = chain(found, [(made[0].line, f"every card offers {excerpt(label)}, which is never right")])
    for line, what in found:
        cure = "delete what is no part of a card, and give each part a column of its own"
        message = f"{what}; {cure}; or if it is meant, give --ignore {LINE_PATTERN.id}"
        yield LINE_PATTERN.at(layout.place._replace(line=line), message)


def _in_each_part(made: Sequence[Made], is_typed: bool) -> Iterator[tuple[int, str]]:
    has_plain_answers = not mostly(_NUMBER.match(text) for each in made for text in each.texts("answer"))
    for part, name in _PARTS.items():
        # What only the wrong choices have gives the answer away.
        found = [(each.line, text) for each in made for text in each.texts(part) if not _is_right(each, part, text)]
        texts = [text for _, text in found]
        for index, what in chain(_counting(texts, part, is_typed, has_plain_answers), _shared(texts, part, is_typed)):
            yield found[index][0], f"most {name} {what}, as in {excerpt(texts[index])}"


def _letters(made: Sequence[Made]) -> Iterator[tuple[int, str]]:
    lettered = [each for each in made if _are_lettered(each.texts("choices"))]
    if 2 * len(lettered) > len(made) > 1 or any(each.texts("choices")[0][:2] in ("A.", "a.") for each in lettered):
        yield lettered[0].line, f"choices keep a letter or a number, as in {excerpt(lettered[0].texts('choices')[1])}"


def _giveaway(made: Sequence[Made]) -> Iterator[tuple[int, str]]:
    """A sign at one end of just the right choice, which a file has beside its answers."""
    offers, told = [each for each in made if "choices" in each.card], []
    for each in offers:
        answer, choices = normalise(each.card["answer"]), each.texts("choices")
        ends = Counter(end for text in choices for end in _signs_at_the_ends(text))
        right = (text for text in choices if normalise(text) == answer)
        told += [(end, each.line, text) for text in right for end in _signs_at_the_ends(text) if ends[end] == 1]
    for usual, times in Counter(end for end, _, _ in told).most_common(1):
        if times > max(_FEWEST - 1, _NEARLY_ALL * len(offers)):
            line, text = next((line, text) for end, line, text in told if end == usual)
            yield line, f"a sign gives the right choice away on {times} cards, as in {excerpt(text)}"


def _signs_at_the_ends(text: str) -> list[tuple[int, str]]:
    return [(end, text[end]) for end in (0, -1) if unicodedata.category(text[end])[0] in "PS"]


def _in_a_list(made: Sequence[Made]) -> Iterator[tuple[int, str]]:
    texts = [each.card["text"] for each in made]
    for index, text in enumerate(texts):
        if _FIRST_LETTER.match(text) and _are_lettered(texts[index : index + _FEWEST]):
            yield made[index].line, f"{excerpt(text)} became a card, but may be a choice"
    if texts[_FEWEST:] and _FEWEST * len(set(texts)) <= len(texts):
        yield made[0].line, f"a few cards such as {excerpt(texts[0])} come over and over"


def _is_right(made: Made, part: str, text: str) -> bool:
    return part == "choices" and text == made.card["answer"]


def _on_every_card(made: Sequence[Made]) -> str:
    """Not a last choice, which may be "None of these"; nor one of a few that all cards share."""
    offers = [each.texts("choices") for each in made]
    if len(made) < _FEWEST or len({text for offer in offers for text in offer}) <= 2 * len(offers[0]):
        return ""
    answers = {each.card["answer"] for each in made}
    return next((text for text in offers[0][:-1] if text not in answers and all(text in each for each in offers)), "")


def _shared(texts: Sequence[str], part: str, is_typed: bool) -> Iterator[tuple[int, str]]:
    """The first text that has it, and what it is."""
    plain = [_CONTENT.sub("0", STAND_IN.sub("0", text) if part == "text" else text) for text in texts]
    fronts = [_DOTS.split(text)[0] for text in texts]
    if len(set(fronts)) <= _NEARLY_ALL * len(fronts):  # stems, such as "Never have I ever..."
        plain = [_DOTS.sub("", text, count=1) for text in plain]
    for what, test in _tests(part, is_typed).items():
        found = [test(text) for text in plain]
        for shared, times in Counter(each for some in found for each in dict.fromkeys(some)).most_common(1):
            if times > max(_FEWEST - 1, _NEARLY_ALL * len(texts)):
                yield next(index for index, some in enumerate(found) if shared in some), what


def _tests(part: str, is_typed: bool) -> dict[str, Test]:
    tests: dict[str, Test] = {"are cut by a sign, and may be lists of choices": _cuts} if part == "answer" else {}
    if not is_typed:
        return tests
    tests |= {"start with the same sign or label": _leads, "end in the same sign or remark": _tails}
    tests["have the same sign in them, and may be several parts"] = _INSIDE.findall
    if part == "text":
        tests["have two parts, perhaps a question and its answer"] = _BETWEEN_SIDES.findall
    else:
        tests["stand in single quotes"] = _QUOTED.findall
    if part == "answer":
        return tests | {"look like ids or levels": _keys}
    return tests | {"start with a number": _numbers, "go on below a question mark": _BELOW_THE_QUESTION.findall}


def _counting(texts: Sequence[str], part: str, is_typed: bool, has_plain_answers: bool) -> Iterator[tuple[int, str]]:
    """Numbers that go up by one, after the same start. Not those that are the point, as in "2 eggs" or "Apollo 11"."""
    numbers = {index: match for index, text in enumerate(texts) if (match := _NUMBER.match(text))}
    are_some = len(numbers) < 0.6 * len(texts) if part == "text" else part == "prompt" and has_plain_answers
    labels = {at: each for at, each in numbers.items() if _is_label(each, are_some)}
    labels = {at: each for at, each in labels.items() if is_typed or not each["word"] or _leads_in(each, part)}
    counted = [(at, each["start"], int(each["number"])) for at, each in labels.items()]
    runs = [at for (at, start, number), below in pairwise(counted) if below[1:] == (start, number + 1)]
    if part != "choices" and len(runs) >= max(_FEWEST - 1, len(texts) / 3, 0.7 * len(numbers) - 1):
        yield runs[0], "have a running number"
    if part not in ("prompt", "text"):
        return
    ends = [int(match[1]) if (match := _NUMBER_AT_THE_END.search(text[-8:])) else -1 for text in texts]
    steps = [at for at, (number, below) in enumerate(pairwise(ends)) if below == number + 1]
    if len(steps) >= max(_FEWEST - 1, len(texts) / 2):
        yield steps[0], "end in a running number"


def _is_label(number: re.Match[str], may_stand_alone: bool) -> bool:
    rest = number.string[number.end() :]
    if not rest:
        return may_stand_alone and bool(number["word"])
    return rest[0] not in " -" or not rest[1].islower() or number["number"][0] == "0"


def _leads_in(number: re.Match[str], part: str) -> bool:
    """As `Klausimas 3:` does to a question."""
    return part == "prompt" and number.string[number.end() :].startswith((": ", ". ", ") ", " - "))


def _leads(text: str) -> list[str]:
    return [lead[0]] if (lead := _LEAD.match(text)) else []


def _tails(text: str) -> list[str]:
    front, _, last = text.rpartition(" ")
    if tail := _TAIL.search(text[-40:]):
        return [tail[0][-1]]
    if front.endswith("?") and (last.isalpha() or (len(last) < 5 and last[:-1].isalpha())):  # the label of an answer
        return [last]
    return ["remark"] if _AFTER_THE_END.search(text[-40:]) or (front and _keys(last.strip("()"))) else []


def _cuts(text: str) -> list[str]:
    """With how often it comes, as a quiz has equally many choices throughout."""
    signs = Counter(_BETWEEN.findall(text)) if any(map(str.isalpha, text)) else Counter[str]()
    return [sign * times for sign, times in signs.items() if times > 1]


def _keys(text: str) -> list[str]:
    code = _CODE.fullmatch(text)
    return [code[1] or code[2]] if code else ["level"] if text.isalpha() and meaning("difficulty", text) else []


def _numbers(text: str) -> list[str]:
    number, _, rest = text.partition(" ")
    return ["0"] if number.isdecimal() and rest[:1].isupper() and (may_ask(rest) or rest.count(" ") > 3) else []


def _are_lettered(choices: Sequence[str]) -> bool:
    """Their first letters or numbers run on, in any alphabet, and the same sign follows each."""
    if [text.partition(" ")[0].lower().rstrip(".)") for text in choices[:3] if " " in text] == _ROMAN:
        return True
    labels = sorted(match.groups() for text in choices if (match := _LABEL.match(text)))
    if len(labels) < max(_FEWEST, len(choices) - 1) or len({sign for _, sign in labels}) > 1:
        return False
    first = labels[0][0]
    are_amounts = first.isdecimal() and (first != "1" or mostly(text[2:3].isdecimal() for text in choices))
    return not are_amounts and mostly(ord(other) - ord(one) == 1 for (one, _), (other, _) in pairwise(labels))
