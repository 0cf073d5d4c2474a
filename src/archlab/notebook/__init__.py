"""What lessons import. A kernel that imports it gets these names, `%%answer`, `%%add` and `%%predict`.

Every kernel of this environment does so as it starts: see `workspace/env_config`.
"""

from IPython.core.getipython import get_ipython
from IPython.core.interactiveshell import InteractiveShell

from archlab.notebook.displays import chart, hand_in, table, wire
from archlab.notebook.exercises import check, hint, history, mine, shared, solution
from archlab.notebook.explorer import explore
from archlab.notebook.magics import register
from archlab.notebook.quizzes import quiz
from archlab.notebook.studying import drill, exam, plan, practical, progress
from archlab.sandbox import Sandbox, connect, run
from archlab.sandbox.context import costs
from archlab.sandbox.link import shared_pool
from archlab.views import prepare

__all__ = [
    "Sandbox",
    "chart",
    "check",
    "connect",
    "costs",
    "drill",
    "exam",
    "explore",
    "hand_in",
    "hint",
    "history",
    "mine",
    "plan",
    "practical",
    "progress",
    "quiz",
    "run",
    "shared",
    "solution",
    "table",
    "wire",
]


def load_ipython_extension(shell: InteractiveShell) -> None:
    """Importing has done it all."""


if _shell := get_ipython():
    register(_shell)
    # Without the name, `history("ID")` would quietly run IPython's own %history.
    _shell.push({name: globals()[name] for name in __all__ if name not in _shell.user_ns}, interactive=False)
    shared_pool.warm_up()
    prepare("parts.html", "report.html", "trace.html")
