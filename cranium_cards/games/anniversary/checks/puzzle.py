from collections import Counter
from collections.abc import Iterator

from cranium_cards.cards.sets import Pool
from cranium_cards.games.anniversary.activity_types import Types
from cranium_cards.games.anniversary.cards import ANAGRAM, BLANKS, activities
from cranium_cards.games.anniversary.puzzles import find_anagram, find_gaps, letters_of, solution
from cranium_cards.problems import Problem, Rule
from cranium_cards.wording import excerpt

BAD_ANAGRAM = Rule("bad-anagram", "warning", "An anagram's letters are not those of its answer.")
BAD_BLANKS = Rule("bad-blanks", "warning", "A fill-the-blanks pattern doesn't match its answer.")


def check(pool: Pool) -> Iterator[Problem]:
    types = Types(pool)
    for activity in activities(pool.cards):
        kind = types.find(activity)
        if not kind or not kind.check or not activity.prompt:
            continue
        shown = excerpt(activity.answer)
        if kind.check == ANAGRAM and not find_anagram(activity):
            fault = _difference(activity.prompt, solution(activity))
            message = f"the prompt has no anagram of {shown}{fault}; correct the letters or the answer"
            yield from activity.report(BAD_ANAGRAM, message, "prompt")
        elif kind.check == BLANKS and not find_gaps(activity):
            message = f"{shown} doesn't fill the prompt's gaps; write one `_` for each missing letter"
            yield from activity.report(BAD_BLANKS, message, "prompt")


def _difference(prompt: str, answer: str) -> str:
    """Between the answer's letters and the prompt's capitals."""
    wanted = Counter(answer)
    given = Counter(letters_of("".join(w for w in prompt.rpartition(":")[2].split() if w.isupper() and len(w) > 1)))
    differences = {"missing": wanted - given, "spare": given - wanted}
    told = [
        f"{name}: {' '.join(sorted(letters.elements())).upper()}" for name, letters in differences.items() if letters
    ]
    return f" ({'; '.join(told)})" if given else " in it"
