"""Keeping Claude Code's own prompt text, which is Anthropic's, out of pages that may be passed around."""

import html
import re
from functools import cache

from archlab.sandbox import delegate, run, strings_in

WITHHELD = "[Claude Code's own text]"
SHORTEST_SENTENCE = 40
SENT_TEXT = re.compile(r'<pre class="box" data-sent>.*?</pre>', re.DOTALL)
# To the end of a sentence or a line, and never across a tag.
SENTENCE = re.compile(r"(?:[^<>\n.]|\.(?![\s<]|$))+")
# When a tool fails before its schema was loaded, Claude Code adds instructions to the result.
FAILING_SERVER = {
    ".mcp.json": '{"mcpServers": {"any": {"command": "python", "args": ["any.py"]}}}',
    "any.py": "from mcp.server import MCPServer\ns = MCPServer('any')\ns.tool('fail')(lambda: 1 / 0)\ns.run()",
}


@cache
def own_text() -> str:
    """What Claude Code sends when a project adds nothing: to the model, to its subagents and to compact."""
    spawns = [delegate(name, "-") for name in ("general-purpose", "Explore", "Plan")]
    trace = run(
        files={"CLAUDE.md": "-", **FAILING_SERVER},
        prompt=["-", "/compact", "-"],
        allow=["Agent", "Grep", "Glob", "mcp__any"],
        model=[*spawns, {"call": "mcp__any__fail"}],
        then=[{"args": ["--permission-mode", "plan"]}],
    )
    return "\n".join({text for request in trace.requests for text in strings_in(request.body)})


def withhold(output: str) -> str:
    def checked(sentence: re.Match[str]) -> str:
        # Its start is enough, because an output may have been cut short.
        start = html.unescape(sentence[0]).strip()[:SHORTEST_SENTENCE]
        return f" {WITHHELD}" if len(start) == SHORTEST_SENTENCE and start in own_text() else sentence[0]

    output = SENTENCE.sub(checked, SENT_TEXT.sub("<pre>The text is shown only in the live notebook.</pre>", output))
    return re.sub(rf"(?:\s*{re.escape(WITHHELD)}\.?){{2,}}", f" {WITHHELD}", output)
