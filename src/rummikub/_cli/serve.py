"""`rummikub` and `rummikub serve`: the web server, with and without a browser."""

import threading
from contextlib import suppress
from typing import Annotated
from urllib.parse import urlsplit

import typer

from rummikub._rules.errors import RummikubError

Port = Annotated[
    int | None,
    typer.Option(min=0, max=65535, envvar="RUMMIKUB_PORT", help="Default: 8106, or the next free port."),
]
DatabaseUrl = Annotated[
    str | None,
    typer.Option(
        metavar="URL",
        envvar="RUMMIKUB_DATABASE",
        help="sqlite:///FILE or postgresql://... Default: a file in your data folder.",
    ),
]
Lan = Annotated[
    bool,
    typer.Option(
        "--lan", envvar="RUMMIKUB_LAN", help="Serve the home network, and print a QR code for phones."
    ),
]


def play(context: typer.Context, port: Port = None, database: DatabaseUrl = None, lan: Lan = False) -> None:
    """Play Rummikub in the browser. The commands give the referee, the solver and the computer players."""
    if context.invoked_subcommand is None:
        _serve(None, port, database, lan, None, open_browser=True)


def serve(
    host: Annotated[
        str | None, typer.Option(envvar="RUMMIKUB_HOST", help="The address to listen on. Default: 127.0.0.1.")
    ] = None,
    port: Port = None,
    database: DatabaseUrl = None,
    lan: Lan = False,
    public_url: Annotated[
        str | None,
        typer.Option(metavar="URL", envvar="RUMMIKUB_PUBLIC_URL", help="Where invite links point."),
    ] = None,
) -> None:
    """Serve the game without opening a browser."""
    _serve(host, port, database, lan, public_url, open_browser=False)


def _serve(
    host: str | None,
    port: int | None,
    database: str | None,
    lan: bool,
    public_url: str | None,
    *,
    open_browser: bool,
) -> None:
    import webbrowser

    from rummikub._server import network
    from rummikub._server.run import run
    from rummikub._server.settings import Settings, default_database

    public_url = public_url and _origin(public_url)
    with network.listen(host or (network.EVERY_INTERFACE if lan else network.LOOPBACK), port) as listening:
        url = network.own_url(listening)
        if lan and not public_url:
            public_url = f"http://{network.home_network_address()}:{listening.getsockname()[1]}"

        def announce() -> None:
            print(f"Rummikub is at {url} (Ctrl+C stops it)", flush=True)
            if lan and public_url:
                _invite_phones(public_url)
            if open_browser:
                # Some browsers do not return until they are closed.
                threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()

        with suppress(KeyboardInterrupt):
            run(Settings(database or default_database(), public_url), listening, announce)


def _origin(url: str) -> str:
    with suppress(ValueError):
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.netloc and parts.path in ("", "/"):
            return f"{parts.scheme}://{parts.netloc.lower()}"
    raise RummikubError(f"--public-url must look like https://example.org, with no path, not {url!r}.")


def _invite_phones(url: str) -> None:
    import segno

    print(f"On the home network: {url}")
    try:
        segno.make_qr(url).terminal(compact=True, border=2)
    except UnicodeEncodeError:
        segno.make_qr(url).terminal(border=2)
    print(flush=True)
