"""What lesson 26 says about Claude Code and the SDK, beyond what its cells show."""

import json
import sys

import pytest
from helpers import COURSE

from archlab.sandbox import Sandbox

WIKI = """import os
from mcp.server import MCPServer
from mcp.server.auth.middleware.auth_context import get_access_token
from mcp.server.auth.settings import AuthSettings
from mcp.server.mcpserver.exceptions import ToolError
from starlette.responses import PlainTextResponse
from introspection import ISSUER, AskTheIssuer

PORT = int(os.environ["PORT"])
auth = AuthSettings(
    issuer_url=ISSUER,
    resource_server_url=f"http://127.0.0.1:{PORT}/mcp",
    required_scopes=["pages:read"],
    scopes_supported=["pages:read", "pages:write"],
    validate_token_resource=True,
)
server = MCPServer("wiki", token_verifier=AskTheIssuer(), auth=auth, log_level="ERROR")

@server.tool(structured_output=False)
@server.prompt()
def whoami() -> str:
    return get_access_token().subject

@server.tool()
def empty_bin() -> str:
    raise ToolError('insufficient_scope: scope="pages:delete"')

@server.custom_route("/export", methods=["GET"])
async def export(request):
    return PlainTextResponse("every page")

server.run("streamable-http", port=PORT)
"""


@pytest.fixture
def box():
    with Sandbox(COURSE.shared("sign-in") | COURSE.shared("introspection") | {"wiki.py": WIKI}) as box:
        box.serve("ISSUER_PORT", "python issuer.py")
        box.serve("PORT", "python wiki.py")
        yield box


def add_wiki(box, **options):
    entry = {"type": "http", "url": "http://127.0.0.1:${PORT}/mcp", **options}
    box.write({}, home={".claude.json": json.dumps({"mcpServers": {"wiki": entry}})})


def sign_in(box):
    done = box.shell("python login.py wiki bo@example.com")
    assert done.exit_code == 0, done.output


def use(box, tool):
    return box.claude(allow=["mcp__wiki"], model=[{"call": f"mcp__wiki__{tool}"}])


def probe(box, code):
    return box.python(f"from probe import *\n{code}").value


def asked(box, path, field):
    return [entry[field] for entry in map(json.loads, box.read("issuer.log").splitlines()) if entry["path"] == path]


def stored_token(box):
    [stored] = json.loads(box.read("~/.claude/.credentials.json"))["mcpOAuth"].values()
    return stored["accessToken"]


@pytest.mark.skipif(sys.platform != "linux", reason="Where the token is kept is only known for Linux.")
def test_a_token_is_refreshed_kept_from_the_model_and_revoked_at_logout(box):
    add_wiki(box)
    sign_in(box)
    first = stored_token(box)
    before_and_after = f"""before = call({first!r}, "whoami")["status"]
fetch("ISSUER_PORT", "/revoke", "token={first}")
[before, call({first!r}, "whoami")["status"]]"""
    assert probe(box, before_and_after) == [200, 401]

    trace = use(box, "whoami")
    second = stored_token(box)
    assert trace.calls[0].result == "bo@example.com" and second != first
    assert asked(box, "/token", "grant_type") == ["authorization_code", "refresh_token"]
    assert trace.model_saw("bo@example.com") and not trace.model_saw(first) and not trace.model_saw(second)

    box.shell("claude mcp logout wiki")
    assert probe(box, f"call({second!r}, 'whoami')['status']") == 401


def test_every_advertised_scope_is_asked_for_and_a_tool_error_adds_none(box):
    add_wiki(box)
    sign_in(box)
    assert "insufficient_scope" in use(box, "empty_bin").calls[0].result
    sign_in(box)
    assert asked(box, "/authorize", "scope") == ["pages:read pages:write"] * 2


def test_an_advertised_scope_is_not_required(box):
    metadata = probe(box, "json.loads(fetch('PORT', '/.well-known/oauth-protected-resource/mcp')['body'])")
    assert metadata["scopes_supported"] == ["pages:read", "pages:write"]
    assert probe(box, "[call(mint(scope=s), 'whoami')['status'] for s in ('pages:read', 'pages:write')]") == [200, 403]


def test_scopes_in_the_entry_can_leave_out_a_required_one(box):
    add_wiki(box, oauth={"scopes": "pages:write"})
    sign_in(box)
    assert asked(box, "/authorize", "scope") == ["pages:write"]
    assert not box.claude().connected("wiki")


def test_login_needs_a_terminal(box):
    add_wiki(box)
    done = box.shell("BROWSER=true claude mcp login wiki")
    assert done.exit_code and "terminal" in done.output


def test_a_prompt_knows_its_caller_and_a_custom_route_is_public(box):
    prompt = "send(mint(sub='dee@example.com', scope='pages:read'), 'prompts/get', {'name': 'whoami'})"
    assert "dee@example.com" in probe(box, prompt)["text"]
    assert probe(box, "[fetch('PORT', '/export')['body'], call(None, 'whoami')['status']]") == ["every page", 401]


def test_a_code_is_useless_without_the_secret_behind_its_hash(box):
    code = """import base64, hashlib
from urllib.parse import parse_qs, urlencode, urlsplit
client = json.loads(fetch("ISSUER_PORT", "/register", json.dumps({"redirect_uris": ["/back"]}))["body"])
usual = {"client_id": client["client_id"], "redirect_uri": "/back", "resource": "wiki"}
hashed = base64.urlsafe_b64encode(hashlib.sha256(b"right").digest()).decode().rstrip("=")
def redeem(secret):
    sent = fetch("ISSUER_PORT", "/authorize?" + urlencode(usual | {"code_challenge": hashed, "person": "bo"}))
    [code] = parse_qs(urlsplit(sent["headers"]["location"]).query)["code"]
    form = usual | {"grant_type": "authorization_code", "code": code, "code_verifier": secret}
    return fetch("ISSUER_PORT", "/token", urlencode(form))["status"]
[redeem("right"), redeem("wrong")]"""
    assert probe(box, code) == [200, 400]


def test_leaving_out_the_audience_setting_gives_a_warning():
    code = """from mcp.server.auth.settings import AuthSettings
bool(AuthSettings(issuer_url="http://127.0.0.1", resource_server_url="http://127.0.0.1/mcp"))"""
    with Sandbox() as box:
        done = box.python(code)
    assert done.value and "`AuthSettings.validate_token_resource` is not set" in done.stderr
