"""Run the real `claude mcp login` with nobody at the keyboard. Usage: python login.py SERVER PERSON"""

import contextlib
import os
import pty
import re
import subprocess
import sys
from pathlib import Path

ESCAPE_CODES = re.compile(r"\x1b\[[0-9;?<>]*[A-Za-z]|\x1b\].*?(?:\x07|\x1b\\)|\r")

server, person = sys.argv[1:]
env = os.environ | {"BROWSER": str(Path(__file__).resolve().with_name("browser.py")), "SIGN_IN_AS": person}
# The command gives up unless it has a terminal.
screen, terminal = pty.openpty()
login = subprocess.Popen(["claude", "mcp", "login", server], stdin=terminal, stdout=terminal, stderr=terminal, env=env)
os.close(terminal)
shown = b""
# Linux ends a closed terminal's output with an error, and macOS with an empty read.
with contextlib.suppress(OSError):
    while chunk := os.read(screen, 4096):
        shown += chunk
print(ESCAPE_CODES.sub("", shown.decode(errors="replace")).strip())
sys.exit(login.wait())
