"""A cell that runs only after the learner has said what they expect."""

import ast
import contextlib
import io
import os
import traceback
from typing import Any

import ipywidgets as widgets
from IPython.core.interactiveshell import InteractiveShell
from IPython.display import display

from archlab import views
from archlab.catalog.lessons import Prediction, predictions
from archlab.catalog.paths import digest, require_known
from archlab.errors import ArchlabError, Fault
from archlab.notebook.controls import Choices, button, panel, prose
from archlab.notebook.displays import notice


def predict(lesson: str, name: str, code: str, shell: InteractiveShell) -> Any:
    known = predictions(lesson)
    require_known("prediction", name, known)
    prediction = known[name]
    if os.environ.get("ARCHLAB_PROVE_PREDICTIONS"):
        return _prove(prediction, code, shell)
    choices = Choices(lambda: setattr(commit, "disabled", not choices.chosen))
    options = sorted(enumerate(prediction.options), key=lambda option: digest(option[1]))
    choices.show(dict(options))
    outcome = widgets.HTML()

    def reveal() -> None:
        commit.layout.display = "none"
        choices.lock()
        outcome.value = prose("*Running…*")
        ran, shown = _run_for_display(code, shell)
        as_predicted = prediction.options[choices.chosen[0]] == prediction.answer
        title = "✓ As you predicted" if as_predicted else "A surprise, then"
        explanation = f"**{prediction.answer}** {prediction.why}"
        verdict = views.fragment("notice", tone="good" if as_predicted else "warn", title=title, prose=explanation)
        outcome.value = f"{shown}<p></p>{verdict}" if ran else shown

    commit = button("Commit and run", reveal, primary=True)
    commit.disabled = True
    return panel(widgets.HTML(prose(f"**Predict.** {prediction.question}")), choices, commit, outcome)


def _evaluate(code: str, names: dict[str, Any]) -> Any:
    module = ast.parse(code)
    last = module.body.pop() if module.body and isinstance(module.body[-1], ast.Expr) else None
    exec(compile(module, "<prediction>", "exec"), names)
    return (
        eval(compile(ast.Expression(last.value), "<prediction>", "eval"), names) if isinstance(last, ast.Expr) else None
    )


def _run_for_display(code: str, shell: InteractiveShell) -> tuple[bool, str]:
    printed = io.StringIO()
    try:
        with contextlib.redirect_stdout(printed):
            value = _evaluate(code, shell.user_ns)
    except Exception as error:
        cause = str(error) if isinstance(error, ArchlabError) else "".join(traceback.format_exception_only(error))
        message = "The cell failed. Have the cells above it run? Then run this one again."
        return False, views.fragment("notice", tone="bad", message=message, output=cause)
    drawn = value._repr_html_() if hasattr(value, "_repr_html_") else ""
    text = printed.getvalue() + ("" if drawn or value is None else repr(value))
    return True, (views.fragment("notice", output=text) if text else "") + drawn


def _prove(prediction: Prediction, code: str, shell: InteractiveShell) -> None:
    """For the content tests and the reading edition: run at once, and hold the answer to what happened."""
    display(notice(prose=f"**Predict.** {prediction.question}\n\n" + "\n".join(f"- {o}" for o in prediction.options)))
    result = _evaluate(code, shell.user_ns)
    if not eval(prediction.proof, {**shell.user_ns, "result": result}):
        raise Fault(f"The prediction's proof is false: {prediction.proof}\n{result!r}")
    display(
        result,
        notice(tone="good", prose=f"**{prediction.answer}** {prediction.why}"),
        metadata={"reveal": True},
    )
