"""The part of JSON Schema that a strict tool or an output format may use.

Source: "Structured outputs schema rules". That an unlisted keyword is refused is from "What's new in Claude Sonnet
5.6", which says so of most nonstandard ones.
"""

import re
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from typing import Any

Schema = dict[str, Any]

ANNOTATIONS = {"title", "description", "default", "examples", "deprecated", "$comment", "$schema", "$id"}
DEFINITIONS = {"$defs", "definitions"}
KEYWORDS = {
    *("type", "enum", "const", "anyOf", "allOf", "$ref", "properties", "required", "additionalProperties"),
    *("items", "minItems", "format", "pattern", *ANNOTATIONS, *DEFINITIONS),
}
TYPES = ("object", "array", "string", "integer", "number", "boolean", "null")
FORMATS = ("date-time", "time", "date", "duration", "email", "hostname", "uri", "ipv4", "ipv6", "uuid")
# A back-reference, a word boundary or a look-around, after any number of whole escapes and other characters.
BEYOND_PATTERNS = re.compile(r"(?:\\.|[^\\])*?(?:\\[1-9bB]|\(\?<?[=!])")


def schema_problems(root: Schema) -> Iterator[str]:
    nodes = dict(_walk(root, "#"))
    for path, node in nodes.items():
        yield from (f"at {path}, {problem}" for problem in _problems(node))
    references = {path: str(node["$ref"]) for path, node in nodes.items() if "$ref" in node}
    for path, target in references.items():
        if target not in nodes:
            yield f"at {path}, `$ref` must point inside this schema"
    leads_to = {
        target: [references[path] for path in references if f"{path}/".startswith(f"{target}/")]
        for target in references.values()
    }
    try:
        TopologicalSorter(leads_to).prepare()
    except CycleError:
        yield "a recursive schema is not supported"


def _walk(node: object, path: str) -> Iterator[tuple[str, Schema]]:
    if not isinstance(node, dict):
        return
    yield path, node
    yield from _walk(node.get("items"), f"{path}/items")
    for key in ("properties", "anyOf", "allOf", *sorted(DEFINITIONS)):
        members = node.get(key)
        for name, member in members.items() if isinstance(members, dict) else enumerate(_listed(members)):
            yield from _walk(member, f"{path}/{key}/{name}")


def _listed(value: object) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def _problems(node: Schema) -> Iterator[str]:
    for keyword in sorted(node.keys() - KEYWORDS):
        yield f"`{keyword}` is not supported"
    types = _listed(node.get("type"))
    if any(kind not in TYPES for kind in types):
        yield f"`type` must be among {', '.join(TYPES)}"
    is_object = "object" in types or "properties" in node
    if node.get("additionalProperties", is_object) is not False:
        yield "an object needs `additionalProperties: false`"
    if node.get("minItems", 0) not in (0, 1):
        yield "`minItems` can only be 0 or 1"
    if "format" in node and node["format"] not in FORMATS:
        yield f"`format` must be one of {', '.join(FORMATS)}"
    if any(isinstance(value, dict | list) for value in [*_listed(node.get("enum")), node.get("const")]):
        yield "`enum` and `const` take only strings, numbers, booleans and null"
    if BEYOND_PATTERNS.match(str(node.get("pattern", ""))):
        yield "a `pattern` cannot have back-references, look-arounds or word boundaries"
    if "anyOf" in node and (beside := node.keys() - ANNOTATIONS - DEFINITIONS - {"anyOf"}):
        yield f"`anyOf` cannot stand beside `{min(beside)}`"
    parts = [part for part in _listed(node.get("allOf")) if isinstance(part, dict)]
    if len(parts) > 1 and any(part.keys() & {"$ref", "anyOf", "allOf"} for part in parts):
        yield "an `allOf` of several schemas cannot hold `$ref`, `anyOf` or `allOf`"
    if len({str(part["type"]) for part in parts if "type" in part}) > 1:
        yield "the schemas of an `allOf` conflict"
