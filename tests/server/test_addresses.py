"""Database addresses: the usual forms are opened, and the others are refused without their password."""

import re
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rummikub._rules.errors import RummikubError
from rummikub._server.storage.engine import open_engine
from rummikub._server.storage.postgres import read_url
from tests.postgres import free_port


def ask(address, *statements):
    engine = open_engine(address)
    with engine.connect() as connection:
        answers = [connection.exec_driver_sql(statement).scalar() for statement in statements]
    engine.dispose()
    return answers[-1]


def refusal(address):
    with pytest.raises(RummikubError) as refused:
        open_engine(address)
    assert "\n" not in str(refused.value)
    return str(refused.value)


@pytest.fixture(scope="module")
def place(postgres):
    """The port and name of a database, and a port on which nothing listens."""
    return {"port": postgres.port, "name": postgres.new_database().rpartition("/")[2], "dead": free_port()}


@pytest.mark.parametrize(
    "address",
    [
        "postgres://rummikub:p@ss/w?rd#1@127.0.0.1:{port}/{name}",
        "postgresql://rummikub@127.0.0.1:{dead},127.0.0.1:{port}/{name}",
        "postgresql://rummikub@127.0.0.1:{port},[::1]:{dead}/{name}?target_session_attrs=any",
        "postgresql://rummikub@/{name}?host=127.0.0.1:{dead}&host=127.0.0.1:{port}",
        "postgresql:///{name}?host=127.0.0.1&port={port}&user=rummikub&password=p@ss",
        "postgresql://rummikub@127.0.0.1:{port}/{name}?pgbouncer=true&connection_limit=1&schema=public",
    ],
)
def test_a_postgres_address_is_opened(address, place):
    assert ask(address.format(**place), "SELECT current_database()") == place["name"]


@pytest.mark.parametrize(("option", "prepares"), [("", True), ("?pgbouncer=true", False)])
def test_no_statement_is_prepared_behind_a_pooler(postgres, place, option, prepares):
    statements = ["SELECT count(*) > 0 FROM pg_prepared_statements"] * 9
    assert ask(postgres.url(place["name"]) + option, *statements) == prepares


@given(st.text("ab1@:/?#&=,[]+ ü", min_size=1), st.sampled_from(["", "?application_name=me@home"]))
def test_a_password_is_read_whole_whether_it_is_escaped_or_not(password, options):
    for written in (password, quote(password, safe="")):
        url = read_url(f"postgresql://ann@work:{written}@db.example:6432/games{options}")
        assert (url.username, url.password) == ("ann@work", password)
        assert (url.host, url.port, url.database) == ("db.example", 6432, "games")


@pytest.mark.parametrize("between", [*"@:/?#%&,[ ", "@@", "@/", "&x=", "%00", "\udcff", "\n"])
@pytest.mark.parametrize(
    "address",
    [
        "postgresql://rummikub:{password}@127.0.0.1:{port}/missing",
        "postgresql://rummikub:{password}@127.0.0.1:{dead},127.0.0.1:port/{name}",
        "postgresql://rummikub:{password}@127.0.0.1:{port}/{name}?sslmode=maybe",
        "postgresql://127.0.0.1:{dead}/{name}?password={password}=",
        "mysql://rummikub:{password}@127.0.0.1/{name}",
        "sqlite://rummikub:{password}@/games.db",
        "host=127.0.0.1 password={password}",
    ],
)
def test_no_part_of_a_password_is_shown(address, between, place):
    assert not re.search("first|second", refusal(address.format(password=f"first{between}second", **place)))


@pytest.mark.parametrize(
    ("address", "words"),
    [
        ("sqlite:///x.db?timeout=abc", "timeout must be one number, not 'abc'"),
        ("sqlite:///x.db?timeout=1&timeout=2", "timeout must be one number"),
        ("sqlite:///x.db?detect_types=99999999999999999999", "Cannot open the database sqlite:///x.db"),
        ("sqlite:///x.db?uri=maybe", "maybe"),
        ("sqlite:///x.db?plugin=none", "plugin"),
        ("sqlite:///file:x?vfs=none&uri=true", "no such vfs"),
        ("sqlite:///file::memory:?uri=true", "must be a file"),
        ("sqlite:///:memory:", "must be a file"),
        ("sqlite://x.db", "sqlite:///FILE"),
        ("sqlite:///.", "unable to open"),
        ("sqlite:///x\0.db", "null"),
        ("sqlite", "sqlite:///FILE"),
        ("postgresql://rummikub:secret/{name}", "lacks its @"),
        ("postgresql://127.0.0.1:65536/{name}", "port"),
        ("postgresql://[::1/{name}", "must look like"),
        ("postgresql:///{name}?host=127.0.0.1&port=abc", "port"),
        ("postgresql://127.0.0.1:{dead}/{name}", "refused"),
        ("postgresql://127.0.0.1:{port}/{name}?connect_timeout=soon", "connect_timeout"),
        ("postgresql://127.0.0.1:{port}/{name}?colour=red", "'colour'"),
        ("postgresql://127.0.0.1:{port}/{name}?schema=mine", "search_path"),
    ],
)
def test_a_bad_address_is_refused_with_its_cause(address, words, place, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert words in refusal(address.format(**place))
