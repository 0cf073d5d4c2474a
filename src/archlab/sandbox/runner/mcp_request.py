"""One request to an MCP server, which runs while its caller waits, answers a question or cancels it."""

import asyncio
from typing import Any

import anyio
from mcp import Client, InputRequiredRoundsExceededError, MCPError
from mcp.types import ElicitRequestParams, ElicitResult, PromptReference, ResourceTemplateReference
from pydantic import BaseModel, ValidationError

from archlab.sandbox.orders import Json, Method


def as_json(model: BaseModel) -> Any:
    return model.model_dump(mode="json", by_alias=True, exclude_none=True)


class RunningRequest:
    def __init__(self) -> None:
        # Fields of an Exchange, and for a question the place for its answer.
        self._news: asyncio.Queue[tuple[Json, asyncio.Future[Json] | None]] = asyncio.Queue()
        self._awaited: asyncio.Future[Json] | None = None
        self._questions: list[asyncio.Future[Json]] = []
        self._scope: anyio.CancelScope | None = None

    async def perform(self, client: Client, method: Method, arguments: Json) -> None:
        with anyio.CancelScope() as self._scope:
            self._news.put_nowait((await _outcome(client, method, arguments), None))
        self._scope = None
        for question in self._questions:
            _settle(question, {"action": "cancel"})

    async def news(self, seconds: float) -> Json:
        with anyio.move_on_after(seconds):
            fields, self._awaited = await self._news.get()
            return fields
        return {"running": True}

    async def ask(self, params: ElicitRequestParams) -> ElicitResult:
        """An older server may ask at any time, but there is someone to answer only during a request."""
        if not self._scope:
            return ElicitResult(action="cancel")
        self._questions.append(question := asyncio.get_running_loop().create_future())
        self._news.put_nowait(({"running": True, "question": as_json(params)}, question))
        return ElicitResult.model_validate(await question)

    def answer(self, result: Json) -> None:
        _settle(self._awaited, result)

    async def cancel(self) -> None:
        """The SDK tells the server."""
        if self._scope:
            self._scope.cancel()
        while self._scope:
            await anyio.sleep(0.01)


def _settle(question: asyncio.Future[Json] | None, result: Json) -> None:
    # The server may have withdrawn it.
    if question and not question.done():
        question.set_result(result)


async def _outcome(client: Client, method: Method, arguments: Json) -> Json:
    try:
        if method == "list":
            return {"result": {"items": await _every_page(client, arguments["kind"])}}
        if method == "complete":
            kind = PromptReference if "name" in arguments["ref"] else ResourceTemplateReference
            arguments["ref"] = kind.model_validate(arguments["ref"])
        return {"result": as_json(await getattr(client, method)(**arguments))}
    except MCPError as error:
        return {"error": as_json(error.error)}
    except ValidationError as error:
        return {"error": {"code": 0, "message": f"Not valid MCP: {error}"}}
    except InputRequiredRoundsExceededError as error:
        return {"error": {"code": 0, "message": f"The server still wanted input after {error.max_rounds} rounds."}}


async def _every_page(client: Client, kind: str) -> list[Json]:
    items: list[Json] = []
    cursor, used = None, set()
    while True:
        page = await getattr(client, f"list_{kind}")(cursor=cursor)
        items += [as_json(item) for item in getattr(page, kind)]
        # An empty string is a cursor like any other.
        if (cursor := page.next_cursor) is None:
            return items
        if cursor in used:
            raise MCPError(0, f"The cursor {cursor!r} came twice, so the list has no end.")
        used.add(cursor)
