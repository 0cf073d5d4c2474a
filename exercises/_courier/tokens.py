"""The courier's console. Usage: python tokens.py issue | check TOKEN... | revoke TOKEN..."""

import os
import sys
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import quote


def ask(method: str, path: str) -> str:
    with closing(HTTPConnection("127.0.0.1", int(os.environ["COURIER_PORT"]))) as console:
        console.request(method, quote(path))
        return console.getresponse().read().decode()


match sys.argv[1:]:
    case ["issue"]:
        print(ask("POST", "/tokens"))
    case ["check" | "revoke" as action, *tokens] if tokens:
        for token in tokens:
            print(f"{token}: {ask('GET' if action == 'check' else 'DELETE', f'/tokens/{token}')}")
    case _:
        sys.exit(__doc__)
