"""An exercise as a plain folder, for one's own editor or one's own Claude Code."""

import os
from pathlib import Path

from archlab.catalog.exercises import Exercise, Files
from archlab.documents import read_text
from archlab.errors import BadInput

TASK_FILE = "TASK.md"
# Left behind by editors and by running the project; never part of an answer.
LEFTOVER_FOLDERS = {".git", ".venv", "venv", "node_modules", "__pycache__", ".ipynb_checkpoints", "worktrees"}
HELPER_SUFFIXES = {".py", ".sh", ".md", ".json", ".txt", ".yaml", ".yml", ".toml", ".sql", ""}
# Answers are stored and handed in, so a key or a personal setting from a live trial must stay out.
NEVER_HELPERS = (".env", "settings.local.json", "CLAUDE.local.md", ".DS_Store", "._")
MAX_ENTRIES_WALKED = 2000


def export(task: Exercise, answer: Files, folder: Path) -> None:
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
    except OSError as error:
        raise BadInput(f"{error.filename} cannot be written: {error.strerror}.") from None


def read_answer(task: Exercise, folder: Path, file_limit: int) -> Files:
    """The answer's own files, and any helpers that the learner put beside them."""
    if not folder.is_dir():
        raise BadInput(f"{folder} is not a folder. `archlab export {task.id} {folder}` makes one.")
    answer = {name: read_text(folder / name, file_limit) for name in task.starter if (folder / name).exists()}
    if not answer:
        return answer
    walked = 0
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if name not in LEFTOVER_FOLDERS and not name.endswith("_cache")]
        if (walked := walked + len(folders) + len(names)) > MAX_ENTRIES_WALKED:
            raise BadInput(f"{folder} holds over {MAX_ENTRIES_WALKED} files. Give the exercise a folder of its own.")
        for path in (Path(parent) / name for name in names if not name.startswith(NEVER_HELPERS)):
            name = path.relative_to(folder).as_posix()
            if path.suffix in HELPER_SUFFIXES and name not in {*answer, *task.given, TASK_FILE} and path.is_file():
                answer[name] = read_text(path, file_limit)
    return answer
