import codecs
import difflib
import hashlib
from collections.abc import Iterable
from pathlib import Path

from archlab.documents import read_source
from archlab.errors import BadInput

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the course inside the package; a checkout has it at the top.
COURSE = _PACKAGE / "content" if (_PACKAGE / "content").is_dir() else _PACKAGE.parents[1]

STRAY = {"__pycache__", ".ipynb_checkpoints", ".DS_Store", "__MACOSX", "Thumbs.db", "desktop.ini"}


def is_stray(path: Path) -> bool:
    """Left by Python, an editor or a file manager."""
    return not STRAY.isdisjoint(path.parts) or path.name.startswith(("._", ".#")) or path.name.endswith(("~", ".swp"))


def files_under(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if not is_stray(path.relative_to(folder)) and path.is_file())


def read_tree(folder: Path) -> dict[str, str]:
    return {path.relative_to(folder).as_posix(): read_source(path) for path in files_under(folder)}


def digest(*texts: str | bytes) -> str:
    hasher = hashlib.sha256()
    for text in texts:
        hasher.update((text.encode(errors="replace") if isinstance(text, str) else text) + b"\0")
    return hasher.hexdigest()[:16]


def digest_of_files(paths: Iterable[Path]) -> str:
    """The same for a copy that was saved on Windows."""
    return digest(*(path.read_bytes().removeprefix(codecs.BOM_UTF8).replace(b"\r\n", b"\n") for path in paths))


def require_known(kind: str, name: str, known: Iterable[str], advice: str = "") -> None:
    names = list(known)
    if name not in names:
        close = difflib.get_close_matches(name, names, n=1)
        guess = f"Did you mean {close[0]}?" if close else "`archlab list` shows what there is. A pack's need `--pack`."
        raise BadInput(f"There is no {kind} called {name!r}. {advice or guess}")
