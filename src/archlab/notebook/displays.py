"""Small things that lessons show."""

from collections.abc import Iterable, Mapping
from typing import Any

from archlab import views
from archlab.notebook.kernel import learner
from archlab.sandbox import Server


class Shown:
    """HTML with a plain-text twin. `data` is what it was drawn from."""

    def __init__(self, html: str, text: str, data: Any = None) -> None:
        self._html, self._text, self.data = html, text, data

    def _repr_html_(self) -> str:
        return self._html

    def __repr__(self) -> str:
        return self._text


def notice(**values: Any) -> Shown:
    words = [values[key] for key in ("title", "message", "prose", "output") if key in values]
    files = [f"--- {path}\n{text}" for path, text in values.get("files", {}).items()]
    return Shown(views.html("notice", **values), "\n".join([*words, *files]))


def table(rows: Iterable[Mapping[str, Any]]) -> Shown:
    """One row for each dictionary; their keys are the columns."""
    listed = list(rows)
    columns = list(dict.fromkeys(column for row in listed for column in row))
    lines = [columns, *([str(row.get(column, "")) for column in columns] for row in listed)]
    return Shown(views.html("table", columns=columns, rows=listed), "\n".join(map(" | ".join, lines)), listed)


def chart(title: str, values: Mapping[str, float]) -> Shown:
    """A bar for each label."""
    lines = [title, *(f"{value:>9,}  {label}" for label, value in values.items())]
    return Shown(views.html("chart", title=title, values=values), "\n".join(lines), dict(values))


def wire(server: Server) -> Shown:
    """The JSON-RPC messages that have passed between the client and this server."""
    lines = [f"{direction}: {message}" for direction, message in server.messages]
    return Shown(views.html("messages", messages=server.messages), "\n".join(lines), server.messages)


def hand_in(name: str, id: str | int = "") -> Shown:
    """Put your best attempt at each exercise in one file, for your instructor."""
    if name == "":
        return notice(message="To hand in, put your name between the quotation marks and run this cell again.")
    receipt = learner().hand_in(name, id)
    return notice(tone="info", message=receipt.instruction, output=receipt.contents)
