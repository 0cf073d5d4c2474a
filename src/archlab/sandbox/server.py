"""A connection to an MCP server in a sandbox. Results keep the protocol's own field names."""

import json
import re
from typing import TYPE_CHECKING, Any, Self

import msgspec
from msgspec import Struct

from archlab.errors import Stopped
from archlab.sandbox.orders import AskServer, Connect, Exchange, Json, Method
from archlab.sandbox.records import Drawn, content_text, signature
from archlab.sandbox.tracebacks import own_lines

if TYPE_CHECKING:
    from archlab.sandbox.box import Sandbox

START_SECONDS = 15
ANSWER_SECONDS = 8
# The SDK logs each anticipated failure, which the reply already shows.
SDK_CHATTER = re.compile(r"^.{0,20}INFO {5}(?:Tool|Resource|Prompt) .*\n", re.MULTILINE)


class Tool(Drawn, Struct, rename="camel"):
    name: str
    description: str = ""
    input_schema: Json = {}
    output_schema: Json | None = None
    annotations: Json = {}

    __repr__ = Drawn.__repr__

    @property
    def required(self) -> list[str]:
        return list(self.input_schema.get("required", []))

    @property
    def parameters(self) -> dict[str, Json]:
        """Each parameter's schema, with `$ref` followed and the null of an optional one dropped."""
        properties = self.input_schema.get("properties", {})
        return {name: self._flatten(schema) for name, schema in properties.items()}

    def _flatten(self, schema: Any, depth: int = 5) -> Json:
        if not isinstance(schema, dict) or not depth:
            return {}
        choices = [choice for choice in schema.get("anyOf", []) if choice != {"type": "null"}]
        if len(choices) == 1:
            inner = choices[0]
        elif "$ref" in schema:
            inner = self.input_schema.get("$defs", {}).get(schema["$ref"].rpartition("/")[2])
        else:
            return schema
        return self._flatten(inner, depth - 1) | {k: v for k, v in schema.items() if k not in ("anyOf", "$ref")}


class Reply(Drawn, Struct):
    """The answer to a tool call, a resource read or a prompt request."""

    asked: str
    result: Json
    protocol_error: Json | None = None
    stderr: str = ""
    project: str = ""

    __repr__ = Drawn.__repr__

    @property
    def outcome(self) -> str:
        return "a protocol error" if self.protocol_error else "a tool error" if self.is_error else "a successful result"

    @property
    def logged(self) -> str:
        """What the server wrote to stderr meanwhile, cut down to the project's own lines."""
        return own_lines(SDK_CHATTER.sub("", self.stderr), self.project)

    @property
    def is_error(self) -> bool:
        """Whether this is a tool result marked `isError`. A protocol error is not one."""
        return bool(self.result.get("isError"))

    @property
    def ok(self) -> bool:
        return not self.is_error and self.protocol_error is None

    @property
    def text(self) -> str:
        if self.protocol_error:
            return str(self.protocol_error.get("message", ""))
        messages = [message["content"] for message in self.result.get("messages", [])]
        return content_text(self.result.get("content") or self.result.get("contents") or messages)

    @property
    def structured(self) -> Any:
        return self.result.get("structuredContent")

    @property
    def data(self) -> Json:
        """The first JSON object in the text, or an empty one."""
        return first_json_object(self.text)


def first_json_object(text: str) -> Json:
    # The SDK puts "Error executing tool ..." in front of a ToolError's message.
    try:
        found: Json = json.JSONDecoder().raw_decode(text, text.index("{"))[0]
    except (ValueError, RecursionError):
        return {}
    return found


class Server:
    def __init__(self, box: "Sandbox", target: str | list[str], headers: Json, patience: float) -> None:
        self.sandbox = box
        self.messages: list[tuple[str, Any]] = []
        self.stderr = ""
        self._patience = patience
        self._stopped: Stopped | None = None
        self._tools: list[Tool] | None = None
        self._id = box._ask(Connect(target, headers))
        self.info = self._request("start", START_SECONDS).result

    def tools(self) -> list[Tool]:
        if self._tools is None:
            self._tools = msgspec.convert(self._list("tools"), list[Tool])
        return list(self._tools)

    def tool(self, name: str) -> Tool | None:
        return next((tool for tool in self.tools() if tool.name == name), None)

    def resources(self) -> list[Json]:
        return self._list("resources")

    def templates(self) -> list[Json]:
        return self._list("resource_templates")

    def prompts(self) -> list[Json]:
        return self._list("prompts")

    def call(self, tool: str, /, **arguments: Any) -> Reply:
        return self._reply(signature(tool, arguments), "call_tool", name=tool, arguments=arguments)

    def read(self, uri: str) -> Reply:
        return self._reply(f"read {uri}", "read_resource", uri=uri)

    def prompt(self, name: str, /, **arguments: str) -> Reply:
        return self._reply(f"prompt {signature(name, arguments)}", "get_prompt", name=name, arguments=arguments)

    def close(self) -> None:
        """End the server, and the sandbox that it runs in."""
        self.sandbox.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"<MCP server {self.info['name']!r}, protocol {self.info['protocolVersion']}>"

    def _list(self, kind: str) -> list[Json]:
        return list(self._request("list", ANSWER_SECONDS, kind=kind).result.get("items", []))

    def _reply(self, asked: str, method: Method, /, **arguments: Any) -> Reply:
        # Any request may change which tools a server offers.
        self._tools = None
        exchange = self._request(method, ANSWER_SECONDS, asked, **arguments)
        return Reply(asked, exchange.result, exchange.error, exchange.stderr, self.sandbox.project)

    def _request(self, method: Method, seconds: float, asked: str = "", /, **arguments: Any) -> Exchange:
        if self._stopped:
            raise self._stopped
        exchange = self.sandbox._ask(AskServer(self._id, method, arguments, seconds * self._patience))
        self.messages += exchange.messages
        self.stderr += exchange.stderr
        if exchange.stopped:
            cause, detail, timed_out = exchange.stopped
            self._stopped = Stopped(f"During {asked}: {cause}" if asked else cause, detail, timed_out)
            raise self._stopped
        return exchange
