from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cranium_cards.engine.match import IllegalMoveError, Move, play, replay
from cranium_cards.games.anniversary import engine as moves
from cranium_cards.games.anniversary.engine import FAILED, KEEP_COINS, ROLL, SKIP, AnniversaryEngine, Attempted, Drew
from cranium_cards.games.anniversary.rules import Rules
from cranium_cards.games.anniversary.track import HOME, travel
from tests.samples import COLORS

WE_WIN, THEY_WIN = Move(moves.SUCCEEDED, 0), Move(moves.SUCCEEDED, 1)
PLUS_TWO, REROLL = Move(moves.SPEND, 2), Move(moves.SPEND, "reroll")


def after(*log, face="yellow", all_play=False, cards=5):
    engine = AnniversaryEngine([frozenset(COLORS if all_play else ())] * cards, Rules(die=(face,)))
    return replay(engine, "seed", log)


@pytest.mark.parametrize(
    ("start", "color", "coin", "other", "end"),
    [
        (0, "red", 0, 0, 1),
        (0, "green", 0, 0, 4),
        (1, "red", 0, 0, 5),
        (3, "blue", 0, 6, 7),
        (2, "yellow", 2, 5, 6),
        (2, "yellow", 2, 3, 6),
        (21, "red", 0, 10, HOME),
        (20, "green", 0, 24, HOME),
        (20, "yellow", 2, 10, HOME),
        (20, "yellow", 1, 24, HOME),
        (23, "green", 9, 3, HOME),
    ],
)
def test_worked_moves(start, color, coin, other, end):
    assert travel(start, color, coin, other).end == end


@pytest.mark.parametrize(
    ("all_play", "log", "spaces", "next_side"),
    [
        (False, [KEEP_COINS, WE_WIN], (3, 0), 1),
        (False, [KEEP_COINS, FAILED], (0, 0), 1),
        (False, [PLUS_TWO, WE_WIN], (5, 0), 1),
        (False, [PLUS_TWO, SKIP, WE_WIN], (5, 0), 1),
        (False, [SKIP, PLUS_TWO, WE_WIN], (5, 0), 1),
        (False, [REROLL, ROLL, WE_WIN], (3, 0), 1),
        (True, [KEEP_COINS, FAILED], (0, 0), 0),
        (True, [PLUS_TWO, WE_WIN], (5, 0), 0),
        (True, [PLUS_TWO, THEY_WIN], (0, 3), 0),
        (True, [KEEP_COINS, WE_WIN, ROLL, PLUS_TWO, THEY_WIN], (3, 4), 0),
    ],
)
def test_turns(all_play, log, spaces, next_side):
    state = after(ROLL, *log, all_play=all_play).state
    assert (state.scores, state.side) == (spaces, next_side)


def test_a_spent_coin_is_gone_whatever_follows():
    assert after(ROLL, PLUS_TWO, FAILED).state.coins == (("reroll", "reroll", 1), ("reroll", "reroll", 1, 2))


def test_on_purple_the_colour_is_chosen_before_the_card_is_drawn():
    assert after(ROLL, face="purple").state.seen == ()
    assert after(ROLL, Move(moves.CHOOSE, "green"), KEEP_COINS, WE_WIN, face="purple").state.scores == (4, 0)


def test_skipping_is_free_and_cards_go_to_the_back():
    matches = [after(ROLL, *[SKIP] * skips, cards=3) for skips in range(6)]
    state, drawn = matches[-1].state, [match.events[-1].card for match in matches]
    assert (sorted(drawn[:3]), drawn[3:]) == ([0, 1, 2], drawn[:3])
    assert (state.side, state.turns, state.color, len(state.coins[0])) == (0, 0, "yellow", 4)


@pytest.mark.parametrize(
    "log",
    [
        [WE_WIN],
        [ROLL, ROLL],
        [ROLL, Move(moves.CHOOSE, "red")],
        [ROLL, Move(moves.SPEND, 3)],
        [ROLL, KEEP_COINS, PLUS_TWO],
        [ROLL, KEEP_COINS, THEY_WIN],
        [ROLL, REROLL, ROLL, PLUS_TWO],
        [ROLL, PLUS_TWO, SKIP, REROLL],
    ],
)
def test_illegal_moves_are_refused(log):
    after(*log[:-1])
    with pytest.raises(IllegalMoveError):
        after(*log)


@given(
    all_plays=st.lists(st.frozensets(st.sampled_from(COLORS)), min_size=1, max_size=12),
    coins=st.lists(st.sampled_from(["reroll", 1, 2, 7]), max_size=5).map(tuple),
    random=st.randoms(use_true_random=True),
)
def test_movers_never_go_back_cards_are_conserved_and_a_replay_gives_the_same_game(all_plays, coins, random):
    engine = AnniversaryEngine(all_plays, Rules(coins=coins))
    log = []

    def anyone(state, legal):
        log.append(random.choice(legal))
        return log[-1]

    match = play(engine, anyone, "seed")
    spaces = [(0, 0), *(event.scores for event in match.events if type(event) is Attempted)]
    assert all((a <= c and b <= d and c != d) or (c, d) == (0, 0) for (a, b), (c, d) in pairwise(spaces))
    assert [HOME in pair for pair in spaces].index(True) == len(spaces) - 1
    drawn = [event.card for event in match.events if type(event) is Drew]
    for start in range(len(drawn)):
        assert len(set(run := drawn[start : start + len(all_plays)])) == len(run)
    assert engine.moves(match.state) == ()
    assert replay(engine, "seed", log).state == match.state
