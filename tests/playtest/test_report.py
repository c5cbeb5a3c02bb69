from collections import Counter

import pytest

from cranium_cards import playtest_deck
from cranium_cards.playtest.statistics import Change, Difference, lead_changes, percentile, wilson
from tests.samples import activities, anniversary_deck, card_set, dark_deck, deck, secrets


def findings(report):
    return {finding["id"]: finding for finding in report["findings"]}


def figure(report, key):
    return report["figures"][key]["value"]


def test_statistics():
    assert wilson(81, 263) == pytest.approx([0.2553, 0.3662], abs=1e-4)
    assert [percentile(Counter(range(1, 11)), share) for share in (0.5, 0.9)] == [5, 9]
    assert lead_changes([(1, 1, 0), (2, 1, 1), (2, 2, 2), (3, 2, 3), (3, 3, 4), (5, 3, 4)]) == 2
    difference = Difference()
    for before, after in ((10, 11), (20, 23)):
        difference.add(before, after)
    assert difference.mean() == Change(
        before=15, after=17, difference=2, interval=pytest.approx((0.04, 3.96), abs=0.001)
    )


def test_a_game_without_chance_is_reported_exactly(write):
    report = playtest_deck(dark_deck(write, 27, 90), games=10, teams=True, success=1, steal=0)
    assert report["turns"] == {"mean": 9, "median": 9, "p90": 9, "histogram": [{"from": 9, "to": 9, "games": 10}]}
    assert report["minutes"]["median"] == round(9 * (30 + 33) / 60)
    assert (report["wins"], report["lead_changes"], figure(report, "steals")) == ([1, 0], 0, 0)
    assert report["cards"]["action"] == {"size": 27, "used": 9, "games_until_repeat": 3}
    assert list(findings(report)) == ["unfair"]


def test_the_same_seed_gives_the_same_report(write):
    first, second, other = (playtest_deck(anniversary_deck(write), games=50, seed=seed) for seed in (1, 1, 2))
    assert first == second
    assert first["turns"] != other["turns"]


def test_difficulty_silence_and_the_timer_all_count(write):
    def success(difficulty=3, silent=False, **rules):
        dark_deck(write, rules=rules)
        write("actions.yaml", card_set("action", [{"text": text, "no_speaking": silent} for text in secrets(40)]))
        write("secrets.yaml", card_set("cranium", [{"text": text, "difficulty": difficulty} for text in secrets(40)]))
        return figure(playtest_deck("deck.yaml", games=400), "success")

    rates = [success(), success(difficulty=5), success(silent=True), success(seconds=120)]
    assert rates == pytest.approx([0.68, 0.4, 0.598, 0.898], abs=0.025)


def test_skill_wins_games(write):
    assert playtest_deck(dark_deck(write, 60, 60), games=300, skills=[1, 1, 4])["wins"][2] > 0.6
    assert playtest_deck(anniversary_deck(write), games=300, skills=[1, 4])["wins"][1] > 0.7


def test_bots_spend_coins_skip_and_avoid_a_hard_colour_on_purple(write):
    cards = [each | {"difficulty": 5 if each["color"] == "blue" else 2} for each in activities(60)]
    report = playtest_deck(write("set.yaml", card_set("activity", cards)), games=500)
    assert figure(report, "color_share")["blue"] < 0.17
    assert min(figure(report, key) for key in ("bonus_gain", "reroll_gain", "skips", "extra_spaces")) > 0.3
    (finding,) = [finding for finding in report["findings"] if finding["about"] == "cards"]
    assert finding["message"].startswith("Blue is much harder")


def test_following_the_cure_for_too_few_cards_cures_it(write):
    cure = findings(playtest_deck(dark_deck(write, 22, 90), games=300))["too-few-cards"]["cure"]
    assert "too-few-cards" not in findings(playtest_deck(dark_deck(write, 22 + int(cure.split()[3]), 90), games=300))


def test_a_long_game_and_a_lopsided_die_are_findings(write):
    assert (
        "cards_to_win"
        in findings(playtest_deck(dark_deck(write, 200, 200, rules={"cards_to_win": 30}), games=50))["too-long"]["cure"]
    )
    report = playtest_deck(anniversary_deck(write, 60, rules={"die": ["red", "blue", "yellow"]}), games=200)
    assert "Green is played on 0%" in findings(report)["lopsided-color"]["message"]


def test_games_that_hit_the_cap_are_reported(write):
    report = playtest_deck(dark_deck(write), games=3, success=1e-9)
    assert (report["capped"], report["turns"]["median"], sum(report["wins"]), report["never_score"]) == (3, 1000, 0, 1)
    assert "never-ends" in findings(report)


def test_a_comparison_plays_the_same_seeds(write):
    dark_deck(write, 60, 60)
    same, shorter = playtest_deck("deck.yaml", games=200, compare=["cards_to_win=7", "cards_to_win=5"])["comparisons"]
    assert same["turns"]["interval"] == [0, 0]
    assert shorter["turns"]["interval"][1] < 0
    alone = playtest_deck(dark_deck(write, 60, 60, rules={"cards_to_win": 5}), games=200)
    assert shorter["turns"]["after"] == pytest.approx(alone["turns"]["mean"], rel=0.06)


def test_coins_and_the_die_can_be_compared(write):
    write("set.yaml", card_set("activity", activities(30)))
    write("deck.yaml", deck("anniversary", ["set.yaml"]))
    none, more = playtest_deck("deck.yaml", games=100, compare=["coins=[]", "coins=5,5,Reroll"])["comparisons"]
    assert none["turns"]["difference"] > 0 > more["turns"]["difference"]
