"""Anniversary's reference sheets: one for each team, and the answers if cards have no backs."""

from collections import Counter

from cranium_cards.cards.model import Deal, Pool
from cranium_cards.cards.normalise import normalise
from cranium_cards.games import icons
from cranium_cards.games.anniversary import art
from cranium_cards.games.anniversary.activity_types import PERFORMER, ActivityType, Types
from cranium_cards.games.anniversary.bands import lettered_answer
from cranium_cards.games.anniversary.cards import COLORS, activities
from cranium_cards.games.anniversary.rules import PURPLE, REROLL, Rules
from cranium_cards.games.supplies import supplies_line
from cranium_cards.layout.design import Design
from cranium_cards.layout.flow import Entry, Section, Sheet, flow
from cranium_cards.layout.shapes import Page
from cranium_cards.layout.sizes import Size


def reference_pages(pool: Pool, deal: Deal, rules: Rules, design: Design, paper: Size, with_backs: bool) -> list[Page]:
    sections = [*_rule_sections(pool, deal, rules, design, with_backs), *_activity_sections(pool, deal, design)]
    sheet = Sheet("subtitle", design.colors[PURPLE], art.emblem(design.colors), sections, "footnote", 3)
    pages = 2 * flow(sheet, design, paper)
    if not with_backs:
        key = sheet._replace(subtitle="answers", sections=_answers(deal, design), footnote="")
        pages += flow(key, design, paper, size=8.5)
    return pages


def _rule_sections(pool: Pool, deal: Deal, rules: Rules, design: Design, with_backs: bool) -> list[Section]:
    purple = design.colors[PURPLE]
    coins = ", ".join(design.say("reroll") if coin == REROLL else f"+{coin}" for coin in rules.coins)
    die = ", ".join(f"{times}\u00a0×\u00a0{design.say(face)}" for face, times in Counter(rules.die).items())

    def say(key: str) -> str:
        return design.say(key, seconds=rules.seconds, coins=coins, die=die)

    def section(heading: str, *keys: str | bool) -> Section:
        return Section(say(heading), purple, [Entry(say(key)) for key in keys if isinstance(key, str)])

    has_coins = bool(rules.coins)
    steps = [
        "roll_purple" if PURPLE in rules.die else "roll",
        "draw",
        *["coin"] * has_coins,
        "play",
        "move",
        "pass",
    ]
    turn = [Entry(say(f"turn_{step}"), icon=icons.numbered(n, purple, design)) for n, step in enumerate(steps, 1)]
    has_all_play = any(activity.all_play for activity in activities(deal.parts))
    types = Types(pool)
    supplies = sorted({types.of(activity).supply for activity in activities(deal.parts)} - {""}, reverse=True)
    setup = section("setup", "setup_teams", "setup_die", has_coins and "setup_coins")
    return [
        setup._replace(entries=[*setup.entries, Entry(supplies_line(supplies, pool, deal, design))]),
        Section(say("turn"), purple, turn),
        section(
            "coins",
            REROLL in rules.coins and "coin_reroll",
            bool(set(rules.coins) - {REROLL}) and "coin_move",
        ),
        section("all_play", "all_play_rule", not has_all_play and "all_play_none"),
        section("skipping", "skipping_rule"),
        section("secrets", "secrets_rule" if with_backs else "secrets_rule_fronts"),
    ]


def _activity_sections(pool: Pool, deal: Deal, design: Design) -> list[Section]:
    types = Types(pool, design.phrases)
    used: dict[str, tuple[ActivityType, set[str]]] = {}
    for activity in activities(deal.parts):
        kind = types.of(activity)
        used.setdefault(normalise(kind.name.text), (kind, set()))[1].add(activity.color)

    def entries(color: str) -> list[Entry]:
        """Of the types that appear on this colour alone; on purple, those that appear on several."""
        return [
            Entry(kind.how.text, kind.name.text, art.token(color, design.colors), _who_looks(kind, design))
            for _, (kind, colors) in sorted(used.items())
            if colors == {color} or (color == PURPLE and len(colors) > 1)
        ]

    return [Section(design.say(f"{name}_activities"), design.colors[name], entries(name)) for name in (*COLORS, PURPLE)]


def _who_looks(kind: ActivityType, design: Design) -> str:
    return design.say("performer_looks") if kind.sees_answer == PERFORMER else ""


def _answers(deal: Deal, design: Design) -> list[Section]:
    return [
        Section(
            design.say("card_number", number=card.number),
            design.colors[PURPLE],
            [
                Entry(lettered_answer(part, design), icon=art.token(part.color, design.colors))
                for part in activities(card.parts)
            ],
        )
        for card in deal.cards
    ]
