"""Anniversary, played by people."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from cranium_cards.cards.card import Card
from cranium_cards.cards.sets import Pool
from cranium_cards.engine.hosting import FAILURE, SKIPPED, SUCCESS, Attempt, Button, Patch, Piles, Shown, Side, View
from cranium_cards.engine.match import Move, Seating
from cranium_cards.games.anniversary import engine as moves
from cranium_cards.games.anniversary.activity_types import Types
from cranium_cards.games.anniversary.cards import LETTERS, PERFORMER, Activity, activities
from cranium_cards.games.anniversary.engine import Attempted, Drew, Event, Rolled, Skipped, State
from cranium_cards.games.anniversary.rules import PURPLE, REROLL, Coin, Rules
from cranium_cards.games.anniversary.simulation import engine_for
from cranium_cards.games.anniversary.story import Story
from cranium_cards.games.anniversary.track import HOME, NEXT_SPACE, color_of
from cranium_cards.layout.design import Phrase

_SYMBOLS = {"red": "◆", "blue": "●", "yellow": "★", "green": "▲", PURPLE: "✦"}
_HEADLINES = {
    moves.ROLLING: "{team}: roll the die",
    moves.CHOOSING: "{team}: choose a colour",
    moves.OFFERED: "{team}: spend a coin?",
    moves.ATTEMPTING: "{team}: your turn",
}


def briefing(pool: Pool, phrases: Mapping[str, Phrase]) -> Callable[[Card], dict[str, str]]:
    types = Types(pool, phrases)

    def about(card: Card) -> dict[str, str]:
        kind = types.of(*activities([card]))
        return {"type_name": kind.name.text, "how": kind.how.text, "sees_answer": kind.sees_answer}

    return about


class AnniversaryHost:
    def __init__(self, piles: Piles, rules: Rules, names: Sequence[str]) -> None:
        table = Seating(len(names), teams=True)
        if len(names) != 2:  # two names are the teams' own
            table.require_teams()
        self.engine, self.cards = engine_for(piles.cards["cards"], rules)
        self.briefings = piles.briefings
        self.sides = table.team_names(names)
        self.story = Story(self.cards, self.sides)

    def view(self, state: State) -> View:
        sides = [
            Side(name, "home" if space in (0, HOME) else f"space {space}", list(map(_coin_name, coins)))
            for name, space, coins in zip(self.sides, state.scores, state.coins, strict=True)
        ]
        activity = self.cards[state.seen[-1]][state.color] if state.phase in (moves.OFFERED, moves.ATTEMPTING) else None
        in_play = activity if state.phase == moves.ATTEMPTING else None
        face = state.color if state.phase != moves.ROLLING else ""
        return View(
            "Both teams play!"
            if in_play and in_play.all_play
            else _HEADLINES[state.phase].format(team=self.sides[state.side]),
            sides,
            [self._button(move, state) for move in self.engine.moves(state)],
            track=[_space(space, state.scores) for space in range(HOME + 1)],
            die=Patch(face, _SYMBOLS[face], face) if face else None,
            shown=_shown(activity, self.briefings[activity], with_question=bool(in_play)) if activity else None,
            secret=self._secret(in_play, state.side) if in_play else None,
            seconds=self.engine.rules.seconds if in_play else None,
        )

    def _secret(self, activity: Activity, side: int) -> Shown:
        if self.briefings[activity]["sees_answer"] == PERFORMER:
            who = "Only the two performers look" if activity.all_play else "Only the performer looks"
        elif activity.all_play:
            who = "Nobody looks until both teams have written an answer"
        else:
            who = (
                f"Only {self.sides[1 - side]} may look"
                if self.briefings[activity]["sees_answer"]
                else "Agree who may look"
            )
        letter = "" if activity.right_choice is None else f" ({LETTERS[activity.right_choice]})"
        return Shown(who, PURPLE, activity.answer + letter)

    def _button(self, move: Move, state: State) -> Button:
        match move:
            case (moves.CHOOSE, str(color)):
                target = NEXT_SPACE[color][state.scores[state.side]]
                return Button(
                    f"{_SYMBOLS[color]} {color.title()}: {'home' if target == HOME else f'to {target}'}", move, color
                )
            case (moves.SPEND, str() | int() as coin):
                return Button(f"Spend {_coin_name(coin)}", move)
            case (moves.SUCCEEDED, int(side)):
                return Button(f"{self.sides[side]} got it", move, "main")
        labels = {
            moves.ROLL: "Roll",
            moves.KEEP_COINS: "No coin: play",
            moves.FAILED: "Nobody got it",
            moves.SKIP: "Skip",
        }
        return Button(labels[move], move, "quiet" if move in (moves.FAILED, moves.SKIP) else "main")

    def news(self, events: Sequence[Event]) -> Iterator[str]:
        for event in events:
            if not isinstance(event, Drew | Rolled) or event[1] == PURPLE:
                yield self.story.outcome(event)
            if isinstance(event, Attempted):
                yield f"The answer was: {self.cards[event.card][event.color].answer}"
                if event.all_play and HOME not in event.scores:
                    yield "After an ALL PLAY, the same team rolls again."

    def attempts(self, events: Sequence[Event]) -> Iterator[Attempt]:
        for event in events:
            if isinstance(event, Attempted):
                outcome = FAILURE if event.winner is None else SUCCESS
                yield Attempt([self.cards[event.card][event.color]], outcome, event.all_play)
            elif isinstance(event, Skipped):
                yield Attempt([self.cards[event.card][event.color]], SKIPPED)


def _coin_name(coin: Coin) -> str:
    return "Reroll" if coin == REROLL else f"+{coin}"


def _space(space: int, scores: Sequence[int]) -> Patch:
    movers = [side for side, at in enumerate(scores) if at == space]
    if space in (0, HOME):
        return Patch(PURPLE, "⌂", "home", movers)
    return Patch(color_of(space), _SYMBOLS[color_of(space)], f"space {space}, {color_of(space)}", movers)


def _shown(activity: Activity, about: Mapping[str, str], with_question: bool) -> Shown:
    """Before a coin is decided on, a team hears only the activity's name."""
    name, how = about["type_name"], about["how"]
    if not with_question:
        return Shown(name, activity.color, note=how)
    choices = [f"{letter}  {choice}" for letter, choice in zip(LETTERS, activity.choices, strict=False)]
    if activity.all_play and about["sees_answer"] != PERFORMER:
        how += " Each team writes one answer and calls out when done. The earlier right answer wins."
    return Shown(name, activity.color, activity.prompt, "ALL PLAY" * activity.all_play, choices, how)
