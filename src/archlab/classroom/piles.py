"""The files in a pile of submissions: a folder, a zip, or single files. Nothing is unpacked to disk."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple

from archlab.errors import BadInput
from archlab.workspace.notebook_files import MAX_NOTEBOOK_BYTES

MAX_FILES = 20_000


class PileFile(NamedTuple):
    # Relative to the pile, with a zip counting as a folder.
    path: PurePosixPath
    content: bytes = b""
    problem: str = ""


def files_in(source: Path) -> Iterator[PileFile]:
    if not source.exists():
        raise BadInput(f"{source} does not exist.")
    paths = sorted(source.rglob("*")) if source.is_dir() else [source.resolve()]
    if len(paths) > MAX_FILES:
        raise BadInput(f"{source} holds more than {MAX_FILES:,} files. Put the submissions in a folder of their own.")
    for path in paths:
        name = PurePosixPath(path.relative_to(source) if source.is_dir() else path.name)
        if path.is_symlink():
            yield PileFile(name, problem="is a link, which was not followed")
        elif path.is_file() and not _is_litter(name):
            try:
                with path.open("rb") as file:
                    if name.suffix.lower() == ".zip":
                        yield from _zipped(file, name, nested=source.is_dir())
                    else:
                        yield _read(file, name)
            except OSError as error:
                yield PileFile(name, problem=f"cannot be read: {error.strerror}")


def _is_litter(name: PurePosixPath) -> bool:
    return name.name in ("Thumbs.db", "desktop.ini") or any(p.startswith((".", "__MACOSX")) for p in name.parts)


def _read(file: IO[bytes], name: PurePosixPath) -> PileFile:
    if name.suffix.lower() not in (".ipynb", ".json", ".txt", ".zip"):
        return PileFile(name, problem="is neither a hand-in file nor a notebook")
    content = file.read(MAX_NOTEBOOK_BYTES + 1)
    if len(content) > MAX_NOTEBOOK_BYTES:
        return PileFile(name, problem=f"is larger than {MAX_NOTEBOOK_BYTES:,} bytes")
    return PileFile(name, content)


def _zipped(file: IO[bytes], name: PurePosixPath, nested: bool) -> Iterator[PileFile]:
    """A zip inside the pile is usually one person's work, so its name stays in the path."""
    unreadable = (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError)
    try:
        archive = zipfile.ZipFile(file)
    except unreadable as error:
        yield PileFile(name, problem=f"is not a readable zip: {error}")
        return
    if len(archive.infolist()) > MAX_FILES:
        yield PileFile(name, problem=f"holds more than {MAX_FILES:,} files")
        return
    for member in archive.infolist():
        parts = [part for part in member.filename.replace("\\", "/").split("/") if part not in ("", ".", "..")]
        inner = PurePosixPath(name.with_suffix("") if nested else "", *parts)
        if member.is_dir() or _is_litter(inner):
            continue
        try:
            with archive.open(member) as content:
                found = _read(content, inner)
        except unreadable as error:
            found = PileFile(inner, problem=f"cannot be unzipped: {error}")
        if inner.suffix.lower() == ".zip" and not nested and not found.problem:
            yield from _zipped(io.BytesIO(found.content), inner, nested=True)
        else:
            yield found
