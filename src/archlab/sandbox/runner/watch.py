"""Following a child's output under a deadline, while serving the endpoint and minding the caller."""

import select
import sys
import time
from collections.abc import Iterator

from archlab.errors import Stopped
from archlab.sandbox.runner.children import Child
from archlab.sandbox.runner.endpoint import Endpoint
from archlab.sandbox.runner.limits import IN_JAIL, OUTPUT_BYTES, jail_is_overfull
from archlab.sandbox.runner.warm_servers import warm_servers

WEIGHING_SECONDS = 0.25


class TooSlow(Exception):
    pass


class TooLoud(Exception):
    pass


def output_lines(child: Child, endpoint: Endpoint, seconds: float) -> Iterator[bytes]:
    """Yield lines, with their endings, until the child exits. Its background children are not waited for."""
    deadline = time.monotonic() + seconds
    next_weighing = time.monotonic() + WEIGHING_SECONDS
    pending, total = bytearray(), 0
    calls = [warm_servers.listener.fileno()] if warm_servers.listener else []
    sources = [sys.stdin.fileno(), endpoint.fileno(), *calls, child.output.fileno()]
    while True:
        exited = child.has_exited()
        output_is_open = child.output.fileno() in sources
        ready, _, _ = select.select(sources, [], [], 0 if exited else 0.05 if output_is_open else 0.0005)
        if sys.stdin.fileno() in ready:
            # The caller says nothing while it waits, so this is its end of the pipe closing.
            sys.exit(0)
        if endpoint.fileno() in ready:
            endpoint.handle_request()
        if calls and calls[0] in ready:
            warm_servers.answer(child.pid)
        if child.output.fileno() in ready:
            chunk = child.output.read(1 << 16)
            if not chunk:
                sources.pop()
            pending += chunk
            total += len(chunk)
            if b"\n" in chunk:
                *lines, pending = pending.split(b"\n")
                yield from (bytes(line) + b"\n" for line in lines)
        elif exited:
            yield from [bytes(pending)] if pending else []
            return
        if total + child.log_size > OUTPUT_BYTES:
            raise TooLoud
        if time.monotonic() > deadline:
            raise TooSlow
        if IN_JAIL and time.monotonic() > next_weighing:
            next_weighing = time.monotonic() + WEIGHING_SECONDS
            if jail_is_overfull():
                raise Stopped("Its processes together used more memory than grading allows.")
