from collections.abc import Iterator

from cranium_cards.cards.card import Card
from cranium_cards.cards.sets import CardSet, Pool
from cranium_cards.problems import Problem, Rule
from cranium_cards.wording import did_you_mean

UNKNOWN_IGNORE = Rule("unknown-ignore", "warning", "`ignore` names something that is not a warning's id.")


def check(pool: Pool) -> Iterator[Problem]:
    owners: list[Card | CardSet | Pool] = [*pool.cards, *pool.sets, pool]
    warnings = [rule.id for rule in Rule.ALL.values() if rule.severity == "warning"]
    for owner in owners:
        for name in owner.ignore:
            if name not in warnings:
                cure = "errors can't be ignored" if name in Rule.ALL else "it stands in brackets after the message"
                message = f"`{name}` is not the id of a warning; {did_you_mean(name, warnings, cure)}"
                yield UNKNOWN_IGNORE.at(owner.origin.of("ignore"), message)
