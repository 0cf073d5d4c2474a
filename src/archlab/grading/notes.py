"""Likely causes of a failure, seen in an answer's text. They explain; they never change a score."""

import ast
import json
import warnings
from collections.abc import Iterator


def likely_causes(answer: dict[str, str]) -> Iterator[str]:
    for path, text in answer.items():
        text = text.removeprefix("\ufeff")
        if not text.strip():
            yield f"`{path}` is empty."
        elif text.startswith("#!") and "\r" in text.partition("\n")[0] and not path.endswith(".py"):
            yield f"`{path}` has Windows line endings (CRLF), which a shell reads as part of each command."
        elif path.endswith(".json"):
            yield from _json_problems(path, text)
        elif path.endswith(".py"):
            yield from _python_problems(path, text)


def _json_problems(path: str, text: str) -> Iterator[str]:
    try:
        json.loads(text)
    except json.JSONDecodeError as error:
        yield f"`{path}` is not valid JSON. Line {error.lineno}, column {error.colno}: {error.msg}."
    except (RecursionError, ValueError):
        yield f"`{path}` is not JSON that can be read."


def _python_problems(path: str, text: str) -> Iterator[str]:
    try:
        with warnings.catch_warnings(action="ignore"):
            module = ast.parse(text)
    except SyntaxError as error:
        yield f"`{path}` has a syntax error on line {error.lineno}: {error.msg}."
    except (RecursionError, MemoryError, ValueError):
        yield f"`{path}` is not Python that can be read."
    else:
        for node in ast.walk(module):
            if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id == "input":
                yield f"`{path}` calls `input()` on line {node.lineno}. Nobody types here: stdin carries the protocol."
                break
