"""The cell magics."""

import contextlib
from typing import Any

from IPython.core.interactiveshell import InteractiveShell
from IPython.core.magic import no_var_expand

from archlab.catalog.answer_cells import answer_source, arguments_of, split_magic
from archlab.errors import BadInput
from archlab.notebook.displays import Shown, notice
from archlab.notebook.kernel import catalog, learner
from archlab.notebook.predictions import predict


def register(shell: InteractiveShell) -> None:
    @no_var_expand
    def answer(line: str, cell: str) -> Shown:
        """%%answer EXERCISE PATH [--reset]: this cell is one file of an answer."""
        match arguments_of(line):
            case [exercise_id, path]:
                return notice(message=f"Saved `{path}`, {learner().answer(exercise_id, path, cell)}.")
            case [exercise_id, path, "--reset"]:
                starter = catalog().task(exercise_id).starter.get(path)
                # What is past the limits cannot be kept, and must not stop the reset.
                with contextlib.suppress(BadInput):
                    learner().answer(exercise_id, path, cell)
                learner().answer(exercise_id, path, starter)
                shell.set_next_input("" if starter is None else answer_source(exercise_id, path, starter), replace=True)
                done = f"`{path}` is no longer part of your answer" if starter is None else "The starter is back"
                message = f'{done}. Your old text is below, and stays in `history("{exercise_id}")`.'
                return notice(message=message, files={path: cell})
        raise BadInput("An answer cell starts with: %%answer EXERCISE PATH")

    @no_var_expand
    def add(line: str, cell: str) -> None:
        """%%add NAME PATH: put this cell, as a file, into the dictionary called NAME."""
        if len(words := arguments_of(line)) != 2 or not isinstance(shell.user_ns.setdefault(words[0], {}), dict):
            raise BadInput("This cell starts with `%%add NAME PATH`, where NAME is a dictionary of files.")
        shell.user_ns[words[0]][words[1]] = cell

    @no_var_expand
    def predict_magic(line: str, cell: str) -> Any:
        """%%predict LESSON NAME: run this cell once the learner has committed to a prediction."""
        if len(words := arguments_of(line)) != 2:
            raise BadInput("A prediction cell starts with: %%predict LESSON NAME")
        return predict(words[0], words[1], cell, shell.user_ns)

    for name, function in {"answer": answer, "add": add, "predict": predict_magic}.items():
        shell.register_magic_function(function, "cell", name)
    shell.input_transformers_cleanup.insert(0, _keep_files_verbatim)


def _keep_files_verbatim(lines: list[str]) -> list[str]:
    """IPython strips prompts and indentation from cells, and a file has to arrive as it was typed."""
    if cell := split_magic("".join(lines)):
        return [f"get_ipython().run_cell_magic({cell.magic!r}, {cell.line!r}, {cell.body!r})\n"]
    return lines
