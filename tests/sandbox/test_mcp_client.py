"""What the MCP client asks of a server, and what it shows of the answers."""

import base64
import time
from html.parser import HTMLParser

import pytest
from helpers import eventually, server_with
from mcp_servers import MODERN, raw_server

from archlab.errors import BadInput, Stopped
from archlab.sandbox import Reply, connect

MARKUP = '"><script>alert(1)</script>'
DATA = base64.b64encode(b"bytes").decode()


def raw(replies, **options):
    return connect(files={"server.py": raw_server(replies)}, **options)


def tools(*names, **more):
    return {"tools": [{"name": name, "inputSchema": {"type": "object"}} for name in names], **more}


def elements(html):
    found, parser = [], HTMLParser()
    parser.handle_starttag = lambda tag, attributes: found.append((tag, dict(attributes)))
    parser.feed(html)
    return found


def test_every_kind_of_content_is_shown():
    content = [
        {"type": "image", "data": DATA, "mimeType": "image/png"},
        {"type": "audio", "data": DATA, "mimeType": "audio/wav"},
        {"type": "resource_link", "uri": "file:///a.txt", "name": "A", "description": "The first"},
        {"type": "resource", "resource": {"uri": "note://b", "mimeType": "text/plain", "blob": "aGVsbG8="}},
    ]
    with raw({"tools/call": {"content": content, "structuredContent": {"total": 42}}}) as server:
        reply = server.call("any")
    shown = reply._repr_html_().partition("As JSON")[0]
    sources = {tag: attributes["src"] for tag, attributes in elements(shown) if "src" in attributes}
    assert sources == {"img": f"data:image/png;base64,{DATA}", "audio": f"data:audio/wav;base64,{DATA}"}
    for words in ("file:///a.txt", "The first", "note://b", "hello", "total", "image/png · 5 bytes"):
        assert words in shown and words in repr(reply)


def test_what_a_server_says_stays_text():
    content = [
        {"type": "image", "data": DATA, "mimeType": f"image/png{MARKUP}"},
        {"type": "audio", "data": MARKUP, "mimeType": "audio/wav"},
        {"type": "image", "data": DATA, "mimeType": "text/html"},
        {"type": "resource_link", "uri": f"javascript:{MARKUP}", "name": MARKUP, "description": MARKUP},
    ]
    progress = [{"progress": MARKUP, "total": MARKUP, "message": MARKUP}]
    shown = Reply("x", {"content": content, "structuredContent": {MARKUP: MARKUP}}, progress=progress)._repr_html_()
    assert not {tag for tag, _ in elements(shown)} & {"script", "a", "img", "audio"}
    assert "not valid base64" in shown and "javascript:&#34;&gt;&lt;script" in shown


def test_paging_goes_past_an_empty_cursor_but_not_round_in_circles():
    with raw({"tools/list": tools("a", nextCursor=""), "tools/list@": tools("b")}) as server:
        assert [tool.name for tool in server.tools()] == ["a", "b"]
    endless = {"tools/list": tools("a", nextCursor="x"), "tools/list@x": tools("b", nextCursor="x")}
    with raw(endless) as server, pytest.raises(Stopped, match="'x' came twice"):
        server.tools()


def test_a_failed_list_is_not_an_empty_one():
    with raw({"tools/list": "The shelf fell.", "resources/list": {"resources": []}}) as server:
        with pytest.raises(Stopped, match="tools/list failed: The shelf fell"):
            server.tools()
        assert server.prompts() == server.templates() == server.complete("any", "thing") == []


def test_a_tools_arguments_can_have_any_name():
    names = dict.fromkeys(["self", "tool", "name", "seconds", "watch", "meta", "answer"], 1)
    with raw({"tools/call": {"content": []}}) as server:
        server.within(5).call("any", **names)
        assert server.messages[-2][1]["params"]["arguments"] == names


def test_a_missed_deadline_cancels_only_its_own_call():
    with connect(files={"server.py": MODERN}) as server:
        with pytest.raises(Stopped, match=r"During stall\(\): The server did not answer within") as missed:
            server.within(0.1).call("stall")
        assert missed.value.timed_out and server.ended is None
        eventually(lambda: server.catch_up() or "let go" in server.stderr)
        assert "most recent call first" not in server.stderr
        reply = server.call("stall", seconds=0)
        assert reply.text == "done" and [(p["progress"], p["message"]) for p in reply.progress] == [(1, "warming up")]
        with pytest.raises(BadInput, match="positive"):
            server.within(0)


def test_endless_progress_does_not_put_off_the_deadline():
    source = MODERN.replace("await anyio.sleep(seconds)", "while True: await ctx.report_progress(2, 4, 'x' * 99_999)")
    with connect(files={"server.py": source}) as server, pytest.raises(Stopped) as missed:
        server.within(0.25).call("stall")
    assert missed.value.timed_out


def test_a_dead_server_stays_dead():
    with connect(files={"server.py": server_with("import os; os._exit(3)")}) as server:
        for attempt in (lambda: server.within(5).call("act"), server.tools):
            with pytest.raises(Stopped, match="exited with code 3") as stop:
                attempt()
            assert stop.value is server.ended


def test_a_question_is_answered_only_where_there_is_someone_to_ask():
    answers, asked = [{"seats": 5}, "decline", "cancel", "yes", {}], []
    with connect(
        files={"server.py": MODERN}, answer=lambda question: asked.append(question) or answers.pop(0)
    ) as server:
        assert [server.call("book").text for _ in range(3)] == ["accept, 5 seats", "decline", "cancel"]
        assert asked[0]["message"] == "How many?" and "seats" in asked[0]["requestedSchema"]["properties"]
        with pytest.raises(BadInput, match="An answer is"):
            server.call("book")
        assert server.call("book").text == "accept, 2 seats"
    with connect(files={"server.py": MODERN}) as server:
        assert not server.call("book").ok


def test_an_older_server_can_ask_too_and_thinking_is_off_its_clock(monkeypatch):
    now, hours = time.monotonic, []
    monkeypatch.setattr(time, "monotonic", lambda: now() + 3600 * len(hours))
    question = {"message": "Name?", "requestedSchema": {"type": "object", "properties": {"name": {"type": "string"}}}}
    with raw({"tools/call": question}, answer=lambda _: hours.append(1) or {"name": "Ada"}) as server:
        assert server.call("any").data == {"action": "accept", "content": {"name": "Ada"}}


def test_agreeing_to_visit_a_url_sends_no_content():
    question = {"mode": "url", "message": "Sign in", "url": "https://example.invalid/", "elicitationId": "1"}
    with raw({"tools/call": question}, answer=lambda _: {}) as server:
        assert server.call("any").data == {"action": "accept"}


def test_completion():
    with connect(files={"server.py": MODERN}) as server:
        assert server.complete("visit", "city", "P") == ["Paris", "Porto"]
        assert server.complete("visit", "city", country="France") == ["Paris", "Lyon"]
        assert server.complete("city://{name}", "name", "L") == ["lyon"]
