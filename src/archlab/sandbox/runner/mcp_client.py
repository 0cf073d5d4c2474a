"""The MCP SDK's client, taking requests as JSON lines and recording every message on the wire.

It runs in a process of its own, so giving up on a server is an exit and closing is a kill.
"""

import contextlib
import json
import math
import os
import sys
import time
from collections.abc import AsyncIterator
from pathlib import Path
from typing import Any, NoReturn

import anyio
import httpx2
import msgspec
from mcp import Client, MCPError
from mcp.client.streamable_http import streamable_http_client
from mcp.shared.message import SessionMessage
from mcp.types import jsonrpc_message_adapter
from pydantic import BaseModel, ValidationError

from archlab.errors import Stopped
from archlab.sandbox.orders import AskServer, Method
from archlab.sandbox.runner import limits
from archlab.sandbox.runner.children import Child
from archlab.sandbox.runner.folder import read_file
from archlab.sandbox.tracebacks import unpadded

MAX_STRAY_LINES = 1000
MAX_STDERR_SHOWN = 20_000
FLOOD = "The server flooded its output. Look for a print or a log call inside a loop."


def as_json(model: BaseModel) -> Any:
    return model.model_dump(mode="json", by_alias=True, exclude_none=True)


class Connection:
    def __init__(self) -> None:
        self.server: Child | None = None
        self.messages: list[tuple[str, Any]] = []
        self.stderr_read = 0
        self.seconds = self.deadline = math.inf

    async def run(self, url: str | None, headers: dict[str, str]) -> None:
        await self._next_request()
        async with anyio.create_task_group() as tasks:
            tasks.start_soon(self._watch)
            transport = self._recorded(self._http(url, headers) if url else self._stdio())
            # Checking results against their schema would cost a slow import and hide what was sent.
            async with Client(transport, validate_tool_results=False, cache=None) as client:
                name = client.server_info.name if client.server_info else ""
                info = {
                    "name": name,
                    "protocolVersion": client.protocol_version,
                    "instructions": client.instructions,
                }
                self._respond(result=info)
                while True:
                    request = await self._next_request()
                    try:
                        self._respond(result=await _perform(client, request.method, request.arguments))
                    except MCPError as error:
                        self._respond(error={"code": error.code, "message": error.message})
                    except ValidationError as error:
                        self._respond(error={"code": 0, "message": f"Not valid MCP: {error}"})

    async def _next_request(self) -> AskServer:
        request = msgspec.json.decode(await anyio.to_thread.run_sync(sys.stdin.readline), type=AskServer)
        self.seconds = request.seconds
        self.deadline = time.monotonic() + self.seconds
        return request

    def _respond(self, **outcome: Any) -> None:
        stderr = (read_file(self.server.log, self.stderr_read) or "") if self.server else ""
        self.stderr_read = self.server.log_size if self.server else 0
        response = {**outcome, "messages": self.messages, "stderr": unpadded(stderr)[:MAX_STDERR_SHOWN]}
        sys.stdout.buffer.write(json.dumps(response, ensure_ascii=False).encode(errors="replace") + b"\n")
        sys.stdout.flush()
        self.messages, self.deadline = [], math.inf

    def give_up(self, cause: str, detail: str = "", timed_out: bool = False) -> NoReturn:
        if self.server:
            self.server.kill()
        # Between requests, this waits in the pipe as the response to the next one.
        self.messages = self.messages[:20]
        self._respond(stopped=[cause, detail, timed_out])
        os._exit(0)

    async def _watch(self) -> None:
        while time.monotonic() < self.deadline:
            await anyio.sleep(0.1)
            if self.server and self.server.log_size > limits.OUTPUT_BYTES:
                self.give_up(FLOOD)
        place = self.server.whereabouts() if self.server else ""
        self.give_up(f"The server did not answer within {self.seconds:g} seconds.", place, timed_out=True)

    @contextlib.asynccontextmanager
    async def _http(self, url: str, headers: dict[str, str]) -> AsyncIterator[Any]:
        async def note_refusal(response: httpx2.Response) -> None:
            if response.status_code in (401, 403):
                self.give_up(f"The server refused the connection with HTTP {response.status_code}.")

        hooks = {"response": [note_refusal]}
        async with (
            httpx2.AsyncClient(headers=headers, timeout=None, event_hooks=hooks) as http,
            streamable_http_client(url, http_client=http) as streams,
        ):
            yield streams

    @contextlib.asynccontextmanager
    async def _stdio(self) -> AsyncIterator[Any]:
        server = self.server
        assert server
        deliver, incoming = anyio.create_memory_object_stream[Any](math.inf)
        outgoing, to_send = anyio.create_memory_object_stream[SessionMessage](math.inf)

        async def write() -> None:
            async for sent in to_send:
                line = sent.message.model_dump_json(by_alias=True, exclude_unset=True).encode()
                await anyio.to_thread.run_sync(server.send, line)

        async def read() -> None:
            strays = 0
            async for line in self._lines(server):
                try:
                    deliver.send_nowait(SessionMessage(jsonrpc_message_adapter.validate_json(line, by_name=False)))
                except ValidationError:
                    self.messages.append(("stray", line[:300].decode(errors="replace")))
                    if (strays := strays + 1) > MAX_STRAY_LINES:
                        self.give_up(FLOOD)

        async with anyio.create_task_group() as tasks:
            tasks.start_soon(write)
            tasks.start_soon(read)
            yield incoming, outgoing
            tasks.cancel_scope.cancel()

    async def _lines(self, server: Child) -> AsyncIterator[bytes]:
        pending = bytearray()
        while True:
            await anyio.wait_readable(server.output)
            if not (chunk := server.output.read(1 << 16)):
                break
            pending += chunk
            if len(pending) > limits.OUTPUT_BYTES:
                self.give_up(FLOOD)
            if b"\n" in chunk:
                *lines, pending = pending.split(b"\n")
                for line in lines:
                    yield bytes(line)
        while not server.has_exited():
            await anyio.sleep(0.002)
        hint = "" if server.exit_code else "A server keeps running only if its file ends by calling run()."
        self.give_up(f"The server exited with code {server.exit_code}.", server.last_words() or hint)

    @contextlib.asynccontextmanager
    async def _recorded(self, transport: Any) -> AsyncIterator[Any]:
        async def relay(direction: str, source: Any, sink: Any) -> None:
            async for item in source:
                if isinstance(item, SessionMessage):
                    self.messages.append((direction, as_json(item.message)))
                await sink.send(item)

        deliver, incoming = anyio.create_memory_object_stream[Any]()
        outgoing, to_send = anyio.create_memory_object_stream[Any]()
        async with transport as (read, write), anyio.create_task_group() as tasks:
            tasks.start_soon(relay, "received", read, deliver)
            tasks.start_soon(relay, "sent", to_send, write)
            yield incoming, outgoing
            tasks.cancel_scope.cancel()


async def _perform(client: Client, method: Method, arguments: dict[str, Any]) -> Any:
    if method != "list":
        return as_json(await getattr(client, method)(**arguments))
    kind, items, cursor = arguments["kind"], [], None
    while True:
        page = await getattr(client, f"list_{kind}")(cursor=cursor)
        items += [as_json(item) for item in getattr(page, kind)]
        if not (cursor := page.next_cursor):
            return {"items": items}


def serve(target: str | list[str], headers: dict[str, str], log: str) -> None:
    connection = Connection()
    try:
        if isinstance(target, list):
            # Wide, or the SDK's log handler wraps tracebacks in the middle of their paths.
            connection.server = Child(target, Path.cwd(), {**os.environ, "COLUMNS": "250"}, Path(log))
        anyio.run(connection.run, target if isinstance(target, str) else None, headers)
    except Stopped as stop:
        connection.give_up(stop.cause)
    except Exception as error:
        while isinstance(error, ExceptionGroup):
            error = error.exceptions[0]
        connection.give_up("The connection to the server failed.", f"{type(error).__name__}: {error}")
