"""A widget for trying any MCP server by hand."""

from collections.abc import Callable
from typing import Any, NamedTuple

import ipywidgets as widgets

from archlab import views
from archlab.errors import ArchlabError, Stopped
from archlab.notebook.controls import Panel, button, prose
from archlab.notebook.forms import Form
from archlab.sandbox import Reply, Server, connect

MAX_RUNNING = 3


class Offer(NamedTuple):
    """A tool, resource or prompt: how to show it, and what it asks for."""

    html: str
    parameters: dict[str, dict[str, Any]]
    required: list[str]
    send: Callable[[dict[str, Any]], Reply]


def tool_offers(server: Server) -> dict[str, Offer]:
    def offer(tool: Any) -> Offer:
        html = views.fragment("tool", it=tool, expanded=False)
        return Offer(html, tool.parameters, tool.required, lambda values: server.call(tool.name, **values))

    return {tool.name: offer(tool) for tool in server.tools()}


def resource_offers(server: Server) -> dict[str, Offer]:
    def offer(entry: dict[str, Any], uri: str) -> Offer:
        html = views.fragment("notice", tone="info", title=uri, message=entry.get("description", ""))
        if "uri" in entry:
            return Offer(html, {}, [], lambda _: server.read(uri))
        field = {"uri": {"type": "string", "description": f"{uri}, filled in"}}
        return Offer(html, field, ["uri"], lambda values: server.read(values.get("uri", uri)))

    entries = {entry.get("uri") or entry["uriTemplate"]: entry for entry in [*server.resources(), *server.templates()]}
    return {uri: offer(entry, uri) for uri, entry in entries.items()}


def prompt_offers(server: Server) -> dict[str, Offer]:
    def offer(prompt: dict[str, Any]) -> Offer:
        arguments = prompt.get("arguments", [])
        return Offer(
            views.fragment("notice", tone="info", title=prompt["name"], message=prompt.get("description", "")),
            {each["name"]: {"type": "string", "description": each.get("description", "")} for each in arguments},
            [each["name"] for each in arguments if each.get("required")],
            lambda values: server.prompt(prompt["name"], **values),
        )

    return {prompt["name"]: offer(prompt) for prompt in server.prompts()}


def offers_tab(offers: dict[str, Offer], verb: str, after_each: Callable[[], None]) -> widgets.Widget:
    if not offers:
        return widgets.HTML(prose("This server offers none."))
    picker = widgets.Dropdown(options=list(offers))
    about, holder, result = widgets.HTML(), widgets.VBox(), widgets.HTML()

    def pick(_: object = None) -> None:
        offer = offers[picker.value]
        about.value, result.value = offer.html, ""
        holder.children = [Form(offer.parameters, offer.required)]

    def send() -> None:
        try:
            result.value = views.fragment("reply", it=offers[picker.value].send(holder.children[0].values()))
        except ArchlabError as error:
            result.value = views.fragment("notice", tone="bad", output=str(error))
        after_each()

    picker.observe(pick, "value")
    pick()
    return widgets.VBox([picker, about, holder, button(verb, send, primary=True), result])


class Explorer:
    def __init__(self, start: Callable[[], Server]) -> None:
        self._start = start
        self._server: Server | None = None
        self._status, self._messages, self._stderr = widgets.HTML(), widgets.HTML(), widgets.HTML()
        self._tabs = widgets.Tab()
        controls = widgets.HBox([button("Restart", self.restart), button("Stop", self.stop)])
        self.widget = Panel(controls, self._status.add_class("al-while-live"), self._tabs)
        self.widget.keep_still(prose("The explorer has stopped. Run this cell to start it again."))
        self.restart()

    def restart(self) -> None:
        self.stop()
        try:
            server = self._server = self._start()
            kinds = {
                "Call": tool_offers(server),
                "Read": resource_offers(server),
                "Render": prompt_offers(server),
            }
        except Stopped as stop:
            self.stop()
            self._status.value = views.fragment("notice", tone="bad", title=stop.cause, output=stop.detail)
            return
        tabs = [offers_tab(offers, verb, self._refresh_logs) for verb, offers in kinds.items()]
        self._tabs.children = [*tabs, self._messages, self._stderr]
        self._tabs.titles = ["Tools", "Resources", "Prompts", "Messages", "Stderr"]
        self._tabs.selected_index = next((tab for tab, offers in enumerate(kinds.values()) if offers), 0)
        self._tabs.layout.display = None
        connected = f"Connected to `{server.info['name']}`, protocol {server.info['protocolVersion']}."
        self._status.value = views.framed(views.with_code(connected))
        self._refresh_logs()

    def stop(self) -> None:
        if self._server:
            self._server.close()
        self._server, self._status.value, self._tabs.layout.display = None, prose("Stopped."), "none"

    def _refresh_logs(self) -> None:
        if server := self._server:
            self._messages.value = views.fragment("messages", messages=server.messages)
            self._stderr.value = views.fragment("notice", output=server.stderr[-20_000:] or "Nothing so far.")


_running: list[Explorer] = []


def explore(server: str | list[str] = "server.py", **options: Any) -> widgets.Widget:
    """Try a server by hand. Takes what `connect` takes: a file among `files`, a command, or a URL."""
    _running.append(Explorer(lambda: connect(server, **options)))
    # Running a cell again and again must not pile up servers. An older explorer can be restarted.
    if len(_running) > MAX_RUNNING:
        _running.pop(0).stop()
    return _running[-1].widget
