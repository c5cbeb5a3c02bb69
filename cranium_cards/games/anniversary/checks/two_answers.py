import re
from collections import defaultdict
from collections.abc import Iterator

from cranium_cards.cards.sets import Pool
from cranium_cards.games.anniversary.activity_types import Types
from cranium_cards.games.anniversary.cards import DEFAULT_TYPE, PERFORMER, Activity, activities
from cranium_cards.problems import Problem, Rule
from cranium_cards.wording import excerpt

TWO_ANSWERS = Rule("two-answers", "warning", "One question is asked twice, with different answers.")

_ABOUT_THE_CHOICES = re.compile(r"\b(these|those|following|below|listed|here|not|odd|except|which|correct|true)\b")
_MOST_COMPARED = 50


def check(pool: Pool) -> Iterator[Problem]:
    by_prompt = defaultdict(list)
    for activity in activities(pool.cards):
        if prompt := activity.normalised.prompt:
            by_prompt[prompt, activity.picture].append(activity)
    types = Types(pool)
    for group in by_prompt.values():
        questions = [activity for activity in group if _is_question(activity, types)] if len(group) > 1 else []
        for index, activity in enumerate(questions):
            if other := next((q for q in questions[: min(index, _MOST_COMPARED)] if _contradict(q, activity)), None):
                message = (
                    f"{other.place.seen_from(activity.place)} asks the same and answers {excerpt(other.answer)}, "
                    f"not {excerpt(activity.answer)}; correct one, or reword one"
                )
                if TWO_ANSWERS.id not in other.ignore:
                    yield from activity.report(TWO_ANSWERS, message, "answer")


def _is_question(activity: Activity, types: Types) -> bool:
    """A hint such as "An animal" fits many answers."""
    kind = types.of(activity)
    if kind.sees_answer == PERFORMER:
        return False
    is_asked = activity.prompt.rstrip()[-1:] in "?？؟" or kind.name.text in ("Fact or Fib", "Ballpark")
    return is_asked or bool(activity.choices) or (kind.name.text == DEFAULT_TYPE and activity.prompt.count(" ") > 3)


def _contradict(one: Activity, other: Activity) -> bool:
    first, second = one.normalised, other.normalised
    if first.answer in second.choices or second.answer in first.choices:
        same_offer = first.choices == second.choices
        return first.answer != second.answer and (same_offer or not _ABOUT_THE_CHOICES.search(first.prompt))
    words = set(first.answer.split()), set(second.answer.split())
    is_reworded = words[0] <= words[1] or words[1] <= words[0]
    # With other choices on offer, the same words can fairly have another answer.
    return not is_reworded and not (first.choices and second.choices)
