import pytest
from hypothesis import settings

from tests.postgres import Postgres
from tests.servers import ServerProcess
from tests.visitors import Visitor

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def _finish(server):
    server.stop()
    assert "Traceback" not in server.log, server.log


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for all the tests that neither stop it nor change its settings."""
    running = ServerProcess(tmp_path_factory.mktemp("server")).start()
    yield running
    _finish(running)


@pytest.fixture
def visit(request):
    """Makes a new visitor, of the shared server unless another is given."""
    visitors = []

    def arrive(server=None):
        visitors.append(Visitor(server or request.getfixturevalue("server")))
        return visitors[-1]

    yield arrive
    for visitor in visitors:
        visitor.close()


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as running:
        yield running


@pytest.fixture
def start_server(tmp_path_factory):
    """Starts a server of the test's own. Takes the flags and keywords of `ServerProcess`."""
    started = []

    def start(*flags, wait=True, env=None, **options):
        options["env"] = {"RUMMIKUB_WARM_UP_SECONDS": "3600", **(env or {})}
        started.append(ServerProcess(tmp_path_factory.mktemp("server"), *flags, **options))
        return started[-1].start() if wait else started[-1].launch()

    yield start
    for running in started:
        running.process.terminate()
    for running in started:
        _finish(running)
