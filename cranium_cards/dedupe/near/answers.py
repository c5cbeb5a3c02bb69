"""Whether two answers can be the same one."""

from cranium_cards.dedupe.near.spelling import has_number, is_close, sound

Answer = tuple[str, ...]

_SOUNDS = str.maketrans("ckz", "sss", "aeiouy")


def _consonants(term: str) -> str:
    return term[0] + sound(term)[1:].translate(_SOUNDS)


def answer_keys(answer: Answer) -> set[str]:
    """Most misspellings keep the first consonants."""
    keys = {term if has_number(term) else _consonants(term)[:4] for term in answer[:8]}
    return keys | {"".join(answer)}


def are_compatible(first: Answer, second: Answer) -> bool:
    """One says all that the other does: "Lincoln" and "Abraham Lincoln"."""
    if "".join(first) == "".join(second):
        return True
    numbers = [[term for term in answer if has_number(term)] for answer in (first, second)]
    if numbers[0] and numbers[1] and numbers[0] != numbers[1]:
        return False
    return _is_within(first, second) or _is_within(second, first)


def _is_within(part: Answer, whole: Answer) -> bool:
    missing = set(part).difference(whole)
    if len(missing) > len(part) // 4 + 3:  # too many to be misspellings
        return False
    return sum(not any(_sound_alike(term, other) for other in whole) for term in missing) <= len(part) // 4


def _sound_alike(first: str, second: str) -> bool:
    if is_close(first, second):
        return True
    return min(len(first), len(second)) >= 5 and not has_number(first) and _consonants(first) == _consonants(second)


def is_guessable(answer: Answer) -> bool:
    """Unrelated questions share such answers all the time."""
    return answer in (("true",), ("false",), ("all",), ("none",), ("both",), ("neither",))
