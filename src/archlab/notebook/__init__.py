"""What lessons import. Importing it in a kernel also adds `%%answer`, `%%add` and `%%predict`."""

from IPython.core.getipython import get_ipython

from archlab.catalog.exercises import shared
from archlab.notebook.displays import chart, hand_in, progress, table, wire
from archlab.notebook.exams import exam
from archlab.notebook.exercises import check, hint, history, mine, solution
from archlab.notebook.explorer import explore
from archlab.notebook.magics import register
from archlab.notebook.quizzes import quiz
from archlab.notebook.studying import drill, plan, practical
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

if _shell := get_ipython():
    register(_shell)
    shared_pool.warm_up()
    prepare("parts.html", "report.html", "trace.html")
