"""The explorer's widgets, pressed from Python."""

import os
import re
import signal

import ipywidgets as widgets
import pytest
from helpers import eventually, processes_in, server_with
from mcp_servers import MODERN, raw_server

from archlab.learner import Learner
from archlab.notebook.exercises import mine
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

@server.resource("note://{name}{?tone}")
def note(name: str, tone: str = "plain") -> str:
    return f"about {name}, {tone}"

@server.prompt()
def greet(who: str):
    return [{"role": "user", "content": f"Greet {who}."}, {"role": "assistant", "content": "Gladly."}]

server.run()
"""


def inside(widget, kind):
    children = [found for child in getattr(widget, "children", ()) for found in inside(child, kind)]
    return [widget] * isinstance(widget, kind) + children


def page(widget):
    return "".join(html.value for html in inside(widget, widgets.HTML)).replace("&#39;", "'").replace("&#34;", '"')


def tabs(explorer):
    return inside(explorer, widgets.Tab)[0].children


def fields(widget):
    found = inside(widget, widgets.Text | widgets.Textarea | widgets.Dropdown | widgets.SelectMultiple)
    return {field.description.removesuffix(" *") or "picker": field for field in found}


def buttons(widget):
    return {button.description: button for button in inside(widget, widgets.Button)}


def start(tab, **typed):
    for name, value in typed.items():
        field = fields(tab)[name]
        setattr(field, "label" if isinstance(field, widgets.Dropdown) else "value", value)
    inside(tab, widgets.Button)[0].click()


def outcome(tab):
    eventually(lambda: tab.children[-1].value)
    return page(tab)


def send(tab, **typed):
    start(tab, **typed)
    return outcome(tab)


@pytest.fixture
def opened():
    """Opens explorers, and stops them afterwards."""
    shown = []
    yield lambda *server, **options: shown.append(explore(*server, **options)) or shown[-1]
    for explorer in shown:
        buttons(explorer)["Stop"].click()


def test_every_tab(scratch):
    explorer = explore(files={"server.py": SERVER})
    tools, resources, prompts, messages, stderr = tabs(explorer)
    assert "takes JSON" in send(tools, text="7", count="2", size="l", tags="[oops")
    assert "['7', 2, 'l', ['a'], False]" in send(tools, tags='["a"]', loud="false")
    assert "valid integer" in send(tools, count="two")
    assert [field.description for field in inside(resources, widgets.Text)] == ["name *", "tone"]
    assert "about cats &amp; dogs, plain" in send(resources, name="cats & dogs")
    assert "note://a%20b?tone=dry" in send(resources, name="a b", tone="dry")
    fields(prompts)["who"].value = "Ada"
    # What the browser sends for Enter.
    fields(prompts)["who"]._handle_custom_msg({"event": "submit"}, [])
    shown = outcome(prompts)
    assert shown.index("<b>user") < shown.index("Greet Ada.") < shown.index("<b>assistant") < shown.index("Gladly.")
    eventually(lambda: "prompts/get" in page(messages) and "to the log" in page(stderr))
    assert "<img" not in page(explorer) and "<b>test" not in page(explorer)
    buttons(explorer)["Stop"].click()
    assert processes_in(scratch) == [] and list(scratch.iterdir()) == []


def test_a_server_that_does_not_start_says_why():
    assert "No module named" in page(explore(files={"server.py": "import absent"}))


def test_restart_runs_the_latest_answer_and_keeps_what_was_typed(opened):
    Learner().answer("first-tool", "server.py", server_with("return 'first ' + text"))
    explorer, edited = opened(files=mine("first-tool")), mine("first-tool")
    assert "first try" in send(tabs(explorer)[0], text="try")
    Learner().answer("first-tool", "server.py", server_with("return 'second ' + text"))
    buttons(explorer)["Restart"].click()
    assert "second try" in send(tabs(explorer)[0])
    edited["server.py"] = server_with("return 'edited'")
    assert "edited" in send(tabs(opened(files=edited))[0])


def test_a_running_call_shows_its_progress_and_can_be_cancelled_or_stopped(opened):
    explorer = opened(files={"server.py": MODERN})
    tools = tabs(explorer)[0]
    start(tools, picker="stall")
    eventually(lambda: "1 of 4 warming up" in page(tools))
    assert "Running" in page(tools) and buttons(tools)["Call"].disabled
    buttons(tools)["Cancel"].click()
    assert "Cancelled" in outcome(tools) and "Running" not in page(tools)
    start(tools)
    eventually(lambda: "warming up" in page(tools))
    buttons(explorer)["Stop"].click()
    assert "Stopped." in page(explorer)


def test_a_question_gets_a_form_and_an_argument_gets_suggestions(opened):
    tools, _, prompts, *_ = tabs(opened(files={"server.py": MODERN}))
    for press, expected in [("Accept", "accept, 3 seats"), ("Decline", "decline")]:
        start(tools, picker="book")
        eventually(lambda: "Accept" in buttons(tools))
        assert "How many?" in page(tools) and fields(tools)["seats"].value == "2"
        fields(tools)["seats"].value = "3"
        buttons(tools)[press].click()
        assert f"<pre>{expected}</pre>" in outcome(tools)
    fields(prompts)["city"].value = "P"
    eventually(lambda: fields(prompts)["city"].options == ("Paris", "Porto"))


def test_a_server_that_dies_while_idle_is_shown(opened):
    explorer = opened(files={"server.py": server_with("import os; return f'pid {os.getpid()}'")})
    os.kill(int(re.search(r"pid (\d+)", send(tools := tabs(explorer)[0]))[1]), signal.SIGKILL)
    eventually(lambda: "exited with code -9" in page(explorer))
    assert "Connected" not in page(explorer) and buttons(tools)["Call"].disabled
    buttons(explorer)["Restart"].click()
    assert "Connected" in page(explorer) and not buttons(tabs(explorer)[0])["Call"].disabled


def test_a_failed_list_and_the_fields_of_a_handwritten_schema(opened):
    properties = {
        "zip": {"type": ["string", "null"]},
        "size": {"type": "string", "oneOf": [{"const": "s", "title": "Small"}]},
        "sides": {"type": "array", "items": {"enum": ["rice", "beans"]}},
    }
    tool = {"name": "echo", "inputSchema": {"type": "object", "properties": properties}}
    replies = {"tools/list": {"tools": [tool]}, "prompts/list": "The shelf fell.", "tools/call": {"content": []}}
    tools, resources, prompts, *_ = tabs(opened(files={"server.py": raw_server(replies)}))
    assert "offers none" in page(resources)
    assert "prompts/list failed: The shelf fell." in page(prompts) and "offers none" not in page(prompts)
    assert 'echo(zip="10001", size="s", sides=["rice"])' in send(tools, zip="10001", size="Small", sides=['"rice"'])
