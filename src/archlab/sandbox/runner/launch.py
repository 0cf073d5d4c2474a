"""Running a Python file as `python FILE` would, in a forked or a fresh process."""

import atexit
import faulthandler
import gc
import os
import runpy
import signal
import sys
import threading
import time
import traceback
from pathlib import Path

STACK_SIGNAL = signal.SIGUSR1
HERE = Path(__file__).parent


def import_folder(script: Path, working_folder: Path) -> Path | None:
    """What goes first on the path. Our own scripts import from the project, except the MCP client."""
    if script.parent != HERE:
        return script.parent
    return None if script.name == "bridge.py" else working_folder


def forget_parent() -> None:
    import tempfile

    tempfile.tempdir = None
    time.tzset()
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # The old stream objects stay referenced by sys.__stdin__ and the like, so they close nothing.
    sys.stdin = os.fdopen(0, closefd=False)
    sys.stdout = os.fdopen(1, "w", closefd=False)
    sys.stderr = os.fdopen(2, "w", 1, errors="backslashreplace", closefd=False)


def run(arguments: list[str]) -> int:
    script = Path(arguments[0]).absolute()
    faulthandler.unregister(STACK_SIGNAL)
    faulthandler.register(STACK_SIGNAL, all_threads=True)
    sys.argv = arguments
    if folder := import_folder(script, Path.cwd()):
        sys.path.insert(0, str(folder))
    try:
        runpy.run_path(str(script), run_name="__main__")
    except SystemExit as exit_:
        if exit_.code is None or isinstance(exit_.code, int):
            return exit_.code or 0
        print(exit_.code, file=sys.stderr)
        return 1
    except BaseException:
        traceback.print_exc()
        return 1
    return 0


def finish() -> None:
    """The visible part of the interpreter's shutdown, which a forked process skips."""
    threading._shutdown()  # type: ignore[attr-defined]
    atexit._run_exitfuncs()
    gc.collect()
    sys.stdout.flush()
    sys.stderr.flush()


if __name__ == "__main__":
    sys.exit(run(sys.argv[1:]))
