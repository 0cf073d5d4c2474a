"""The bubblewrap command that submitted code runs in. It sees the system's programs and this Python, read-only."""

import os
import re
import secrets
import shutil
import site
import subprocess
import sys
from functools import cache
from pathlib import Path

import archlab
from archlab.catalog import course
from archlab.errors import Fault
from archlab.sandbox import Sandbox
from archlab.sandbox.link import Pool

SYSTEM = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64"]
SETTINGS = ["alternatives", "claude-code", "group", "hosts", "ld.so.cache", "localtime", "nsswitch.conf", "passwd"]
# The certificates are for HTTP libraries, which load them even to talk to loopback.
SETTINGS += ["ssl/certs", "ssl/openssl.cnf", "pki/tls/certs", "pki/ca-trust"]
SCRATCH_BYTES = 512 * 1024**2
# The first with --size, without which a submission could fill the memory through /tmp.
OLDEST_BUBBLEWRAP = "0.7.0"

HOW_TO_GET_IT = """\
Submitted code is graded only inside a jail, and there is none here: {cause}
  On Linux or WSL 2, install bubblewrap: `sudo apt install bubblewrap` or `sudo dnf install bubblewrap`.
  On Ubuntu 24.04 or in a container, it also needs user namespaces: see "Isolation" in docs/teaching.md.
  On a Mac, grade in a container (docs/containers.md), or get self-reported scores from `archlab class report`.
  If you trust every submission as you would your own code, pass --no-isolation."""


def jail_command(private: list[str]) -> list[str]:
    """`private` folders are hidden even if they lie inside something that the jail needs."""
    program = shutil.which("bwrap") if sys.platform == "linux" else None
    if not program:
        raise Fault(HOW_TO_GET_IT.format(cause="bubblewrap is not installed."))
    if _numbers(version := _version(program)) < _numbers(OLDEST_BUBBLEWRAP):
        cause = f"it takes bubblewrap {OLDEST_BUBBLEWRAP} or later, and {program} says {version!r}."
        raise Fault(HOW_TO_GET_IT.format(cause=cause))
    command = [program, "--die-with-parent", "--new-session", "--as-pid-1", "--cap-drop", "ALL"]
    if os.getuid() == 0:
        # The runner uses these two to become a user that exists nowhere else, and loses them in doing so.
        command += ["--unshare-ipc", "--unshare-pid", "--unshare-net", "--unshare-uts"]
        command += ["--cap-add", "CAP_SETUID", "--cap-add", "CAP_SETGID"]
    else:
        command += ["--unshare-all"]
    command += ["--setenv", "ARCHLAB_JAIL_USER", str(60_600 + secrets.randbelow(4000)), "--unsetenv", "ARCHLAB_TMPDIR"]
    command += ["--proc", "/proc", "--dev", "/dev"]
    for scratch in ("/tmp", "/dev/shm"):
        command += ["--perms", "1777", "--size", str(SCRATCH_BYTES), "--tmpfs", scratch]
    return [
        *command,
        *_mounts([*map(Path, private), *course().course.folders, Path.home()]),
        "--remount-ro",
        "/dev",
        "--remount-ro",
        "/",
    ]


def _mounts(private: list[Path]) -> list[str]:
    python = [Path(prefix, part) for prefix in (sys.base_prefix, sys.prefix) for part in ("bin", "lib", "lib64")]
    python += [Path(sys.prefix, "pyvenv.cfg"), Path(archlab.__file__).parent, *map(Path, site.getsitepackages())]
    python += [Path(site.getusersitepackages())] if site.ENABLE_USER_SITE else []
    needed = {
        path for path in [*map(Path, SYSTEM), *(Path("/etc", name) for name in SETTINGS), *python] if path.exists()
    }
    mounts = {path: ["--ro-bind", str(path), str(path)] for path in needed}
    for folder in (folder.resolve() for folder in private if folder.is_dir()):
        # Under each name that it has in the jail: lib64 is often another name for lib.
        for path in needed:
            if folder != path.resolve() and folder.is_relative_to(path.resolve()):
                hidden = path / folder.relative_to(path.resolve())
                mounts[hidden] = ["--tmpfs", str(hidden)]
    arguments: list[str] = []
    for path in sorted(mounts):
        enclosing = next((mounts[parent][0] for parent in path.parents if parent in mounts), None)
        if enclosing != "--ro-bind":
            arguments += [word for parent in reversed(path.parents[:-1]) for word in ("--dir", str(parent))]
        if enclosing != "--ro-bind" or mounts[path][0] == "--tmpfs":
            arguments += mounts[path]
    # A virtual environment's python is a chain of links, which may pass through folders that we do not show.
    hop, real = Path(sys.executable), Path(sys.executable).resolve()
    while hop.is_symlink():
        hop = Path(os.path.normpath(hop.parent / hop.readlink()))
        if not any(parent in mounts for parent in hop.parents):
            return [*arguments, "--symlink", str(Path(sys.base_prefix, "bin", real.name)), str(hop)]
    return arguments


@cache
def _version(program: str) -> str:
    return subprocess.run([program, "--version"], capture_output=True, text=True, check=False).stdout.strip()


def _numbers(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", version)]


def require_a_jail(private: list[str]) -> None:
    pool = Pool(jail_command(private))
    try:
        Sandbox(pool=pool).close()
    except Fault as fault:
        raise Fault(HOW_TO_GET_IT.format(cause=fault)) from None
    finally:
        pool.close()


def has_a_jail() -> bool:
    try:
        require_a_jail([])
    except Fault:
        return False
    return True
