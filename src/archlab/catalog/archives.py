"""A pack as a zip: how a trainer sends one, and how one reaches a grading worker."""

import io
import zipfile
import zlib
from pathlib import Path, PurePosixPath

from archlab.catalog.manifest import MANIFEST_FILE
from archlab.catalog.pack import FOLDERS, files_of
from archlab.catalog.paths import digest, is_stray
from archlab.errors import BadInput
from archlab.storage import replacing

MAX_BYTES = 50_000_000
MAX_FILES = 5000


def zipped(root: Path) -> bytes:
    """The same content gives the same bytes."""
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for path in files_of(root):
            name = zipfile.ZipInfo(path.relative_to(root).as_posix())
            archive.writestr(name, path.read_bytes(), zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def unpack(content: bytes, store: Path, name: object) -> Path:
    """Into a folder of `store` that is named after the content, and so is never changed afterwards."""
    if not (root := store / digest(content)).exists():
        try:
            with zipfile.ZipFile(io.BytesIO(content)) as archive, replacing(root) as draft:
                for path, member in _members(archive, name).items():
                    (draft / path).parent.mkdir(parents=True, exist_ok=True)
                    (draft / path).write_bytes(archive.read(member))
        except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, OSError) as error:
            if not root.exists():
                raise BadInput(f"{name} is neither a folder nor a zip that can be unpacked: {error}.") from None
    return root


def _members(archive: zipfile.ZipFile, name: object) -> dict[PurePosixPath, zipfile.ZipInfo]:
    """People zip the pack's folder, or what is in it."""
    files = {PurePosixPath(member.filename.replace("\\", "/")): member for member in archive.infolist()}
    files = {path: member for path, member in files.items() if not member.is_dir() and not is_stray(Path(path))}
    tops = [path.parent for path in files if path.name == MANIFEST_FILE and len(path.parts) <= 2]
    if len(tops) != 1:
        raise BadInput(f"{name} must hold one pack, with its {MANIFEST_FILE} at the top or one folder down.")
    inside = {path.relative_to(tops[0]): member for path, member in files.items() if path.is_relative_to(tops[0])}
    members = {path: member for path, member in inside.items() if path.parts[0] in (MANIFEST_FILE, *FOLDERS)}
    if escaping := [path for path in files if path.is_absolute() or ".." in path.parts]:
        raise BadInput(f"{name} holds {escaping[0]}, which leads out of the pack.")
    if len(members) > MAX_FILES or sum(member.file_size for member in members.values()) > MAX_BYTES:
        raise BadInput(f"{name} is over the limits of {MAX_FILES:,} files and {MAX_BYTES:,} bytes, unpacked.")
    return members
