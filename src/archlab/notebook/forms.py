"""A form made from a JSON Schema's properties."""

import json
from collections.abc import Callable
from typing import Any

import ipywidgets as widgets

from archlab.errors import BadInput

UNSET = "(not set)"


class Form(widgets.VBox):  # type: ignore[misc]
    """Fields left empty are not sent, and a wrong type is sent as typed, so that the server's answer shows."""

    def __init__(
        self,
        parameters: dict[str, dict[str, Any]],
        required: list[str],
        submit: Callable[[], object],
        suggesting: bool = False,
    ) -> None:
        """Enter in a one-line field calls `submit`. When `suggesting`, those fields take `options`."""
        self._schemas = parameters
        self.fields = {name: _field(name, schema, name in required, suggesting) for name, schema in parameters.items()}
        for field in self.fields.values():
            field.on_msg(lambda _, content, __: content.get("event") == "submit" and submit())
        super().__init__(list(self.fields.values()))

    def values(self) -> dict[str, Any]:
        return {name: self._parsed(name) for name, field in self.fields.items() if field.value}

    def fill_in(self, values: dict[str, Any]) -> None:
        for name in values.keys() & self.fields.keys():
            field, value = self.fields[name], values[name]
            if isinstance(field, widgets.SelectMultiple):
                wanted = [json.dumps(each) for each in value] if isinstance(value, list) else []
                field.value = [choice for _, choice in field.options if choice in wanted]
            elif isinstance(field, widgets.Dropdown):
                field.value = next((choice for _, choice in field.options if choice == json.dumps(value)), "")
            else:
                field.value = _as_typed(value)

    def _parsed(self, name: str) -> Any:
        kind, field = self._schemas[name].get("type"), self.fields[name]
        if isinstance(field, widgets.SelectMultiple):
            return [json.loads(choice) for choice in field.value]
        if kind == "string" and not isinstance(field, widgets.Dropdown):
            return field.value
        try:
            return json.loads(field.value)
        except ValueError as error:
            if kind in ("object", "array"):
                raise BadInput(f"`{name}` takes JSON: {error}.") from None
            return field.value


def _field(name: str, schema: dict[str, Any], required: bool, suggesting: bool) -> widgets.Widget:
    kind = schema.get("type", "any JSON")
    common = {
        "description": f"{name} *" if required else name,
        "style": {"description_width": "14em"},
        "layout": {"width": "98%"},
    }
    if choices := _choices(schema):
        return widgets.Dropdown(options=[(UNSET, ""), *choices], **common)
    if kind == "array" and (choices := _choices(schema.get("items"))):
        return widgets.SelectMultiple(options=choices, rows=min(len(choices), 5), **common)
    default = f" (default {json.dumps(schema['default'])})" if "default" in schema else ""
    placeholder = f"{kind}{default}  {schema.get('description', '')}".strip()
    line = widgets.Combobox if suggesting else widgets.Text
    return (widgets.Textarea if kind in ("object", "array") else line)(placeholder=placeholder, **common)


def _choices(schema: Any) -> list[tuple[str, str]]:
    """A label and the JSON for each value, if the schema allows only a few."""
    if not isinstance(schema, dict):
        return []
    titled = schema.get("oneOf") or schema.get("anyOf")
    if titled and all(isinstance(choice, dict) and "const" in choice for choice in titled):
        return [(_as_typed(choice.get("title", choice["const"])), json.dumps(choice["const"])) for choice in titled]
    values = schema.get("enum") or ([True, False] if schema.get("type") == "boolean" else [])
    return [(_as_typed(value), json.dumps(value)) for value in values]


def _as_typed(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value)
