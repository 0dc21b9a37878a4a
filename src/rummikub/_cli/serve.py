"""`rummikub` and `rummikub serve`: the web server, with and without a browser."""

import ipaddress
import os
import re
import sys
import threading
from contextlib import suppress
from dataclasses import replace
from enum import StrEnum, auto
from typing import TYPE_CHECKING, Annotated, Any
from urllib.parse import urlsplit

import typer

from rummikub._cli.bot import positive
from rummikub._cli.bot_flags import read_guests
from rummikub._rules.errors import RummikubError

if TYPE_CHECKING:
    from rummikub._server.settings import Settings


class LogLevel(StrEnum):
    DEBUG = auto()
    INFO = auto()
    WARNING = auto()
    ERROR = auto()


class LogFormat(StrEnum):
    JSON = auto()
    TEXT = auto()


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
Bots = Annotated[
    list[str] | None,
    typer.Option(metavar="NAME=COMMAND", help="Offers an outside program as a computer. May be repeated."),
]
BotTimeout = Annotated[
    float,
    typer.Option(
        metavar="SECONDS", max=600, callback=positive, envvar="RUMMIKUB_BOT_TIMEOUT", help="Its time a move."
    ),
]


def _guests(flags: list[str] | None) -> dict[str, str]:
    """The variable has one on each line. Typer would split it at every space."""
    return read_guests(flags or list(filter(str.strip, os.environ.get("RUMMIKUB_BOT", "").splitlines())))


def play(
    port: Port = None,
    database: DatabaseUrl = None,
    lan: Lan = False,
    bot: Bots = None,
    bot_timeout: BotTimeout = 10,
) -> None:
    """Serve the game on this computer, and open it in the browser."""
    from rummikub._server.logs import set_up_logging
    from rummikub._server.settings import Settings, default_database

    set_up_logging("warning", as_json=False)
    settings = Settings(database or default_database(), guests=_guests(bot), guest_seconds=bot_timeout)
    _serve(settings, None, port, lan, open_browser=True)


def _hosting(name: str, about: str, metavar: str | None = None, **options: Any) -> Any:
    variable = f"RUMMIKUB_{name.upper().replace('-', '_')}"
    return typer.Option(
        f"--{name}", envvar=variable, help=about, metavar=metavar, rich_help_panel="Hosting", **options
    )


def serve(
    host: Annotated[
        str | None, typer.Option(envvar="RUMMIKUB_HOST", help="The address to listen on. Default: 127.0.0.1.")
    ] = None,
    port: Port = None,
    database: DatabaseUrl = None,
    lan: Lan = False,
    bot: Bots = None,
    bot_timeout: BotTimeout = 10,
    public_url: Annotated[str | None, _hosting("public-url", "Where invite links point.", "URL")] = None,
    trusted_proxy: Annotated[
        list[str] | None,
        _hosting("trusted-proxy", "An address or network whose X-Forwarded headers count.", "ADDRESS"),
    ] = None,
    limit: Annotated[
        list[str] | None, _hosting("limit", "Changes a limit, as in rooms=100. 0 lifts it.", "NAME=N")
    ] = None,
    keep_days: Annotated[
        int, _hosting("keep-days", "Clears rooms that rest this long. 0 keeps them.", "N", min=0, max=36500)
    ] = 180,
    invitation: Annotated[
        str | None, _hosting("invitation", "Admits only those who have opened /invitation/WORD.", "WORD")
    ] = None,
    metrics_port: Annotated[
        int | None, _hosting("metrics-port", "Serves Prometheus metrics here.", "N", min=0, max=65535)
    ] = None,
    metrics_host: Annotated[str, _hosting("metrics-host", "Where they listen.", "ADDRESS")] = "127.0.0.1",
    log_level: Annotated[
        LogLevel, _hosting("log-level", "The least that is logged.", case_sensitive=False)
    ] = LogLevel.INFO,
    log_format: Annotated[
        LogFormat | None,
        _hosting("log-format", "Default: text on a terminal, else json.", case_sensitive=False),
    ] = None,
) -> None:
    """Serve the game without opening a browser."""
    from rummikub._server.limits import read_limits
    from rummikub._server.logs import set_up_logging
    from rummikub._server.settings import Settings, default_database

    settings = Settings(
        database=database or default_database(),
        public_url=_origin(public_url) if public_url else None,
        trusted_proxies=tuple(map(_network, " ".join(trusted_proxy or []).replace(",", " ").split())),
        limits=read_limits(limit or []),
        keep_days=keep_days,
        invitation=None if invitation is None else _invitation(invitation),
        metrics=None if metrics_port is None else (metrics_host, metrics_port),
        guests=_guests(bot),
        guest_seconds=bot_timeout,
    )
    set_up_logging(log_level, as_json=log_format is LogFormat.JSON if log_format else not sys.stderr.isatty())
    _serve(settings, host, port, lan, open_browser=False)


def _serve(settings: "Settings", host: str | None, port: int | None, lan: bool, open_browser: bool) -> None:
    import webbrowser

    from rummikub._server import network
    from rummikub._server.run import run

    with network.listen(host or (network.EVERY_INTERFACE if lan else network.LOOPBACK), port) as listening:
        url = network.own_url(listening)
        if lan and not settings.public_url:
            settings = replace(settings, public_url=network.home_network_url(listening))

        def announce() -> None:
            print(f"Rummikub is at {url} (Ctrl+C stops it)", flush=True)
            if lan and settings.public_url:
                _invite_phones(settings.public_url)
            if open_browser:
                # Some browsers do not return until they are closed.
                threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()

        with suppress(KeyboardInterrupt):
            run(settings, listening, announce)


def _origin(url: str) -> str:
    """As a browser names it: in lower case, and without the scheme's usual port."""
    with suppress(ValueError):
        parts = urlsplit(url.strip())
        usual_port = {"http": ":80", "https": ":443"}.get(parts.scheme)
        if usual_port and parts.hostname and parts.port != 0 and parts.path in ("", "/"):
            return f"{parts.scheme}://{parts.netloc.lower().removesuffix(usual_port)}"
    raise RummikubError(f"--public-url must look like https://example.org, with no path, not {url!r}.")


def _invitation(word: str) -> str:
    """Only its length keeps it from being guessed."""
    if not re.fullmatch(r"[A-Za-z0-9_-]{12,100}", word):
        raise RummikubError(
            "--invitation must be 12 to 100 letters, digits and hyphens, as it goes into a link."
        )
    return word


def _network(address: str) -> str:
    try:
        return str(ipaddress.ip_network(address, strict=False))
    except ValueError:
        raise RummikubError(
            f"--trusted-proxy must look like 127.0.0.1 or 10.0.0.0/8, not {address!r}."
        ) from None


def _invite_phones(url: str) -> None:
    import segno

    print(f"On the home network: {url}")
    try:
        segno.make_qr(url).terminal(compact=True, border=2)
    except UnicodeEncodeError:
        segno.make_qr(url).terminal(border=2)
    print(flush=True)
