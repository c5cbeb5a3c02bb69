from collections.abc import Iterator

from cranium_cards.cards.sets import Pool
from cranium_cards.problems import Problem, Rule
from cranium_cards.wording import closest

UNKNOWN_TAG = Rule("unknown-tag", "warning", "A deck filters by a tag that no card has, or misspells one.")


def check(pool: Pool) -> Iterator[Problem]:
    filters = pool.tags.values()
    known = sorted({tag.casefold() for card in pool.cards for tag in card.tags}) if filters else []
    for key, tags in filters.items():
        for tag in tags:
            if tag.casefold() in known:
                continue
            match = closest(tag, known)
            # Leaving out a tag that no card has yet is a fair precaution.
            if match or key == "only":
                cure = f"did you mean `{match}`?" if match else "tag some cards with it, or remove it"
                yield UNKNOWN_TAG.at(pool.origin.of("tags", key, tag), f"no card has the tag `{tag}`; {cure}")
