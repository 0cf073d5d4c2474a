"""An exercise as a plain folder, for one's own editor or one's own Claude Code."""

import os
from pathlib import Path, PurePosixPath

from archlab.catalog.exercises import Exercise, Files
from archlab.documents import read_text
from archlab.errors import BadInput
from archlab.workspace.location import ORIGIN_FILE, point_to

TASK_FILE = "TASK.md"
# Left behind by editors and by running the project; never part of an answer.
LEFTOVER_FOLDERS = {".archlab", ".venv", "venv", "node_modules", "__pycache__", ".ipynb_checkpoints", "worktrees"}
HELPER_SUFFIXES = {".py", ".sh", ".md", ".json", ".txt", ".yaml", ".yml", ".toml", ".sql", ""}
# A key or a personal setting from a live trial must not decide a grade.
PERSONAL = (".env", "settings.local.json", "CLAUDE.local.md")
SCRIPTS = ("*.py", "*.sh", "*/*.py", "*/*.sh")
LITTER = (".DS_Store", "._", ORIGIN_FILE)


def export(task: Exercise, answer: Files, folder: Path, workspace: Path) -> None:
    """Writes nothing if that would replace a file with different content."""
    instructions = f"# {task.title}\n\n{task.task}\n\nCheck it with `archlab check {task.id} .`\n"
    files = {folder / name: text.encode() for name, text in {**answer, **task.given, TASK_FILE: instructions}.items()}
    try:
        for path, content in files.items():
            if path.exists() and path.read_bytes() != content:
                raise BadInput(f"{path} exists with other content, so nothing was written. Export to a new folder.")
        for path, content in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
            if content.startswith(b"#!"):
                path.chmod(0o755)
        point_to(workspace, folder / ORIGIN_FILE)
    except OSError as error:
        raise BadInput(f"{error.filename or folder} cannot be written: {error.strerror}.") from None


def read_answer(task: Exercise, folder: Path) -> tuple[Files, list[str]]:
    """The answer's own files with any helpers beside them, and a remark on each helper that was left out."""
    from archlab.grading.scorer import MAX_FILE_BYTES, MAX_FILES
    from archlab.sandbox.project_copy import unignored

    if not folder.is_dir():
        raise BadInput(f"{folder} is not a folder. `archlab export {task.id} {folder}` makes one.")
    root = folder.resolve()
    own = [name for name in task.starter if (folder / name).exists()]
    if outside := [name for name in own if not (folder / name).resolve().is_relative_to(root)]:
        raise BadInput(f"{folder / outside[0]} is a link that leads out of the folder. Put the file itself there.")
    answer = {name: read_text(folder / name, MAX_FILE_BYTES) for name in own}
    if not answer:
        return answer, []
    taken = {*task.starter, *task.given, TASK_FILE}
    listed = unignored(root, [file for parent in root.parents if os.path.isfile(file := parent / ".gitignore")])  # noqa: PTH113
    helpers = sorted(name for name in listed if name not in taken and _may_help(PurePosixPath(name)))
    if len(answer) + len(helpers) > MAX_FILES:
        raise BadInput(f"{folder} holds over {MAX_FILES} files. Give the exercise a folder of its own.")
    personal = [name for name in helpers if PurePosixPath(name).name.startswith(PERSONAL)]
    left_out = [f"Left out: {folder / name} is personal, and is never part of a folder's answer." for name in personal]
    scripts = [path.relative_to(root) for pattern in SCRIPTS for path in root.glob(pattern)]
    ignored = [path for path in scripts if _may_help(PurePosixPath(path)) and path.as_posix() not in {*taken, *listed}]
    left_out += [f"Left out: git ignores {folder / path}." for path in sorted(ignored)[:5]]
    helpers = [name for name in helpers if name not in personal]
    readable = {root / name for name in [*own, *helpers]}
    for name in (name for name in helpers if os.path.lexists(root / name)):
        try:
            if Path(os.path.realpath(root / name)) not in readable:
                raise BadInput(f"{folder / name} is a link to something that is not part of the answer.")
            answer[name] = read_text(folder / name, MAX_FILE_BYTES)
        except BadInput as error:
            left_out.append(f"Left out: {error}")
    return answer, left_out


def _may_help(path: PurePosixPath) -> bool:
    is_leftover = any(part in LEFTOVER_FOLDERS or part.endswith("_cache") for part in path.parent.parts)
    return path.suffix in HELPER_SUFFIXES and not path.name.startswith(LITTER) and not is_leftover
