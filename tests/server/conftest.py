import pytest

from tests.visitors import Visitor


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


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path):
    """The URL of an empty database, of each kind in turn."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'games.db'}"
    return request.getfixturevalue("postgres").new_database()
