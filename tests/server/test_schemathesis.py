"""Schemathesis calls every HTTP route with what its schema allows and forbids. None may fail with a 500."""

import inspect
import unittest
from contextlib import suppress

import pytest
import schemathesis
from fastapi.openapi.utils import get_openapi
from fastapi.routing import APIRoute
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis.errors import Unsatisfiable
from pydantic import TypeAdapter
from schemathesis import GenerationMode

from rummikub._server.app import ROUTERS
from tests.servers import COMPILATION_SECONDS, ServerProcess

ROUTES = [route for router, _ in ROUTERS for route in router.routes if isinstance(route, APIRoute)]
OPERATIONS = sorted({(route.path_format, method) for route in ROUTES for method in route.methods - {"HEAD"}})


def body_of(route):
    """Routes read their own bodies, to bound them, so FastAPI does not know their models."""
    used = inspect.getclosurevars(route.endpoint).globals.values()
    return next((value for value in used if isinstance(value, TypeAdapter)), TypeAdapter(object))


@pytest.fixture(scope="module")
def schema():
    with pytest.warns(UserWarning, match="Duplicate Operation ID"):
        described = get_openapi(title="Rummikub", version="1", routes=ROUTES)
    for route in ROUTES:
        for method in route.methods & {"POST", "PUT"}:
            body = body_of(route).json_schema(ref_template="#/components/schemas/Body{model}")
            described["components"]["schemas"] |= {
                f"Body{name}": part for name, part in body.pop("$defs", {}).items()
            }
            content = {"application/json": {"schema": body}}
            described["paths"][route.path_format][method.lower()]["requestBody"] = {
                "required": True,
                "content": content,
            }
    return schemathesis.openapi.from_dict(described)


@pytest.fixture(scope="module")
def target(postgres, tmp_path_factory):
    """On PostgreSQL, which is the fussier about text and numbers."""
    unlimited = ("--limit", "requests=0 guesses=0 rooms=0 searches=0 sign_ins=0 downloads=0")
    server = ServerProcess(
        tmp_path_factory.mktemp("schemathesis"), *unlimited, database=postgres.new_database()
    )
    yield server.start()
    server.stop()
    assert "Traceback" not in server.log, server.log
    assert "The database failed" not in server.log, server.log


def test_no_route_fails(schema, target, visit):
    for path, method in OPERATIONS:
        visitor, operation = visit(target), schema[path][method]
        visitor.create("solo", computers=["casual"])
        call_with(operation.as_strategy(), visitor)
        # Some routes take nothing, or anything, so their schema forbids nothing.
        with suppress(Unsatisfiable, unittest.SkipTest):
            call_with(operation.as_strategy(generation_mode=GenerationMode.NEGATIVE), visitor)


def call_with(cases, visitor):
    @settings(max_examples=8, suppress_health_check=list(HealthCheck), phases=[Phase.generate])
    @given(cases)
    def call(case):
        response = case.call(visitor.server.url, headers=visitor.headers, timeout=COMPILATION_SECONDS)
        assert response.status_code < 500, case.as_curl_command()

    call()
