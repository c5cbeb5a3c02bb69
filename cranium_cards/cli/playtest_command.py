from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from cranium_cards.cli import common
from cranium_cards.cli.playtest_report import show_report
from cranium_cards.cli.progress import showing_progress
from cranium_cards.decks.building import load_deck
from cranium_cards.decks.deck import Order
from cranium_cards.engine.match import SeatingError
from cranium_cards.play import trials
from cranium_cards.play.records import lessons, record_path
from cranium_cards.playtest.model import Model


def _numbers(context: click.Context, parameter: click.Parameter, text: str | None) -> tuple[float, ...]:
    try:
        return tuple(map(float, text.split(","))) if text else ()
    except ValueError:
        raise click.BadParameter("give numbers with commas between them, such as 1,1.5,0.8") from None


@click.command("playtest")
@click.option("--deck", metavar="FILE", help="Default: every deck under decks/, else those that are built in.")
@click.option("--games", default=trials.GAMES_TO_PLAY, show_default=True, help="How many games to simulate.")
@common.seed_option
@click.option("--players", type=int, help="Default: 4.")
@click.option("--teams", is_flag=True, help="Play Dark in two teams.")
@click.option("--skills", callback=_numbers, metavar="LIST", help="For each player or team; 1 is average: 1,2,0.5.")
@click.option("--success", type=float, metavar="P", help="Give every attempt this chance, whatever the card.")
@click.option("--steal", default=Model.steal, show_default=True, metavar="P", help="The share of right guesses stolen.")
@click.option("--compare", multiple=True, metavar="KEY=VALUE", help="Also play this house rule, on the same seeds.")
@click.option("--transcript", is_flag=True, help="Tell one game turn by turn.")
@click.option(
    "--results",
    is_flag=False,
    flag_value="",
    metavar="[FILE]",
    help="Learn from the games recorded by the studio. Default: the file beside the deck.",
)
@common.format_option
@common.reports_input_errors
def command(deck: str | None, seed: str | None, transcript: bool, results: str | None, **flags: Any) -> None:
    """Simulate games: their length, their fairness, and whether there are enough cards."""
    try:
        model = Model(flags["success"], flags["steal"], flags["skills"])
        compare = trials.parse_house_rules(flags["compare"])
        trial = trials.Trial(flags["games"], flags["players"], flags["teams"], model, compare)
    except ValueError as error:
        raise click.UsageError(str(error)) from None
    decks = [load_deck(path, Order(seed=seed)) for path in ([deck] if deck else trials.default_decks())]
    for built in decks:
        trials.require_every_pile(built)
    if results and len(decks) > 1:
        raise click.UsageError("say with --deck which deck these results are of")
    if results == "":
        decks = [built for built in decks if record_path(built.path).exists()] or decks[:1]
    for rule in trial.compare:
        if all(rule in trials.rules_for_other_games(built, trial) for built in decks):
            raise click.UsageError(f"`{rule}` is a rule of another game")

    reports, refusals = [], []
    for built in decks:
        learnt: dict[str, Any] = {}
        if results is not None:
            measured, learnt["results"], warnings = lessons(built, model, Path(results or record_path(built.path)))
            trial = replace(trial, model=measured)
            common.show_problems(warnings, err=True)
        try:
            story = list(trials.transcript(built, trial))
        except SeatingError as error:
            refusals.append(f"{built.name} can't be played: {error}")
            continue
        common.introduce(built)
        report: dict[str, Any] = {}
        if common.wants_json() or not transcript or trial.compare:
            with showing_progress() as progress:
                report = trials.playtest(built, trial, progress) | learnt
        reports.append(report | ({"transcript": story} if transcript else {}))
        if not common.wants_json():
            if transcript:
                common.say(*story, "")
            if report:
                show_report(report)
    if not reports:
        raise click.UsageError("; ".join(refusals))
    for refusal in refusals:
        click.echo(f"Left out. {refusal}.", err=True)
    if common.wants_json():
        common.say_json({"decks": reports})
