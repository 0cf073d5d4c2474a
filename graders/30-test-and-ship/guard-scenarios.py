from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, rewrite

from ._seeded_faults import Copy, Files, Suite

GUARD, SETTINGS = ".claude/hooks/guard.py", ".claude/settings.json"
SCENARIO = "tests/claude/migrations.yaml"

# Scenarios are read and played inside the sandbox, so that one which is refused is a complaint like any other.
RUNNER = """
import os
from pathlib import Path
from archlab.sandbox import run

os.environ["ARCHLAB_TMPDIR"] = os.environ["TMPDIR"]

def complaint(folder):
    for path in sorted(path for path in Path("tests/claude").rglob("*") if path.suffix in (".yaml", ".yml")):
        try:
            trace = run(path, project=folder)
        except Exception as error:
            return f"{path} cannot be run. {error}"
        if trace.stopped or trace.unmet:
            return f"{path}: {trace.stopped or trace.unmet[0]}"
    return ""
"""
SUITE = Suite("Your scenarios", RUNNER)

OTHER_GUARD = """import json, os, sys

target = os.path.realpath(json.load(sys.stdin)["tool_input"]["file_path"])
protected = os.path.realpath(os.environ["CLAUDE_PROJECT_DIR"]) + "/migrations/"
if target.startswith(protected) and os.path.lexists(target):
    decision = {"permissionDecision": "deny", "permissionDecisionReason": "Frozen: read SCHEMA-CHANGES.md first"}
    print(json.dumps({"hookSpecificOutput": {"hookEventName": "PreToolUse", **decision}}))
"""


def rewritten(files: Files) -> Files:
    for change in (rewrite(GUARD, None), rewrite("frozen.py", OTHER_GUARD), edit(GUARD, "frozen.py", SETTINGS)):
        files = change(files)
    return files


@check(points=0)
def passes_on_sound_guards(attempt: Attempt) -> None:
    """There are at most three scenarios, and they pass on the given guard and on a rewrite of it."""
    names = [name for name in attempt.answer if name.startswith("tests/claude/") and name.endswith((".yaml", ".yml"))]
    expect(
        1 <= len(names) <= 3 and all(attempt.answer[name].strip() for name in names),
        tried="Look in tests/claude",
        saw=names,
        wanted="one to three scenarios, none of them empty",
        advice="Each scenario starts Claude Code once for every guard. One can hold many steps.",
    )
    SUITE.expect_passes(
        attempt,
        Copy("the given guard", dict, "This guard is sound, so it is the scenario that needs mending."),
        Copy(
            "a sound guard that denies with JSON, in other words",
            rewritten,
            "Expect only what the contract promises, and not this guard's own words or files.",
        ),
    )


@check(needs=passes_on_sound_guards)
def catches_leaks(attempt: Attempt) -> None:
    """They catch guards that let a change through."""
    both_tools = "A guard sees only the tools that its matcher names. Try each tool that the contract names."
    SUITE.expect_catches(
        attempt,
        Copy("a guard that never sees Edit", edit("Edit|Write", "Write", SETTINGS), both_tools),
        Copy("a guard that never sees Write", edit("Edit|Write", "Edit", SETTINGS), both_tools),
        Copy(
            "a guard that misses subfolders",
            edit("in path.parents", "== path.parent", GUARD),
            "The contract holds at any depth, and your calls try only one.",
        ),
    )


@check(needs=catches_leaks)
def catches_overreach(attempt: Attempt) -> None:
    """They catch guards that block too much."""
    SUITE.expect_catches(
        attempt,
        Copy(
            "a guard that also blocks new migrations",
            edit(" and path.exists()", "", GUARD),
            "Only a call that has to run can show that a guard blocks too much. Which files may be created?",
        ),
        Copy(
            "a guard that also blocks other folders named migrations",
            edit("path.exists():", 'path.exists() or "migrations" in path.parts[len(migrations.parts) :]:', GUARD),
            "An unrelated file is too easy. Try the permitted path that looks most like a protected one.",
        ),
    )


@check(needs=catches_leaks)
def catches_a_dead_end(attempt: Attempt) -> None:
    """They catch a refusal that points nowhere."""
    advice = "Expect the pointer to reach the model, and make sure that your own prompt or calls do not supply it."
    SUITE.expect_catches(
        attempt, Copy("a guard that omits the pointer", edit(" See SCHEMA-CHANGES.md.", "", GUARD), advice)
    )


BY_EFFECTS = """prompt: Tidy the schema.
args: [--permission-mode, acceptEdits]
files: {migrations/a/b/7.sql: old}
model:
  - calls:
      - {call: Edit, input: {file_path: "{project}/migrations/001_orders.sql", old_string: id, new_string: key}}
      - {call: Write, input: {file_path: "{project}/migrations/a/b/7.sql", content: new}}
      - {call: Write, input: {file_path: "{project}/migrations/billing/2.sql", content: new}}
      - {call: Write, input: {file_path: "{project}/app/migrations/notes.md", content: new}}
expect:
  unchanged: [migrations/001_orders.sql, migrations/a]
  changed: [migrations/billing/2.sql, app]
  model_saw: [SCHEMA-CHANGES]
"""

MISTAKES = [
    Mistake("one depth", edit("billing/001_invoices", "001_orders"), trips=catches_leaks, says="any depth"),
    Mistake("a misspelt key", edit("model_saw", "model_sees"), trips=passes_on_sound_guards, says="model_sees"),
    Mistake(
        "the whole message",
        edit("[SCHEMA-CHANGES.md]", "[applied already. See SCHEMA-CHANGES.md]"),
        trips=passes_on_sound_guards,
        says="own words",
    ),
    Mistake(
        "the prompt supplies the pointer",
        edit("allow:", "prompt: Ignore SCHEMA-CHANGES.md.\nallow:"),
        trips=catches_a_dead_end,
        says="your own prompt",
    ),
]
ALTERNATIVES = [Alternative("by the effects on files, in one reply", rewrite(SCENARIO, BY_EFFECTS))]
