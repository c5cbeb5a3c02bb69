"""Looks over the cards of an import for signs that the file was misread."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain, islice

from cranium_cards.cards.normalise import normalise
from cranium_cards.problems import Problem, Rule
from cranium_cards.tables.cells import are_lists
from cranium_cards.tables.fields import IGNORED, columns_of, importing_of
from cranium_cards.tables.figures import unused_figures
from cranium_cards.tables.layout import CHOICE_FIELDS, REARRANGE, Layout, Made
from cranium_cards.tables.leftovers import giveaways, leftovers
from cranium_cards.tables.line_patterns import LINE_PATTERN, doubt_of_lines
from cranium_cards.tables.outliers import outliers
from cranium_cards.tables.raw_markup import MARKUP, raw_markup
from cranium_cards.tables.request import FIRST, Request
from cranium_cards.tables.residue import residue
from cranium_cards.tables.set_aside import set_aside
from cranium_cards.tables.stray_headings import doubt_of_headings
from cranium_cards.tables.texts import (
    are_sentences,
    is_grouping,
    is_question,
    may_ask,
    mostly,
)
from cranium_cards.tables.unused import more_questions, overflow, unread_text, unused_columns, unused_text
from cranium_cards.wording import count, excerpt, like_others, listing

NO_QUESTIONS = Rule("no-questions", "warning", "Imported answers lack their questions or their choices.")

_SAMPLE = 2000
_MOST_OUTLIERS = 10
_TRUE_AND_FALSE = [set(letters) for letters in ("tf", "vf", "wf", "rf", "yn", "jn", "sn", "dy", "ox")]


def review(layout: Layout, made: Sequence[Made], kind: str, request: Request) -> Iterator[Problem]:
    if not made:
        return
    unused = unused_columns(layout)
    if unused:
        yield unused_text(layout, unused, kind)
    elif wider := more_questions(layout) or overflow(layout, made):
        yield wider
    elif not request.kind or "prompt" in columns_of(kind):
        yield from unused_figures(layout)
    if layout.table.unread:
        yield unread_text(layout)
    doubts = list(_known_faults(layout, made, kind, request, bool(unused)))
    yield from doubts
    is_explained = any(doubt.rule not in (MARKUP.id, *request.ignore) for doubt in doubts)
    if not (is_explained or layout.table.is_joined or request.markup == "keep" or request.separator == ""):
        yield from [*islice(residue(layout, made), 1)] or islice(outliers(layout, made, request), _MOST_OUTLIERS)
    yield from set_aside(layout, request)
    yield from _unshown(layout)


def _known_faults(
    layout: Layout, made: Sequence[Made], kind: str, request: Request, has_unused: bool
) -> Iterator[Problem]:
    """Those with a cure of their own."""
    cards = [each.card for each in made]
    if "prompt" in columns_of(kind) and (not has_unused or layout.having("prompt")):
        yield from _no_questions(layout, made, kind, request)
        yield from islice(_one_question(layout, made, kind), 1)
        yield from islice(_hollow_choices(layout, made), 1)
    if message := doubt_of_lines(layout, cards, request) or doubt_of_headings(layout, cards, request):
        yield LINE_PATTERN.at(layout.place, message)
    if request.markup == "keep":
        return
    yield from raw_markup(layout.place, made)
    if layout.having("prompt"):
        left = leftovers(layout.place, made) if layout.is_typed else ()
        yield from islice(chain(left, giveaways(layout.place, made)), 1)


def _no_questions(layout: Layout, made: Sequence[Made], kind: str, request: Request) -> Iterator[Problem]:
    type_key = importing_of(kind).type_key
    bare = [each for each in made if not each.card.keys() & {"prompt", "picture", type_key}]
    if bare and (len(bare) == len(made) or not all("choices" in each.card for each in bare)):
        message = (
            f"{count(len(bare), 'question')} came with no prompt; if they are to be performed, give "
            f"--set {type_key}=Sketch; or else add a column headed Question"
        )
        yield NO_QUESTIONS.at(layout.place._replace(line=bare[0].line), message)
    elif doubt := _doubt_of_open_answers(layout, made, request):
        yield NO_QUESTIONS.at(layout.place, doubt)


def _doubt_of_open_answers(layout: Layout, made: Sequence[Made], request: Request) -> str:
    prompts, columns = layout.having("prompt"), layout.having("answer")
    if len(made) < 2 or layout.having(*CHOICE_FIELDS) or any(column.is_mapped for column in columns):
        return ""
    texts = [each.card["answer"] for each in made]
    different, first = set(map(str.lower, texts)), excerpt(texts[0])

    def taken_as(field: str) -> str:
        return layout.map_flags([*((c, "prompt") for c in layout.guessed("prompt")), *((c, field) for c in columns)])

    def beside_text(field: str) -> str:
        return layout.map_flags([(prompts[0], "text"), (columns[0], field)])

    flags = taken_as("answer")
    if made[2:] and prompts and columns and len(different) == 1:
        cure = f"to take only the questions, give {beside_text(IGNORED)}; or if it is right, {flags}"
        return f"every answer is {first}; {cure}"
    if made[2:] and prompts and layout.table.is_made_out and is_grouping(texts[:_SAMPLE]):
        cure = f"if they are categories, give {beside_text('category')}; or if not, {flags}"
        return f"a few answers such as {first} come over and over; {cure}"
    if made[2:] and layout.guessed("prompt") and columns and _ask_twice(made[:_SAMPLE]):
        cure = f"to take only the first, give {beside_text(IGNORED)}; or if it is right, {flags}"
        return f"the answers are questions too, such as {first}; {cure}"
    if are_lists(texts[:_SAMPLE]) and not (request.answers or layout.table.is_joined):
        cure = f"if the first is right, give {taken_as('choices')} --answers {FIRST}; or if each is one answer, {flags}"
        return f"answers such as {first} look like choices; {cure}"
    if made[2:] and (keys := _keys_among([text.lower() for text in texts])):
        cure = f"add a column headed Choices; or if they are right as they are, give {flags}"
        what = f"the answers are {'only' if keys == different else 'mostly'} {listing(sorted(keys))}"
        return f"{what}, and no choices were found; {cure}"
    return ""


def _ask_twice(made: Sequence[Made]) -> bool:
    """As one question does in two languages, and Jeopardy's statement and question don't."""
    prompts, answers = ([each.card.get(part, "") for each in made] for part in ("prompt", "answer"))
    return are_sentences(answers) and all(mostly(map(is_question, texts), 0.7) for texts in (prompts, answers))


def _keys_among(answers: Sequence[str]) -> set[str]:
    """The letters or numbers of choices, if most of the answers are such."""
    different = set(answers)
    if different in _TRUE_AND_FALSE:
        return set()
    if (len(different) < 6 and all(len(each) == 1 and each.isalpha() for each in different)) or different <= {*"01234"}:
        return different
    letters = [answer for answer in answers if answer in {*"abcde"}]
    return set(letters) if 2 * len(letters) > len(answers) else set()


def _one_question(layout: Layout, made: Sequence[Made], kind: str) -> Iterator[Problem]:
    """As "What is this?" is, when what it points to was left behind."""
    prompts = layout.having("prompt")
    asked = Counter(card.get("prompt", "") for card, _ in made if not card.keys() & {"choices", "picture"})
    for prompt, times in asked.most_common(1) if prompts and not prompts[0].is_mapped else ():
        if times > max(2, len(made) / 2) and is_question(prompt):
            flags = layout.map_flags((column, "prompt") for column in prompts)
            cure = f"add what it is about to each, or a column headed Picture; or if that is meant, give {flags}"
            yield NO_QUESTIONS.at(layout.place, f"{times} cards ask only {excerpt(prompt)}; {cure}")
    if prompts and prompts[0].is_mapped:
        return
    plain = [each for each in made if "prompt" in each.card and "picture" not in each.card]
    for card, line in chain(_open_and_asked_again(plain, importing_of(kind).type_key), _contradicted(plain)):
        what = f"{excerpt(card['prompt'])} comes again with another answer, and became a card each time"
        cure = f"give each question one row; or if that is meant, give --ignore {NO_QUESTIONS.id}"
        yield NO_QUESTIONS.at(layout.place._replace(line=line), f"{what}; {cure}")


def _open_and_asked_again(made: Sequence[Made], type_key: str) -> Iterator[Made]:
    answers: dict[str, str] = {}
    for each in made:
        if not each.card.keys() & {"choices", type_key}:  # a Humdinger may always ask for the song
            prompt, answer = each.card["prompt"], each.card["answer"]
            first = answers.setdefault(prompt, answer)
            if first != answer and normalise(first) != normalise(answer) and may_ask(prompt):
                yield each


def _contradicted(made: Sequence[Made]) -> Iterator[Made]:
    """Each takes for wrong what the other takes for right. "Which is the largest?" may well come with other choices."""
    offers: dict[tuple[str, str, str], set[str]] = {}  # by the question, its answer and a wrong choice
    times = Counter(each.card["prompt"] for each in made)
    for each in (each for each in made if times[each.card["prompt"]] > 1):
        prompt, answer = each.card["prompt"], each.card["answer"]
        choices = set(each.texts("choices"))
        wrong = choices - {answer}
        rivals = (offers[key] for choice in wrong if (key := (prompt, choice, answer)) in offers)
        if any(len(choices & rival) > 0.7 * len(choices) for rival in rivals):
            yield each
        offers |= {(prompt, answer, choice): choices for choice in wrong}


def _hollow_choices(layout: Layout, made: Sequence[Made]) -> Iterator[Problem]:
    """Then they were ways to spell the answer, ids or scores."""
    offers = [(line, card["choices"]) for card, line in made if "choices" in card]
    for what, lines in (
        ("offer only one choice", [line for line, texts in offers if len(set(map(str.lower, texts))) == 1]),
        ("offer the same choice twice", [line for line, texts in offers if len(set(texts)) < len(texts)]),
        ("offer words and numbers", [line for line, texts in offers if _is_word_and_count(texts)]),
        ("offer only letters", [line for line, texts in offers if texts[:3] in ([*"ABC"], [*"abc"])]),
    ):
        if len(lines) > max(1, len(made) / 3):
            yield NO_QUESTIONS.at(layout.place._replace(line=lines[0]), f"{len(lines)} cards {what}; {REARRANGE}")


def _is_word_and_count(choices: Sequence[str]) -> bool:
    """As when a column headed Wrong counts the players who were."""
    return len(choices) == 2 and sum(map(str.isdecimal, choices)) == 1


def _unshown(layout: Layout) -> Iterator[Problem]:
    cells = defaultdict(list)
    for row, index in layout.marked_cells():
        if index in row.unshown:
            cells[row.unshown[index]].append((row.line, row.cell(index)))
    for what, found in cells.items():
        (line, text), others = found[0], like_others(len(found), "other cell")
        message = f"{excerpt(text)}{others} {what}; or if it doesn't matter, give --ignore {LINE_PATTERN.id}"
        yield LINE_PATTERN.at(layout.place._replace(line=line), message)
