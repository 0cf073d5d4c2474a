"""The explorer's widgets, pressed from Python."""

import ipywidgets as widgets
import pytest
from helpers import processes_in

from archlab.notebook.explorer import explore

SERVER = """
import sys
from typing import Literal
from mcp.server import MCPServer
server = MCPServer("<b>test")

@server.tool()
def mix(text: str, count: int, size: Literal["s", "l"], tags: list[str], loud: bool | None = None):
    "<img src=x>"
    print("to the log", file=sys.stderr)
    return repr([text, count, size, tags, loud])

@server.resource("note://{name}")
def note(name: str) -> str:
    return f"about {name}"

@server.prompt()
def greet(who: str) -> str:
    return f"Greet {who}."

server.run()
"""


def inside(widget, kind):
    children = [found for child in getattr(widget, "children", ()) for found in inside(child, kind)]
    return [widget] * isinstance(widget, kind) + children


def page(widget):
    return "".join(html.value for html in inside(widget, widgets.HTML))


def send(tab, **typed):
    for field in inside(tab, widgets.Text | widgets.Textarea | widgets.Dropdown):
        if (name := field.description.removesuffix(" *")) in typed:
            setattr(field, "label" if isinstance(field, widgets.Dropdown) else "value", typed[name])
    inside(tab, widgets.Button)[0].click()
    return page(tab)


@pytest.fixture
def explorer(scratch):
    shown = explore(files={"server.py": SERVER})
    yield shown
    next(button for button in inside(shown, widgets.Button) if button.description == "Stop").click()
    assert processes_in(scratch) == [] and list(scratch.iterdir()) == []


def test_every_tab(explorer):
    tools, resources, prompts, messages, stderr = inside(explorer, widgets.Tab)[0].children
    assert "takes JSON" in send(tools, text="7", count="2", size="l", tags="[oops")
    assert "['7', 2, 'l', ['a'], False]" in send(tools, tags='["a"]', loud="false").replace("&#39;", "'")
    assert "valid integer" in send(tools, count="two")
    assert "about cats" in send(resources, uri="note://cats")
    assert "Greet Ada." in send(prompts, who="Ada")
    assert "prompts/get" in page(messages) and "to the log" in page(stderr)
    assert "<img" not in page(explorer) and "<b>test" not in page(explorer)


def test_a_server_that_does_not_start_says_why():
    assert "No module named" in page(explore(files={"server.py": "import absent"}))
