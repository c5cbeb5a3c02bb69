import pytest
from hypothesis import given
from hypothesis import strategies as st

from cranium_cards.engine.match import IllegalMoveError, Move, Seating, play, replay
from cranium_cards.games.dark.engine import GUESSED, MISSED, DarkEngine, Performed, RanOut, Reshuffled
from cranium_cards.games.dark.rules import Rules

TEAMS = Seating(4, teams=True)


def after(move, scores, seating=TEAMS, **rules):
    engine = DarkEngine(60, 340, Rules(**rules), seating)
    return engine.advance(engine.start("seed")._replace(scores=scores), move)[0]


@pytest.mark.parametrize(
    ("seating", "before", "move", "scores", "winners"),
    [
        (Seating(3), (0, 0, 0), Move(GUESSED, 2), (1, 0, 1), ()),
        (Seating(3), (6, 6, 6), MISSED, (6, 6, 6), ()),
        (Seating(3), (0, 6, 0), Move(GUESSED, 1), (1, 7, 0), (1,)),
        (TEAMS, (6, 0), Move(GUESSED, 0), (8, 0), ()),
        (TEAMS, (0, 0), Move(GUESSED, 1), (1, 1), ()),
        (TEAMS, (9, 9), Move(GUESSED, 0), (11, 9), (0,)),
        (TEAMS, (9, 9), Move(GUESSED, 1), (10, 10), (0, 1)),
    ],
)
def test_outcomes(seating, before, move, scores, winners):
    state = after(move, before, seating)
    assert (state.scores, state.winners) == (scores, winners)


@pytest.mark.parametrize(
    ("tie", "winners"), [("shared", (0, 2)), ("performer", (0,)), ("guesser", (2,)), ("play-on", ())]
)
def test_ties(tie, winners):
    assert after(Move(GUESSED, 2), (6, 1, 6), Seating(3), tie=tie).winners == winners


def test_playing_on_ends_when_one_side_leads_alone():
    assert after(Move(GUESSED, 2), (7, 1, 7), Seating(3), tie="play-on").winners == ()
    assert after(Move(GUESSED, 1), (7, 1, 7), Seating(3), tie="play-on").winners == (0,)


def test_discards_come_back_and_with_none_left_most_cards_wins():
    engine = DarkEngine(2, 50, Rules(), Seating(3))
    log = iter([MISSED, Move(GUESSED, 0), Move(GUESSED, 0)])
    state, events = play(engine, lambda state, moves: next(log), "seed")
    assert [type(event) for event in events] == [Performed, Performed, Reshuffled, Performed, RanOut]
    assert events[3].action == events[0].action
    assert (state.scores, state.winners) == ((2, 1, 1), (0,))


def test_team_members_perform_in_rotation():
    engine = DarkEngine(9, 9, Rules(), Seating(5, teams=True))
    assert [engine.performer(turn) for turn in range(8)] == [0, 1, 2, 3, 4, 1, 0, 3]


@pytest.mark.parametrize("log", [[Move(GUESSED, 0)], [Move(GUESSED, 3)], [Move("cheat")], [Move(GUESSED, 1), MISSED]])
def test_illegal_moves_are_refused(log):
    with pytest.raises(IllegalMoveError):
        replay(DarkEngine(9, 9, Rules(cards_to_win=1), Seating(3)), "seed", log)


def test_a_player_cannot_make_an_illegal_move_either():
    with pytest.raises(IllegalMoveError):
        play(DarkEngine(9, 9, Rules(), Seating(3)), lambda state, moves: Move(GUESSED, state.side), "seed")


@given(
    sizes=st.tuples(st.integers(1, 20), st.integers(1, 20)),
    seating=st.builds(Seating, st.integers(4, 7), st.booleans()),
    tie=st.sampled_from(["shared", "play-on"]),
    random=st.randoms(use_true_random=True),
)
def test_cards_are_conserved_and_a_replay_gives_the_same_game(sizes, seating, tie, random):
    engine = DarkEngine(*sizes, Rules(tie=tie), seating)
    log = []

    def anyone(state, moves):
        piles = (state.actions, state.craniums), (state.action_discards, state.cranium_discards), sizes
        for out, discards, size in zip(*piles, strict=True):
            assert len(set(out)) == len(out) == sum(state.scores) // 2 + len(discards) + 1 <= size
        log.append(random.choice(moves))
        return log[-1]

    match = play(engine, anyone, "seed")
    won = [event for event in match.events if type(event) is Performed and event.guesser is not None]
    assert len({turn.action for turn in won}) == len({turn.cranium for turn in won}) == len(won)
    assert match.state.winners
    assert replay(engine, "seed", log).state == match.state
