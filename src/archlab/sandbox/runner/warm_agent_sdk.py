"""Importing this loads the Agent SDK, and puts off the half of that time which almost nobody needs.

Its `jsonschema` imports a checker of IRIs that Jupyter installs, and that compiles a grammar for over a second.
"""

import importlib
import importlib.util
import sys
from types import ModuleType

CHECKER = "rfc3987_syntax"


def _is_valid_syntax(term: str, value: str) -> object:
    return importlib.import_module(CHECKER).is_valid_syntax(term, value)


if importlib.util.find_spec(CHECKER):
    sys.modules[CHECKER] = ModuleType(CHECKER)
    vars(sys.modules[CHECKER])["is_valid_syntax"] = _is_valid_syntax
    importlib.import_module("jsonschema")
    del sys.modules[CHECKER]
importlib.import_module("claude_agent_sdk")
