"""Whether a fork would run a file as a new Python would. Any doubt is a no."""

import ast
import os
import re
import stat
import sys
from collections.abc import Iterable
from pathlib import Path

from archlab.sandbox.environment import python_variables
from archlab.sandbox.runner.folder import COMMUNITY_SERVERS, MAX_TEXT_BYTES

# Importing any of these loads all that the template has.
SDK_IMPORTS = ("mcp", *(name.replace("-", "_") for name in COMMUNITY_SERVERS))
# Read once, by the C library, by Python, or while a library is imported.
EARLY_VARIABLE = re.compile(
    r"LD_|LC_|LANG(UAGE)?$|LOCPATH|MALLOC_|GLIBC_|GCONV_|OPENSSL|_*PYTHON|__PYVENV|(DEFER_)?PYDANTIC|OTEL_|ANTHROPIC_LOG"
)
USUAL_VARIABLES = python_variables()
INHERITED_STATUS = re.compile(r"^(?:Umask|[UG]id|Groups|Sig(?:Blk|Ign)|Cap|NoNewPrivs|Seccomp|Cpus_allowed).*", re.M)
# A fork has another parent, group and command line, and an id that its caller does not know.
ASKS_WHO_IT_IS = re.compile(r"getp?pid|getpg|getsid|killpg|psutil|/proc\b")
# By name, because the runner may not list its own.
PLACES = ["root", *(f"ns/{kind}" for kind in ("cgroup", "ipc", "mnt", "net", "pid", "time", "user", "uts"))]
IMPORTABLE = ("", ".py", ".pyc", ".so")


def has_usual_variables(env: dict[str, str]) -> bool:
    """Whether those that a fork would get too late are the ones that its parent started with."""
    return {name: value for name, value in env.items() if EARLY_VARIABLE.match(name)} == USUAL_VARIABLES


def circumstances(pid: int) -> list[object]:
    """What a process inherits and a fork is not given. Claude Code's OS sandbox, for one, shows here."""
    process = Path("/proc", str(pid))
    return [
        INHERITED_STATUS.findall((process / "status").read_text()),
        [limit for limit in (process / "limits").read_text().splitlines() if "open files" not in limit],
        [(process / link).readlink() for link in PLACES if (process / link).is_symlink()],
        os.getpriority(os.PRIO_PROCESS, pid),
    ]


def has_only_pipes(pid: int) -> bool:
    """Python treats files and terminals differently. The fourth is the stand-in's line to us."""
    modes = {link.name: link.stat().st_mode for link in Path(f"/proc/{pid}/fd").iterdir()}
    return modes.keys() == set("0123") and all(stat.S_ISFIFO(mode) or stat.S_ISSOCK(mode) for mode in modes.values())


def starts_with_the_sdk(script: Path) -> bool:
    """Whether it imports the SDK before it does anything that could change the import."""
    if not script.is_file() or script.stat().st_size > MAX_TEXT_BYTES:
        return False
    try:
        statements = ast.parse(source := script.read_bytes().decode()).body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return False
    for statement in statements:
        match statement:
            case ast.Expr(ast.Constant()):
                continue
            case ast.Import([ast.alias(name)]) | ast.ImportFrom(str(name), _, 0):
                if name.partition(".")[0] in SDK_IMPORTS:
                    return not ASKS_WHO_IT_IS.search(source)
                if _is_harmless(name):
                    continue
            case ast.Import(aliases) if all(_is_harmless(alias.name) for alias in aliases):
                continue
        break
    return False


def _is_harmless(module: str) -> bool:
    return module.partition(".")[0] in {*sys.stdlib_module_names, "anyio", "pydantic"}


def has_namesake(folder: Path, modules: Iterable[str]) -> bool:
    """Whether importing one of these, a standard module or a plugin could find something in the folder."""
    entries = list(folder.iterdir())
    names = {entry.name.partition(".")[0] for entry in entries if entry.suffix in IMPORTABLE}
    is_distribution = any(entry.suffix in (".dist-info", ".egg-info") for entry in entries)
    return is_distribution or not names.isdisjoint([*modules, *sys.stdlib_module_names])
