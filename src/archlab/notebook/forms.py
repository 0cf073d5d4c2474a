"""A form made from a JSON Schema's properties."""

import json
from typing import Any

import ipywidgets as widgets

from archlab.errors import BadInput

UNSET = "(not set)"


class Form(widgets.VBox):  # type: ignore[misc]
    """Fields left empty are not sent, and a wrong type is sent as typed, so that the server's answer shows."""

    def __init__(self, parameters: dict[str, dict[str, Any]], required: list[str]) -> None:
        self._schemas = parameters
        self._fields = {name: _field(name, schema, name in required) for name, schema in parameters.items()}
        super().__init__(list(self._fields.values()))

    def values(self) -> dict[str, Any]:
        typed = {name: field.value for name, field in self._fields.items() if field.value}
        return {name: self._parsed(name, text) for name, text in typed.items()}

    def _parsed(self, name: str, text: str) -> Any:
        kind = self._schemas[name].get("type")
        if kind == "string" and not isinstance(self._fields[name], widgets.Dropdown):
            return text
        try:
            return json.loads(text)
        except ValueError as error:
            if kind in ("object", "array"):
                raise BadInput(f"`{name}` takes JSON: {error}.") from None
            return text


def _field(name: str, schema: dict[str, Any], required: bool) -> widgets.Widget:
    kind = schema.get("type", "any JSON")
    common = {
        "description": f"{name} *" if required else name,
        "style": {"description_width": "11em"},
        "layout": {"width": "98%"},
    }
    if choices := schema.get("enum") or ([True, False] if kind == "boolean" else None):
        options = {c if isinstance(c, str) else json.dumps(c): json.dumps(c) for c in choices}
        return widgets.Dropdown(options={UNSET: "", **options}, **common)
    default = f" (default {json.dumps(schema['default'])})" if "default" in schema else ""
    placeholder = f"{kind}{default}  {schema.get('description', '')}".strip()
    return (widgets.Textarea if kind in ("object", "array") else widgets.Text)(placeholder=placeholder, **common)
