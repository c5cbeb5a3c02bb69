"""10,000 simulated games against a bare loop of the same rules, and memory as games grow."""

import gc
import random
import time
import tracemalloc

from measure import conclude

from cranium_cards.decks.building import load_deck
from cranium_cards.play.trials import Trial, playtest
from cranium_cards.playtest.model import Model

GAMES = 10_000
TARGET = 25
SUCCESS = 0.7
STEAL = 0.3
REPEATS = 20  # the bare loop runs as long as ours does, so that both meet the same noise


def bare_solo(luck):
    scores, turns = [0, 0, 0, 0], 0
    while True:
        side = turns % 4
        turns += 1
        if luck() < SUCCESS:
            guesser = (side + 1 + int(luck() * 3)) % 4
            scores[side] += 1
            scores[guesser] += 1
            if scores[side] >= 7 or scores[guesser] >= 7:
                return turns


def bare_teams(luck):
    scores, turns = [0, 0], 0
    while scores[0] < 10 and scores[1] < 10:
        side = turns % 2
        turns += 1
        if luck() < SUCCESS:
            scores[side] += 1
            scores[1 - side if luck() < STEAL else side] += 1
    return turns


def bare_anniversary(luck):
    spaces, rerolls, bonuses, side, turns = [0, 0], [2, 2], [2, 2], 0, 0
    while True:
        turns += 1
        face = int(luck() * 5)
        distance, bonus = 4 if face == 4 else (face - spaces[side]) % 4 + 1, 0
        if distance == 1 and rerolls[side]:
            rerolls[side] -= 1
            face = int(luck() * 5)
            distance = 4 if face == 4 else (face - spaces[side]) % 4 + 1
        elif bonuses[side]:
            bonus = bonuses[side]
            bonuses[side] -= 1
        all_play = luck() < 0.15
        winner = side if luck() < SUCCESS else -1
        if all_play and luck() < SUCCESS and (winner < 0 or luck() < 0.5):
            winner, bonus = 1 - side, 0
            distance = (spaces[side] + distance - spaces[winner] - 1) % 4 + 1
        if winner >= 0:
            space = spaces[winner] + distance
            space += space == spaces[1 - winner]
            space += bonus
            spaces[winner] = space + (space == spaces[1 - winner])
            if spaces[winner] >= 25:
                return turns
        if not all_play:
            side = 1 - side


def timed(work, *arguments):
    start = time.process_time()
    result = work(*arguments)
    return time.process_time() - start, result


def mean_turns(bare):
    luck = random.Random(1).random
    return sum(bare(luck) for _ in range(REPEATS * GAMES)) / (REPEATS * GAMES)


def peak_bytes(deck, games):
    tracemalloc.start()
    playtest(deck, Trial(games))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def main():
    party, anniversary = load_deck("starter:party"), load_deck("starter:anniversary")
    modes = [("Dark, solo", party, False, bare_solo), ("Dark, teams", party, True, bare_teams)]
    ratios = []
    for name, deck, teams, bare in [*modes, ("Anniversary", anniversary, True, bare_anniversary)]:
        trial = Trial(GAMES, teams=teams, model=Model(SUCCESS, STEAL))
        runs = [(timed(playtest, deck, trial), timed(mean_turns, bare)) for _ in range(5)]
        (ours, report), (theirs, turns) = (min(side, key=lambda run: run[0]) for side in zip(*runs, strict=True))
        theirs /= REPEATS
        ratios.append(ours / theirs)
        print(f"{name}: {ours:.2f} s, bare {theirs:.3f} s: {ratios[-1]:.1f} times (target {TARGET})", end="; ")
        print(f"mean turns {report.turns.mean:.1f} and {turns:.1f}")
    # Python 3.11 keeps up to 400 kB of spare tuples until a full collection. Fill that store first, and keep it full.
    gc.disable()
    playtest(anniversary, Trial(GAMES))
    few, many = peak_bytes(anniversary, 1_000), peak_bytes(anniversary, 10_000)
    print(f"Peak allocation: {few / 1e3:.0f} kB at 1,000 games, {many / 1e3:.0f} kB at 10,000")
    conclude({f"at most {TARGET} times a bare loop": max(ratios) <= TARGET, "flat memory": many < 1.5 * few})


if __name__ == "__main__":
    main()
