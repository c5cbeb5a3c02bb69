import sys

import click

from cranium_cards.cli.common import (
    format_option,
    problems_as_json,
    reports_input_errors,
    say,
    say_json,
    show_problems,
    wants_json,
)
from cranium_cards.limits import LIMIT
from cranium_cards.wording import count


@click.command("validate")
@click.argument("paths", nargs=-1, required=True, metavar="PATH...")
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@format_option
@reports_input_errors
def command(paths: tuple[str, ...], strict: bool, output_format: str) -> None:
    """Check card sets, decks or folders of them."""
    from cranium_cards.decks.validating import validate_paths

    problems, files, cards, notes = validate_paths(paths)
    errors = sum(problem.severity == "error" for problem in problems)
    if wants_json():
        say_json({"problems": problems_as_json(problems), "files": files, "cards": cards, "notes": notes})
    else:
        show_problems(problems, err=False)
    if not any(problem.rule == LIMIT.id for problem in problems):
        found = f"{count(errors, 'error')}, {count(len(problems) - errors, 'warning')}" if problems else "no problems"
        say(" ".join([f"Checked {count(cards, 'card')} in {count(files, 'file')}: {found}.", *notes]))
    sys.exit(1 if errors or (strict and problems) else 0)
