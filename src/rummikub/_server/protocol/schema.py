"""Prints the JSON Schema from which the client's protocol types are generated, and the cast of computers."""

import json
from importlib import import_module
from inspect import getmembers, isclass
from pkgutil import iter_modules
from typing import Any

from pydantic import BaseModel, TypeAdapter
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaMode

from rummikub._players.cast import CAST
from rummikub._server import protocol
from rummikub._server.protocol import basics, commands, event_commands, messages, refusals, requests, terms

_ALIASES: dict[str, Any] = {
    "Command": commands.Command,
    "EventCommand": event_commands.EventCommand,
    "Message": messages.Message,
    "OpenRoom": requests.OpenRoom,
    "CastName": terms.CastName,
    "GuestFault": terms.GuestFault,
    "Level": terms.Level,
    "Reaction": terms.Reaction,
    "RefusalCode": refusals.RefusalCode,
}


class _WithoutFieldTitles(GenerateJsonSchema):
    """A title would become a type of its own."""

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def schema() -> dict[str, Any]:
    """Every model in this package that no other model extends, and the unions of them."""
    modules = [
        import_module(f"{protocol.__name__}.{found.name}") for found in iter_modules(protocol.__path__)
    ]
    models = {
        name: model
        for module in modules
        for name, model in getmembers(module, isclass)
        if issubclass(model, BaseModel) and not model.__subclasses__()
    }
    inputs = [(name, _mode(kind), TypeAdapter(kind)) for name, kind in sorted((models | _ALIASES).items())]
    found, definitions = TypeAdapter.json_schemas(inputs, schema_generator=_WithoutFieldTitles)
    aliases = {name: {**body, "title": name} for (name, _), body in found.items() if name in _ALIASES}
    return {"$defs": definitions["$defs"] | aliases}


def _mode(kind: Any) -> JsonSchemaMode:
    sent = kind is messages.Message or (isclass(kind) and issubclass(kind, basics.Outgoing))
    return "serialization" if sent else "validation"


if __name__ == "__main__":
    cast = [{"name": each.name, "shownName": each.shown_name, "rating": each.rating} for each in CAST]
    print(json.dumps(schema() | {"cast": cast}))
