import re
from collections.abc import Iterator

from cranium_cards.cards.normalise import normalise
from cranium_cards.cards.sets import Pool
from cranium_cards.games.anniversary.cards import Activity, activities
from cranium_cards.layout.breaks import UNSPACED
from cranium_cards.problems import Problem, Rule
from cranium_cards.wording import excerpt

ANSWER_IN_PROMPT = Rule("answer-in-prompt", "warning", "The prompt gives the answer away.")

_ARTICLE = re.compile(r"(a|an|the) (?!who$)")  # The Who is not given away by every question
_VERDICTS = frozenset(["true", "false", "yes", "no", "fact", "fib", "all", "none", "both", "one", "the", "and"])
_OR = frozenset(["or", "vs", "oder", "ou", "o", "oppure", "czy", "lub", "или", "або", "чи"])
_LIST_MARK = re.compile(r"[,;:/、，]")


def check(pool: Pool) -> Iterator[Problem]:
    for activity in activities(pool.cards):
        _, prompt, answer, choices = activity.normalised
        core = answer[article.end() :] if (article := _ARTICLE.match(answer)) else answer
        if core in prompt and _is_given_away(activity, prompt, core, [c for c in choices if c != answer]):
            message = f"the prompt gives away the answer {excerpt(activity.answer)}; reword the prompt"
            yield from activity.report(ANSWER_IN_PROMPT, message, "prompt")


def _is_given_away(activity: Activity, prompt: str, answer: str, wrong_choices: list[str]) -> bool:
    if UNSPACED.search(answer):
        return len(answer) > 1 and not any(choice in prompt for choice in wrong_choices)
    before, found, after = f" {prompt} ".partition(f" {answer} ")
    # A sum, or a question about a letter, can't help holding its answer.
    if (
        not found
        or answer in _VERDICTS
        or len(answer) < 3
        or (answer.isdigit() and len(re.findall(r"\d+", prompt)) > 1)
    ):
        return False
    is_an_option = not _OR.isdisjoint(before.split()[-3:] + after.split()[:2])
    entries = [normalise(entry) for entry in _LIST_MARK.split(activity.prompt)]
    is_listed = len(entries) > 2 and any(entry == answer or entry.endswith(f" {answer}") for entry in entries)
    others = (_ARTICLE.sub("", choice, 1) if _ARTICLE.match(choice) else choice for choice in wrong_choices)
    return not (is_an_option or is_listed or any(f" {choice} " in f"{before} {after}" for choice in others))
