"""Answer requests, one JSON line each, until the caller closes the pipe."""

import os
import signal
import sys
import traceback
from typing import Any

import msgspec

from archlab.errors import ArchlabError, Stopped
from archlab.sandbox.orders import AnyOrder
from archlab.sandbox.runner import limits
from archlab.sandbox.runner.operations import Operations
from archlab.sandbox.runner.warm_servers import warm_servers


def respond(operations: Operations, request: bytes) -> dict[str, Any]:
    try:
        return {"value": operations.perform(msgspec.json.decode(request, type=AnyOrder))}
    except msgspec.ValidationError as error:
        return {"error": "BadInput", "arguments": [f"A sandbox cannot take this: {error}"]}
    except Stopped as stop:
        return {"error": "Stopped", "arguments": [stop.cause, stop.detail, stop.timed_out]}
    except ArchlabError as error:
        return {"error": type(error).__name__, "arguments": [str(error)]}
    except Exception:
        return {"error": "Fault", "arguments": [f"The sandbox failed.\n{traceback.format_exc(limit=-3)}"]}


def main() -> None:
    # Only responses may reach the pipe, whatever a library prints.
    responses = os.fdopen(os.dup(1), "wb")
    silence = os.open(os.devnull, os.O_WRONLY)
    os.dup2(silence, 1)
    os.dup2(silence, 2)
    limits.apply()
    # A kernel, `nohup` or `&` leaves these ignored, which everything in a sandbox would inherit.
    for number in (signal.SIGINT, signal.SIGHUP, signal.SIGQUIT):
        signal.signal(number, signal.SIG_DFL)
    # We are first in a jail, where a signal without a handler cannot reach us.
    if not limits.IN_JAIL:
        signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
    operations = Operations()
    try:
        for request in sys.stdin.buffer:
            responses.write(msgspec.json.encode(respond(operations, request)) + b"\n")
            responses.flush()
    finally:
        operations.close()
        warm_servers.close()
    # Unloading the preloaded libraries would keep the caller waiting.
    os._exit(0)


main()
