import json
import time

import psutil


def bash(command):
    return {"call": "Bash", "input": {"command": command}}


def hook_settings(command, event="PreToolUse", **more):
    hooks = {event: [{"hooks": [{"type": "command", "command": command}]}]}
    return {".claude/settings.json": json.dumps({"hooks": hooks, **more})}


def server_with(body):
    """A server whose one tool, `act`, has this body."""
    return (
        "from mcp.server import MCPServer\nserver = MCPServer('test')\n"
        f"@server.tool()\ndef act(text: str = ''):\n    {body}\nserver.run()\n"
    )


def processes_in(folder):
    """Live processes whose working folder is, or was, inside this one."""
    found = psutil.process_iter(["cwd", "cmdline", "status"])
    return [p.info for p in found if (p.info["cwd"] or "").startswith(str(folder)) and p.info["status"] != "zombie"]


def eventually(condition, seconds=60):
    give_up = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < give_up, "it never happened"
        time.sleep(0.05)
