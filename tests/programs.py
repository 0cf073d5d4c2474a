"""Programs that tests need and Python cannot declare. They are installed where that takes no password."""

import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest

from archlab.classroom.jail import has_a_jail


@cache
def chromium():
    if program := os.environ.get("ARCHLAB_CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser"):
        return program
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        return own if Path(own := playwright.chromium.executable_path).exists() else None


def apt(package):
    return ["sh", "-c", f"apt-get update -qq && apt-get install -y -qq {package}"]


# Name -> whether it is there, and the line that gets it.
NEEDS = {
    "Chromium": (chromium, "sudo apt install chromium, or: uv run playwright install --with-deps chromium"),
    "bubblewrap": (cache(has_a_jail), "sudo apt install bubblewrap, on Linux with user namespaces (docs/teaching.md)"),
    "root": (lambda: os.getuid() == 0, "run the tests as root, in a container"),
    "configurable-http-proxy": (
        lambda: shutil.which("configurable-http-proxy"),
        "npm install --global --prefix .venv configurable-http-proxy",
    ),
    "iproute2": (lambda: shutil.which("ip"), "sudo apt install iproute2"),
    "uv": (lambda: shutil.which("uv"), "pip install uv"),
}


def require(name):
    is_there, line = NEEDS[name]
    if not is_there():
        pytest.skip(f"needs {name}: {line}")


def install_what_is_missing():
    is_root = os.getuid() == 0
    as_root = [] if is_root else ["sudo", "--non-interactive"]
    if not shutil.which("bwrap") and shutil.which("apt-get"):
        _try("bubblewrap", *as_root, *apt("bubblewrap"))
    if is_root and not shutil.which("ip") and shutil.which("apt-get"):
        _try("iproute2", *apt("iproute2"))
    # Ubuntu's package is a snap, which cannot read the tests' temporary files.
    if not chromium() and Path("/etc/debian_version").exists() and not shutil.which("snap"):
        _try("Chromium", *as_root, *apt("chromium"))
    if not chromium():
        _try("Chromium", sys.executable, "-m", "playwright", "install", "chromium", *["--with-deps"] * is_root)
    if is_root and not shutil.which("configurable-http-proxy"):
        if not shutil.which("npm"):
            _try("npm", *apt("npm"))
        _try("the hub's proxy", "npm", "install", "--global", "--prefix", sys.prefix, "configurable-http-proxy")


def _try(name, *command):
    if shutil.which(command[0]):
        print(f"Trying to install {name}.", file=sys.stderr, flush=True)
        subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, check=False)
        chromium.cache_clear()
