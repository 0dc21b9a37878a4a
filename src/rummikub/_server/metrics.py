"""What the server counts, for Prometheus."""

from prometheus_client import Counter, Gauge, Histogram, start_http_server

from rummikub._rules.errors import RummikubError

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5)

ROOMS = Gauge("rummikub_rooms", "Rooms in memory.")
SOCKETS = Gauge("rummikub_sockets", "Open sockets.")
DATABASE_UP = Gauge("rummikub_database_up", "1 if the latest heartbeat was committed.")
ROOMS_OPENED = Counter("rummikub_rooms_opened", "New rooms.", ["kind"])
TURNS = Counter("rummikub_turns", "Committed turns, by people, computers and clocks.")
REFUSALS = Counter("rummikub_refusals", "Refused requests, commands and sockets.", ["code"])
DATABASE_FAILURES = Counter("rummikub_database_failures", "Reads and writes that failed or took too long.")
COMMAND_SECONDS = Histogram("rummikub_command_seconds", "From a command to its answer.", buckets=_SECONDS)
COMMIT_SECONDS = Histogram("rummikub_commit_seconds", "One batch of writes.", buckets=_SECONDS)
THINK_SECONDS = Histogram(
    "rummikub_think_seconds", "A computer's thinking, without its wait in line.", ["level"], buckets=_SECONDS
)


def serve(host: str, port: int) -> int:
    """Serves the metrics on a port of their own, which a proxy cannot publish by mistake. Returns it."""
    try:
        return start_http_server(port, host)[0].server_port
    except OSError as error:
        raise RummikubError(f"Cannot serve metrics on {host}, port {port}: {error.strerror}.") from None
