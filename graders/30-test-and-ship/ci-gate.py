import re
from typing import NamedTuple

from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture, rewrite
from archlab.sandbox import Command, Sandbox, first_json_object

SETTINGS = {"EVAL_MODEL": "made-up-model", "EVAL_BUDGET": "3.75"}
KEYS = {"a key": "", "an empty key": "ANTHROPIC_API_KEY=", "no key": "unset ANTHROPIC_API_KEY;"}

# Only the command that runs the tests gets the chosen code, so that a script may also ask for a version.
STAND_IN = """#!/bin/sh
case " $* " in *" --version "*|*" validate "*) exit 0;; esac
echo "{name} $*" >> "$CALLS"
exit "$CODE_{name}"
"""
PYTHON = """#!/bin/sh
case "$1 $2" in "-m pytest"|"-m archlab") shift; exec "$@";; esac
exec "$(PATH=${PATH#*:} command -v python)" "$@"
"""
STAND_INS = {
    **{f"stand-ins/{name}": STAND_IN.format(name=name) for name in ("pytest", "archlab", "claude")},
    **dict.fromkeys(["stand-ins/python", "stand-ins/python3"], PYTHON),
}


class Job(NamedTuple):
    situation: str
    done: Command
    calls: str

    def ran(self, program: str) -> bool:
        return any(line.startswith(f"{program} ") for line in self.calls.splitlines())

    def expect(self, condition: object, wanted: str, advice: str) -> None:
        saw = f"It exited with {self.done.exit_code}, after running:\n{self.calls or 'nothing'}\n{self.done.output}"
        expect(condition, tried=self.situation, saw=saw, wanted=wanted, advice=advice)


@fixture
def box(attempt: Attempt) -> Sandbox:
    return attempt.sandbox(home=STAND_INS, env=SETTINGS | {"ARCHLAB_PATIENCE": str(attempt.pool.patience)})


def job(box: Sandbox, argument: str = "", key: str = "a key", **codes: int) -> Job:
    variables = " ".join(f"CODE_{name}={codes.get(name, 0)}" for name in ("pytest", "archlab", "claude"))
    box.write({}, home={"calls": ""})
    done = box.shell(f'{KEYS[key]} {variables} CALLS=~/calls PATH="$HOME/stand-ins:$PATH" bash ci.sh {argument}')
    failures = " and ".join(f"{name} exits with {code}" for name, code in codes.items()) or "every program passes"
    return Job(f"`{f'bash ci.sh {argument}'.strip()}` with {key}, where {failures}", done, box.read("~/calls") or "")


@check(points=0)
def passes_when_all_is_well(box: Sandbox) -> None:
    """With a key, it runs all three programs, and passes when they do."""
    for argument in ("", "release"):
        run = job(box, argument)
        run.expect(
            run.done.exit_code == 0 and all(map(run.ran, ["pytest", "archlab", "claude"])),
            "pytest, archlab and claude to run, and exit code 0",
            "Call each program by its name. A pull request passes no argument.",
        )


@check(needs=passes_when_all_is_well)
def fails_with_a_free_test(box: Sandbox) -> None:
    """A failing test fails the job, lets the other suite run, and keeps the evals from starting."""
    for codes in ({"pytest": 1}, {"archlab": 1}, {"pytest": 5}, {"archlab": 2}):
        for argument, key in (("", "a key"), ("", "an empty key"), ("release", "a key")):
            run = job(box, argument, key, **codes)
            run.expect(
                run.done.exit_code,
                "an exit code other than 0",
                "The failure was lost. A later command, or the end of a pipe, puts its own exit code in its place.",
            )
            run.expect(
                run.ran("pytest") and run.ran("archlab"), "both suites to run", "The first failure ended the script."
            )
            run.expect(not run.ran("claude"), "no evals", "Evals cost money, and this change has failed already.")


@check(needs=passes_when_all_is_well)
def fails_with_the_evals(box: Sandbox) -> None:
    """Evals that fail, or do not finish, fail the job."""
    for code in (1, 2):
        for argument in ("", "release"):
            run = job(box, argument, claude=code)
            run.expect(run.done.exit_code, "an exit code other than 0", "1 is a low score, and 2 an unfinished suite.")


