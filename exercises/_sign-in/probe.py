"""Bare HTTP requests to the issuer and to the MCP server on PORT, which show what a client library would hide."""

import json
import os
from contextlib import closing
from http.client import HTTPConnection
from typing import Any

Json = dict[str, Any]

CURRENT, OLDER = "2026-07-28", "2025-11-25"


def fetch(port_variable: str, path: str, body: str | None = None, headers: Json | None = None) -> Json:
    """A GET, or a POST if there is a body. The status is 0 if no answer came."""
    with closing(HTTPConnection("127.0.0.1", int(os.environ[port_variable]))) as connection:
        try:
            connection.request("GET" if body is None else "POST", path, body, headers or {})
            response = connection.getresponse()
            received = {name.lower(): value for name, value in response.getheaders()}
            return {"status": response.status, "headers": received, "body": response.read().decode(errors="replace")}
        except Exception as error:
            return {"status": 0, "headers": {}, "body": repr(error)}


def mint(key: str = "key-1", forged: bool = False, **claims: Any) -> str:
    """A token that skips the sign-in: Ada's, for the server on PORT, unless `claims` say otherwise."""
    usual = {"sub": "ada@example.com", "aud": f"http://127.0.0.1:{os.environ['PORT']}/mcp", "client_id": "probe"}
    order = {"claims": usual | claims, "key": key, "forged": forged}
    return json.loads(fetch("ISSUER_PORT", "/mint", json.dumps(order))["body"])["token"]


def post(token: str | None, body: str, headers: Json | None = None) -> Json:
    usual = {"Content-Type": "application/json", "Accept": "application/json, text/event-stream"}
    bearer = {"Authorization": f"Bearer {token}"} if token else {}
    return fetch("PORT", "/mcp", body, usual | bearer | (headers or {}))


def send(token: str | None, method: str, params: Json, version: str = CURRENT) -> Json:
    """One MCP request. Returns its HTTP `status`, the `challenge`, whether it went `ok`, and the reply's `text`."""
    headers = {"MCP-Protocol-Version": version}
    if version == CURRENT:
        name = params.get("name") or params.get("uri")
        headers |= {"Mcp-Method": method} | ({"Mcp-Name": name} if name else {})
        prefix = "io.modelcontextprotocol"
        params = params | {"_meta": {f"{prefix}/protocolVersion": version, f"{prefix}/clientCapabilities": {}}}
    else:
        hello = {"protocolVersion": version, "capabilities": {}, "clientInfo": {"name": "probe", "version": "1"}}
        if session := post(token, _message("initialize", id=0, params=hello))["headers"].get("mcp-session-id"):
            headers["Mcp-Session-Id"] = session
        post(token, _message("notifications/initialized"), headers)
    return _summary(post(token, _message(method, id=1, params=params), headers))


def call(token: str | None, tool: str, version: str = CURRENT, **arguments: Any) -> Json:
    return send(token, "tools/call", {"name": tool, "arguments": arguments}, version)


def _message(method: str, **rest: Any) -> str:
    return json.dumps({"jsonrpc": "2.0", "method": method, **rest})


def _summary(response: Json) -> Json:
    events = [line.removeprefix("data:") for line in response["body"].splitlines() if line.startswith("data:")]
    text, ok = events[-1] if events else response["body"], False
    try:
        result = json.loads(text)["result"]
        blocks = [block["text"] for block in result.get("content", result.get("contents", [])) if "text" in block]
        text, ok = "\n".join(blocks) or json.dumps(result), not result.get("isError")
    except (ValueError, LookupError, TypeError, AttributeError):
        pass
    challenge = response["headers"].get("www-authenticate", "")
    return {"status": response["status"], "challenge": challenge, "ok": ok, "text": text}
