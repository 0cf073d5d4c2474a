"""Calling a learner's function in a sandbox, and reading what it returned without trusting its shape."""

import json
from collections.abc import Sequence
from typing import Any

from archlab.grading import Attempt
from archlab.sandbox import Command, Request

from ._api import use_api

Json = dict[str, Any]

DRIVER = """
import json, pathlib, time
import anthropic
time.sleep = lambda seconds: None
from {module} import {function}
arguments, keywords = json.loads(pathlib.Path("arguments.json").read_text())
{function}({client}*arguments, **keywords)
"""


def call(
    attempt: Attempt, name: str, *arguments: object, tried: str, model: Sequence[Json] | None = None, **keywords: object
) -> Command:
    """Call `module.function`. With a `model`, its first argument is a client that talks to that script."""
    module, function = name.split(".")
    code = DRIVER.format(module=module, function=function, client="" if model is None else "anthropic.Anthropic(), ")
    files = {"arguments.json": json.dumps([arguments, keywords])}
    return use_api(attempt, code, files=files, model=list(model or []), tried=tried)


def field(value: object, key: str) -> Any:
    return value.get(key) if isinstance(value, dict) else None


def asks_for(request: Request, key: str) -> bool:
    """Whether the request's output format is a schema with this key."""
    schema = field(field(request.body.get("output_config"), "format"), "schema")
    return field(field(schema, "properties"), key) is not None


def listed(value: object) -> list[Any]:
    return value if isinstance(value, list) else []


def same_items(value: object, wanted: Sequence[object]) -> bool:
    """Whether this is a list of exactly these items, in any order."""

    def canonical(items: Sequence[object]) -> list[str]:
        return sorted(json.dumps(item, sort_keys=True) for item in items)

    return isinstance(value, list) and canonical(value) == canonical(wanted)