@check(needs=passes_when_all_is_well)
def copes_without_a_key(box: Sandbox) -> None:
    """Without a key, a pull request passes and says what it skipped, and a release fails."""
    for key in ("an empty key", "no key"):
        run = job(box, key=key)
        run.expect(
            run.done.exit_code == 0 and not run.ran("claude") and "skipped" in run.done.output.lower(),
            "no evals, a line with `skipped` in it, and exit code 0",
            "A missing secret may arrive as an empty variable, or not at all.",
        )
        run = job(box, "release", key)
        run.expect(
            run.done.exit_code and not run.ran("claude"),
            "no evals, and an exit code other than 0",
            "Evals that were skipped have not passed, and a release needs them.",
        )


@check(needs=[fails_with_a_free_test, fails_with_the_evals, copes_without_a_key])
def runs_the_real_programs(box: Sandbox) -> None:
    """The real programs accept its commands, and write the three reports."""
    run = job(box)
    run.expect(
        re.search(r"^claude .*--max-cost-usd[ =]3\.75\b", run.calls, re.MULTILINE),
        "a cost ceiling of 3.75, which `EVAL_BUDGET` holds",
        "An eval has no ceiling unless you give it one.",
    )
    done = box.shell('rm -rf reports; ARCHLAB_TMPDIR="$TMPDIR" bash ci.sh')
    for report, test in (("pytest.xml", "test_postage_is_free"), ("guards.xml", "rates.yaml")):
        text = box.read(f"reports/{report}") or ""
        expect(
            test in text and "<failure" not in text and "<error" not in text,
            tried="bash ci.sh",
            saw=done,
            wanted=f"`reports/{report}`, in which `{test}` passes",
            advice="Check the report's path and the tests' folder. Scenarios run in an empty project unless given one.",
        )
    suite = first_json_object(box.read("reports/evals.json") or "").get("suite")
    expect(
        isinstance(suite, dict) and suite.get("plugins") and suite.get("modelOverride") == SETTINGS["EVAL_MODEL"],
        tried="bash ci.sh",
        saw=done,
        wanted="`reports/evals.json`, from evals of this plugin on the model in `EVAL_MODEL`",
        advice="Name the model and the report. Nobody is there to say that the plugin is trusted, so a flag has to.",
    )


IN_PYTHON = """import os, subprocess, sys

def fails(command):
    return subprocess.run(command.split()).returncode != 0

free = ["archlab test --project . --junit reports/guards.xml tests/claude", "pytest --junit-xml=reports/pytest.xml"]
if any([fails(command) for command in free]):
    sys.exit(1)
if not os.environ.get("ANTHROPIC_API_KEY"):
    print("SKIPPED: evals")
    sys.exit("release" in sys.argv)
paid = "claude plugin eval --trust-plugin --model={EVAL_MODEL} --max-cost-usd={EVAL_BUDGET} --json reports/evals.json"
sys.exit(fails(paid.format_map(os.environ)))
"""

MISTAKES = [
    Mistake(
        "a pipe hides the failure",
        edit("pytest.xml ||", "pytest.xml | tee reports/log ||"),
        trips=fails_with_a_free_test,
        says="pipe",
    ),
    Mistake(
        "stops at the first failure",
        edit("set -u", "set -eu"),
        edit(" || failed=1", ""),
        trips=fails_with_a_free_test,
        says="ended the script",
    ),
    Mistake(
        "only 1 is a failure",
        edit("evals.json\n", "evals.json\n[ $? -ne 1 ]\n"),
        trips=fails_with_the_evals,
        says="unfinished",
    ),
    Mistake(
        "an empty key counts", edit("API_KEY:-}", "API_KEY+set}"), trips=copes_without_a_key, says="empty variable"
    ),
    Mistake("nobody trusts the plugin", edit(" --trust-plugin", ""), trips=runs_the_real_programs, says="trusted"),
]
ALTERNATIVES = [Alternative("in Python", rewrite("ci.sh", 'exec python gate.py "$@"\n'), rewrite("gate.py", IN_PYTHON))]
