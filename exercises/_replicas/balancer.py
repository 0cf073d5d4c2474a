"""A toy load balancer on BALANCER_PORT. It takes the ports in replicas.txt in turn, and logs to traffic.jsonl."""

import json
import os
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from http.server import BaseHTTPRequestHandler
from itertools import count
from pathlib import Path
from socketserver import ThreadingTCPServer

# Tool calls take their own turns, so that a client's other requests cannot change where one lands.
call_turns, other_turns = count(), count()


class Relay(BaseHTTPRequestHandler):
    def relay(self) -> None:
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        method = json.loads(body).get("method") if body else self.command
        ports = Path("replicas.txt").read_text().split()
        turn = next(call_turns if method == "tools/call" else other_turns) % len(ports)
        with closing(HTTPConnection("127.0.0.1", int(ports[turn]))) as replica:
            replica.request(self.command, self.path, body, dict(self.headers))
            response = replica.getresponse()
            self.record(method, turn + 1, response.status)
            self.send_response_only(response.status)
            for name, value in response.getheaders():
                if name.lower() not in ("connection", "transfer-encoding"):
                    self.send_header(name, value)
            self.send_header("Connection", "close")
            self.end_headers()
            # An event stream is passed on as it comes, until either side hangs up.
            with suppress(OSError, HTTPException):
                while chunk := response.read1():
                    self.wfile.write(chunk)

    do_GET = do_POST = do_DELETE = relay

    def record(self, method: str, replica: int, status: int) -> None:
        version, session = (self.headers.get(name, "") for name in ("MCP-Protocol-Version", "Mcp-Session-Id"))
        entry = {"Request": method, "Version": version, "Session": session[:6], "Replica": replica, "Status": status}
        with Path("traffic.jsonl").open("a") as log:
            log.write(json.dumps(entry) + "\n")


ThreadingTCPServer.daemon_threads = True
ThreadingTCPServer.allow_reuse_address = True
ThreadingTCPServer(("127.0.0.1", int(os.environ["BALANCER_PORT"])), Relay).serve_forever()
