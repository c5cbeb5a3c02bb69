"""Anniversary in words: for the people who play it, and in a transcript."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Self

from cranium_cards.cards.card import Card
from cranium_cards.cards.sets import Pool
from cranium_cards.engine import hosting
from cranium_cards.engine.hosting import Attempt, Briefing, Button, Host, Patch, Piles, Shown, Side, View
from cranium_cards.engine.match import Move, Seating
from cranium_cards.games.anniversary import engine as moves
from cranium_cards.games.anniversary.activity_types import Types
from cranium_cards.games.anniversary.cards import LETTERS, PERFORMER, Activity, activities
from cranium_cards.games.anniversary.engine import AnniversaryState, Attempted, Drew, Event, Rolled, Skipped, Spent
from cranium_cards.games.anniversary.rules import PURPLE, REROLL, Coin, Rules
from cranium_cards.games.anniversary.track import HOME, NEXT_SPACE, color_of
from cranium_cards.layout.design import Phrase
from cranium_cards.wording import count

_SYMBOLS = {"red": "◆", "blue": "●", "yellow": "★", "green": "▲", PURPLE: "✦"}
_HEADLINES = {
    moves.ROLLING: "{team}: roll the die",
    moves.CHOOSING: "{team}: choose a colour",
    moves.OFFERED: "{team}: spend a coin?",
    moves.ATTEMPTING: "{team}: your turn",
}
_LABELS = {moves.ROLL: "Roll", moves.KEEP_COINS: "No coin: play", moves.FAILED: "Nobody got it", moves.SKIP: "Skip"}


class ActivityBriefing(Briefing, frozen=True):
    type_name: str
    how: str
    sees_answer: str

    @classmethod
    def of(cls, cards: Iterable[Card], pool: Pool, phrases: Mapping[str, Phrase]) -> Mapping[Card, Self]:
        types = Types(pool, phrases)
        kinds = {card: types.of(card) for card in activities(cards)}
        return {card: cls(kind.name.text, kind.how.text, kind.sees_answer) for card, kind in kinds.items()}


class AnniversaryHost(Host[AnniversaryState, Event]):
    def __init__(self, piles: Piles[ActivityBriefing], rules: Rules, seating: Seating) -> None:
        if len(seating.names) != 2:  # two names are the teams' own
            seating.require_teams()
        self.rules, self.briefings, self.sides = rules, piles.briefings, seating.team_names()
        self.cards = [{part.color: part for part in activities(parts)} for parts in piles.cards["cards"]]
        all_plays = [frozenset(color for color, part in card.items() if part.all_play) for card in self.cards]
        self.engine = moves.AnniversaryEngine(all_plays, rules)

    def view(self, state: AnniversaryState) -> View:
        sides = tuple(
            Side(name, "home" if space in (0, HOME) else f"space {space}", tuple(map(_coin_name, coins)))
            for name, space, coins in zip(self.sides, state.scores, state.coins, strict=True)
        )
        headline = _HEADLINES[state.phase].format(team=self.sides[state.side])
        buttons = tuple(self._button(move, state) for move in self.engine.moves(state))
        track = tuple(_space(space, state.scores) for space in range(HOME + 1))
        die = None if state.phase == moves.ROLLING else Patch(state.color, _SYMBOLS[state.color], state.color)
        if state.phase in (moves.ROLLING, moves.CHOOSING):
            return View(headline, sides, buttons, track, die)
        activity = self.cards[state.seen[-1]][state.color]
        about = self.briefings[activity]
        if state.phase == moves.OFFERED:  # before a coin is decided on, a team hears only the activity's name
            return View(headline, sides, buttons, track, die, Shown(about.type_name, activity.color, note=about.how))
        if activity.all_play:
            headline = "Both teams play!"
        shown, secret = _question(activity, about), self._secret(activity, about, state.side)
        return View(headline, sides, buttons, track, die, shown, secret, self.rules.seconds)

    def _secret(self, activity: Activity, about: ActivityBriefing, side: int) -> Shown:
        if about.sees_answer == PERFORMER:
            who = "Only the two performers look" if activity.all_play else "Only the performer looks"
        elif activity.all_play:
            who = "Nobody looks until both teams have written an answer"
        else:
            who = f"Only {self.sides[1 - side]} may look" if about.sees_answer else "Agree who may look"
        letter = "" if activity.right_choice is None else f" ({LETTERS[activity.right_choice]})"
        return Shown(who, PURPLE, activity.answer + letter, note=activity.explanation, picture=activity.answer_picture)

    def _button(self, move: Move, state: AnniversaryState) -> Button:
        match move:
            case (moves.CHOOSE, str(color)):
                target = NEXT_SPACE[color][state.scores[state.side]]
                goal = "home" if target == HOME else f"to {target}"
                return Button(f"{_SYMBOLS[color]} {color.title()}: {goal}", move, color)
            case (moves.SPEND, str() | int() as coin):
                return Button(f"Spend {_coin_name(coin)}", move)
            case (moves.SUCCEEDED, int(side)):
                return Button(f"{self.sides[side]} got it", move, "main")
        return Button(_LABELS[move], move, "quiet" if move in (moves.FAILED, moves.SKIP) else "main")

    def narrate(self, events: Sequence[Event]) -> Iterator[str]:
        turn, told = 1, 0
        for event in events:
            if isinstance(event, Rolled) and turn > told:
                yield f"Turn {turn}: {self.sides[event.side]}"
                told = turn
            if isinstance(event, Attempted):
                yield f"  {'ALL PLAY! ' if event.all_play else ''}{self.cards[event.card][event.color].text}"
                turn += 1
            yield f"  {self._outcome(event)}"

    def _outcome(self, event: Event) -> str:
        match event:
            case Rolled(_, face):
                return f"The die showed {face}."
            case Drew(card, color):
                return f"The {color} activity is {self.cards[card][color].type_name}."
            case Spent(side, coin):
                return f"{self.sides[side]} spent {'a reroll' if coin == REROLL else f'the +{coin}'} coin."
            case Skipped(side, _, _):
                return f"{self.sides[side]} skipped it."
        if event.winner is None or not event.journey:
            return "Nobody got it." if event.all_play else f"{self.sides[event.side]} didn't get it."
        end, extra, bonus = event.journey
        gains = {"from the coin": bonus, "for landing on the other mover": extra}
        helps = " and ".join(f"{count(spaces, 'space')} {why}" for why, spaces in gains.items() if spaces)
        moved = f"{self.sides[event.winner]} got it and moved {'home' if end == HOME else f'to space {end}'}"
        return f"{moved}, with {helps}." if helps else f"{moved}."

    def news(self, events: Sequence[Event]) -> Iterator[str]:
        for event in events:
            if isinstance(event, Drew) or (isinstance(event, Rolled) and event.face != PURPLE):
                continue  # the view shows these
            yield self._outcome(event)
            if isinstance(event, Attempted):
                activity = self.cards[event.card][event.color]
                yield f"The answer was: {activity.answer}"
                if activity.explanation:
                    yield activity.explanation
                if event.all_play and HOME not in event.scores:
                    yield "After an ALL PLAY, the same team rolls again."

    def attempts(self, events: Sequence[Event]) -> Iterator[Attempt]:
        for event in events:
            if isinstance(event, Attempted):
                outcome = hosting.FAILURE if event.winner is None else hosting.SUCCESS
                yield Attempt([self.cards[event.card][event.color]], outcome, event.all_play)
            elif isinstance(event, Skipped):
                yield Attempt([self.cards[event.card][event.color]], hosting.SKIPPED)


def _coin_name(coin: Coin) -> str:
    return "Reroll" if coin == REROLL else f"+{coin}"


def _space(space: int, scores: Sequence[int]) -> Patch:
    movers = tuple(side for side, at in enumerate(scores) if at == space)
    if space in (0, HOME):
        return Patch(PURPLE, "⌂", "home", movers)
    return Patch(color_of(space), _SYMBOLS[color_of(space)], f"space {space}, {color_of(space)}", movers)


def _question(activity: Activity, about: ActivityBriefing) -> Shown:
    choices = tuple(f"{letter}  {choice}" for letter, choice in zip(LETTERS, activity.choices, strict=False))
    badge, how = "ALL PLAY" if activity.all_play else "", about.how
    if activity.all_play and about.sees_answer != PERFORMER:
        how += " Each team writes one answer and calls out when done. The earlier right answer wins."
    return Shown(about.type_name, activity.color, activity.prompt, badge, choices, how, activity.picture)
