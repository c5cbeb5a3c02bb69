import gc
import io
import sys
import threading
from contextlib import suppress
from functools import partial
from pathlib import Path

import click

from cranium_cards.cli import common
from cranium_cards.wording import listing

_OBJECTS_BETWEEN_COLLECTIONS = 50_000  # unlike other commands it runs for hours, so it must clear up as it goes


@click.command("studio")
@click.argument("path", required=False, type=click.Path(path_type=Path))
@click.option("--port", type=click.IntRange(0, 65535), metavar="N", help="Default: 8642, or any free one.")
@click.option("--share", is_flag=True, help="Let phones on your network in, with a QR code.")
@click.option("--no-browser", is_flag=True, help="Don't open a browser.")
@common.reports_input_errors
def command(path: Path | None, port: int | None, share: bool, no_browser: bool) -> None:
    """See your cards as you type, and play them, in a browser."""
    import secrets
    import webbrowser

    from cranium_cards.decks.finding import decks_to_open
    from cranium_cards.studio.app import create_app
    from cranium_cards.studio.server import listen, network_addresses, server_for

    token = secrets.token_urlsafe(16) if share else None
    app = create_app(partial(decks_to_open, path), token)
    try:
        listener = listen(port, share)
    except OSError as error:
        raise click.UsageError(f"can't use port {port} ({error.strerror}); choose another with --port") from None
    tail = f":{listener.getsockname()[1]}/" + (f"?token={token}" if token else "")
    common.say(f"The studio is at http://127.0.0.1{tail}")
    if share:
        _show_code([f"http://{address}{tail}" for address in network_addresses()])
    common.say("Press Ctrl+C to stop it.")
    if not no_browser and sys.stdout.isatty():
        threading.Thread(target=webbrowser.open, args=[f"http://127.0.0.1{tail}"], daemon=True).start()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    with suppress(KeyboardInterrupt):
        server_for(app).run([listener])


def _show_code(urls: list[str]) -> None:
    import segno

    if not urls:
        common.say("This computer is on no network, so no phone can reach it.")
        return
    code = io.StringIO()
    segno.make(urls[0]).terminal(code, compact=True, border=2)
    click.echo(code.getvalue())
    common.say(f"On a phone on the same network, scan the code or open {listing(urls, 'or')}")
    common.say("Anyone on the network who has that address can see your decks and play.")
