"""What the graders of lesson 25 share: a server's copies, and requests to them."""

import json

from archlab.grading import Stopped, expect
from archlab.sandbox import Reply, Sandbox, first_json_object, signature

START = 1_800_000_000
# With no input, a server that was left on stdio ends at once, and does not use up the deadline.
WITHOUT_INPUT = """import os, runpy, sys, traceback

os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
try:
    runpy.run_path(os.path.abspath("server.py"), run_name="__main__")
except Exception as error:
    traceback.print_exception(error.with_traceback(error.__traceback__.tb_next))
    sys.exit(1)
"""


def serve(box: Sandbox) -> int:
    box.write({"start_server.py": WITHOUT_INPUT})
    return box.serve("PORT", "python start_server.py")


class Replica:
    """One running copy of `server.py`."""

    def __init__(self, box: Sandbox) -> None:
        self.box = box
        try:
            self.port = serve(box)
        except Stopped as stop:
            if stop.timed_out:
                raise
            advice = (
                "If it crashed, its last lines are above. If not, see that it calls `run` with the transport for "
                "Streamable HTTP. The default is stdio, which listens on no port."
            )
            saw = f"It ended without listening.\n{stop.detail}"
            wanted = "a server that listens on the port in `PORT`"
            expect(False, tried="python server.py", saw=saw, wanted=wanted, advice=advice)

    def probe(self, function: str, *cases: tuple) -> list[dict]:
        """The response to each case, which holds the arguments of that function of probe.py."""
        code = f"import probe; [probe.{function}({self.port}, *case) for case in {cases!r}]"
        return self.box.python(code, tried="An HTTP request to the server").value

    def get(self, path: str) -> dict:
        return self.probe("send", (path,))[0]

    def calls(self, tool: str, *cases: dict) -> list[Reply]:
        responses = self.probe("call", *((tool, arguments) for arguments in cases))
        return [reply_in(response, signature(tool, case)) for case, response in zip(cases, responses, strict=True)]

    def call(self, tool: str, **arguments: object) -> Reply:
        return self.calls(tool, arguments)[0]


def reply_in(response: dict, asked: str) -> Reply:
    # In an event stream, the result comes last.
    message = first_json_object(("\n" + response["text"]).rpartition("\ndata:")[2])
    if isinstance(result := message.get("result"), dict):
        return Reply(asked, result)
    return Reply(asked, {}, {"message": f"HTTP {response['status']}: {response['text']}"})


def starts(box: Sandbox) -> bool:
    try:
        serve(box)
    except Stopped as stop:
        if stop.timed_out:
            raise
        return False
    return True


def set_clock(box: Sandbox, seconds: int) -> None:
    box.write({"clock.txt": str(START + seconds)})


def handle_in(reply: Reply, name: str) -> str:
    handle = reply.data.get(name)
    expect(
        reply.ok and isinstance(handle, str) and handle,
        saw=reply,
        wanted=f"an object whose `{name}` is a string",
        advice="The caller can only send back what it was given. Check the tool's name, and what it returns.",
    )
    return handle


def balance(box: Sandbox, replicas: list[Replica]) -> None:
    """Put the replicas behind the balancer, and register that with Claude Code as `shop`."""
    box.write({"replicas.txt": " ".join(str(replica.port) for replica in replicas)})
    port = box.serve("BALANCER_PORT", "python balancer.py")
    entry = {"type": "http", "url": f"http://127.0.0.1:{port}/mcp"}
    box.write({".mcp.json": json.dumps({"mcpServers": {"shop": entry}})})
