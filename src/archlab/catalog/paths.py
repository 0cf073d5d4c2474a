import difflib
import hashlib
from collections.abc import Iterable
from pathlib import Path

from archlab.errors import BadInput

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the content inside the package; a checkout has it at the top.
CONTENT = _PACKAGE / "content" if (_PACKAGE / "content").is_dir() else _PACKAGE.parents[1]

NOTEBOOKS = CONTENT / "notebooks"
EXERCISES = CONTENT / "exercises"
SOLUTIONS = CONTENT / "solutions"
GRADERS = CONTENT / "graders"
QUESTIONS = CONTENT / "questions"
FOLDERS = [NOTEBOOKS, EXERCISES, SOLUTIONS, GRADERS, QUESTIONS]

STRAY = {"__pycache__", ".ipynb_checkpoints", ".DS_Store"}


def files_under(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if STRAY.isdisjoint(path.parts) and path.is_file())


def read_tree(folder: Path) -> dict[str, str]:
    return {path.relative_to(folder).as_posix(): path.read_text(encoding="utf-8") for path in files_under(folder)}


def digest(*texts: str | bytes) -> str:
    hasher = hashlib.sha256()
    for text in texts:
        hasher.update((text.encode(errors="replace") if isinstance(text, str) else text) + b"\0")
    return hasher.hexdigest()[:16]


def course_version() -> str:
    """Changes whenever any content, or the code that builds notebooks from it, does."""
    paths = (path for folder in [*FOLDERS, _PACKAGE / "catalog"] for path in files_under(folder))
    return digest(*(path.read_bytes().replace(b"\r\n", b"\n") for path in paths))


def require_known(kind: str, name: str, known: Iterable[str]) -> None:
    names = list(known)
    if name not in names:
        close = difflib.get_close_matches(name, names, n=1)
        advice = f"Did you mean {close[0]}?" if close else "`archlab list` shows what there is."
        raise BadInput(f"There is no {kind} called {name!r}. {advice}")
