"""Anniversary's reference sheets: one for each team, and the answers if cards have no backs."""

import re
from collections import Counter

from cranium_cards.cards.deal import Deal
from cranium_cards.cards.normalise import normalise
from cranium_cards.cards.sets import Pool
from cranium_cards.games import icons
from cranium_cards.games.anniversary import art
from cranium_cards.games.anniversary.activity_types import ActivityType, Types
from cranium_cards.games.anniversary.answer_sheets import answer_sections
from cranium_cards.games.anniversary.cards import COLORS, PERFORMER, activities
from cranium_cards.games.anniversary.rules import PURPLE, REROLL, Rules
from cranium_cards.games.game import Paperwork
from cranium_cards.games.supplies import supplies_line
from cranium_cards.layout.breaks import UNSPACED
from cranium_cards.layout.design import Design
from cranium_cards.layout.flow import Item, Marked, Section, Sheet, flow
from cranium_cards.layout.shapes import Page, placed


def reference_pages(job: Paperwork[Rules]) -> list[Page]:
    pool, deal, design, with_backs = job.pool, job.deal, job.design, job.layout != "fronts"
    sections = [*_rule_sections(pool, deal, job.rules, design, with_backs), *_activity_sections(pool, deal, design)]
    sheet = Sheet("subtitle", design.colors[PURPLE], art.emblem(design), sections, "footnote", 3)
    pages = 2 * flow(sheet, design, job.paper)
    if secrets := answer_sections(job):  # on pages of their own, which no team holds
        key = sheet._replace(subtitle="explanations" if with_backs else "answers", sections=secrets, footnote="")
        pages += flow(key, design, job.paper, size=8.5)
    return pages


def _rule_sections(pool: Pool, deal: Deal, rules: Rules, design: Design, with_backs: bool) -> list[Section]:
    purple = design.colors[PURPLE]
    coins = ", ".join(design.say("reroll") if coin == REROLL else f"+{coin}" for coin in rules.coins)
    labels = {key: design.say(key) for key in ("hint", "nobody_looks")}

    def entries(*keys: str | bool) -> list[Item]:
        return [
            Item(design.say(key, seconds=rules.seconds, coins=coins, **labels)) for key in keys if isinstance(key, str)
        ]

    def section(heading: str, *keys: str | bool) -> Section:
        return Section(design.say(heading), purple, entries(*keys))

    types = Types(pool)
    played = [(activity, types.of(activity)) for activity in activities(deal.parts)]
    has_coins = bool(rules.coins)
    has_all_play = any(activity.all_play for activity, _ in played)
    has_performers = any(kind.sees_answer == PERFORMER for _, kind in played)
    has_written_answers = any(activity.all_play and kind.sees_answer != PERFORMER for activity, kind in played)
    supplies = {kind.supply for _, kind in played if kind.supply}
    if has_written_answers:
        supplies.add("supply_paper")
    needs = supplies_line(sorted(supplies, reverse=True), pool, deal, design)
    setup = [
        *entries("setup_teams"),
        _die(rules, design),
        *entries(has_coins and "setup_coins"),
        Item(f"{needs} {design.say('setup_tools')}"),
    ]
    steps = [
        _roll_with_purple(design) if PURPLE in rules.die else Item(design.say("turn_roll")),
        *entries("turn_draw", has_coins and "turn_coin", "turn_play", "turn_move", "turn_pass"),
    ]
    turn = [step._replace(icon=icons.numbered(n, purple, design)) for n, step in enumerate(steps, 1)]
    return [
        Section(design.say("setup"), purple, setup),
        Section(design.say("turn"), purple, turn),
        section(
            "coins",
            REROLL in rules.coins and "coin_reroll",
            bool(set(rules.coins) - {REROLL}) and "coin_move",
            has_coins and "coin_timing",
        ),
        section(
            "all_play",
            "all_play_rule",
            has_written_answers and "all_play_written",
            not has_all_play and "all_play_none",
        ),
        section("skipping", "skipping_rule"),
        section("performing", has_performers and ("performing_rule" if with_backs else "performing_rule_fronts")),
        section("secrets", "secrets_rule" if with_backs else "secrets_rule_fronts", with_backs and "secrets_drawing"),
    ]


def _die(rules: Rules, design: Design) -> Item:
    before, placeholder, after = design.phrases["setup_die"].text.partition("{die}")
    if not placeholder:
        return Item(before)
    faces = {face: f"{times}\u00a0×\u00a0{design.say(face)}" for face, times in Counter(rules.die).items()}
    endings = [","] * (len(faces) - 1) + [after.replace(placeholder, ", ".join(faces.values()))]
    runs = [
        Marked(art.mark(face, design.colors), text + ending)
        for (face, text), ending in zip(faces.items(), endings, strict=True)
    ]
    return Item(before, runs=runs)


def _roll_with_purple(design: Design) -> Item:
    """The symbol stands before the colour's name. A translation may inflect that past finding; then both follow."""
    text, name, mark = design.say("turn_roll_purple"), design.say(PURPLE), art.mark(PURPLE, design.colors)
    prefix = "" if UNSPACED.search(name) else r"[^\s,.;:]*"
    if found := re.search(prefix + re.escape(name), text, re.IGNORECASE):
        return Item(text[: found.start()], runs=[Marked(mark, text[found.start() :])])
    return Item(text, runs=[Marked(mark, f"= {name}")])


def _activity_sections(pool: Pool, deal: Deal, design: Design) -> list[Section]:
    types = Types(pool, design.phrases)
    used: dict[str, tuple[ActivityType, set[str]]] = {}
    for activity in activities(deal.parts):
        kind = types.of(activity)
        used.setdefault(normalise(kind.name.text), (kind, set()))[1].add(activity.color)

    def entries(color: str) -> list[Item]:
        """Of the types that appear on this colour alone; on purple, those that appear on several."""
        return [
            Item(
                kind.how.text,
                kind.name.text,
                [placed(art.mark(color, design.colors), 0, 0, 0.72)],
                _who_looks(kind, design),
            )
            for _, (kind, colors) in sorted(used.items())
            if colors == {color} or (color == PURPLE and len(colors) > 1)
        ]

    return [
        Section(design.say(f"{name}_activities"), design.colors[name], entries(name), art.token(name, design))
        for name in (*COLORS, PURPLE)
    ]


def _who_looks(kind: ActivityType, design: Design) -> str:
    return design.say("performer_looks") if kind.sees_answer == PERFORMER else ""
