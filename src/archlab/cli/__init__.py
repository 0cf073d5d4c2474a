"""The `archlab` command. Each subcommand imports what it needs only when it runs."""

import argparse
import gc
import json
import sys
from collections.abc import Sequence

from archlab.cli import learning, sandboxing, studying, teaching
from archlab.errors import ArchlabError

NATIVE_WINDOWS = "Architect Lab needs Linux or macOS. On Windows, run `wsl --install`, then install it inside WSL."


def parser() -> argparse.ArgumentParser:
    top = argparse.ArgumentParser(
        prog="archlab",
        description="Hands-on lessons on MCP and Claude Code. New here? Run `archlab start`.",
        epilog="Exit codes: 0 done or passed, 1 the work fails, 2 bad usage or input, 3 our or the machine's fault.",
    )
    commands = top.add_subparsers(metavar="COMMAND", required=True)
    for group in (learning, sandboxing, studying, teaching):
        group.add_commands(commands)
    return top


def execute(arguments: Sequence[str] | None = None) -> int:
    options = parser().parse_args(arguments)
    try:
        if sys.platform == "win32":
            raise ArchlabError(NATIVE_WINDOWS)
        return int(options.action(options) or 0)
    except ArchlabError as error:
        print(error, file=sys.stderr)
        if getattr(options, "json", False):
            print(json.dumps({"error": str(error)}))
        return error.exit_code
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        return 0
    except Exception:
        import traceback

        print(f"{traceback.format_exc()}This is a fault in Architect Lab, not in your work.", file=sys.stderr)
        return 3


def main() -> None:
    # jsonschema loads this optional grammar for a format that no notebook uses, at over a second a start.
    sys.modules["rfc3987_syntax"] = None  # type: ignore[assignment]
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(encoding="utf-8", errors="replace")  # type: ignore[union-attr]
    exit_code = execute()
    # Nothing is worth collecting on the way out, and the collection shows in a quick command.
    gc.freeze()
    sys.exit(exit_code)
