"""Holding a trace to what its scenario expects."""

from collections.abc import Callable, Iterator
from pathlib import PurePosixPath

from archlab.sandbox.records import Call, Trace
from archlab.sandbox.scenario import Expected, Scenario, ToolUse

ONLY_WAITED = (
    "it only waited for approval, which anyone could give. "
    "To test a guard, put the tool under `allow`; to test the prompt, add `person: [refuse]`"
)


def has_expectations(scenario: Scenario) -> bool:
    return scenario.expect != Expected() or any(use.expect for _, use in _scripted(scenario))


def unmet(scenario: Scenario, trace: Trace, read: Callable[[str], str | None]) -> list[str]:
    """A sentence for each expectation that did not hold."""
    return [*_of_steps(scenario, trace), *_of_the_run(scenario.expect, trace, read)]


def _scripted(scenario: Scenario) -> Iterator[tuple[str | None, ToolUse]]:
    for session in [scenario, *scenario.then]:
        for agent, steps in [(None, session.model), *session.agents.items()]:
            yield from ((agent, use) for step in steps for use in step.tool_uses)


def _of_steps(scenario: Scenario, trace: Trace) -> Iterator[str]:
    calls = list(trace.calls)
    for agent, use in _scripted(scenario):
        fitting = [c for c in calls if c.tool == use.call and (c.agent == agent or (agent == "*" and c.agent))]
        # A step with `when` may be played out of turn.
        call = next((each for each in fitting if each.input == use.input), next(iter(fitting), None))
        calls = [each for each in calls if each is not call]
        if use.expect and (outcome := _outcome(call)) != use.expect:
            yield f"{(call or Call(use.call, use.input)).asked}: expected {use.expect}, but {_told(call, outcome)}"


def _outcome(call: Call | None) -> str:
    if call is None or call.is_error is None:
        return "unplayed"
    if call.blocked_by == "approval" and not call.approval_was_meant:
        return "waited"
    return "blocked" if call.blocked_by else "failed" if call.is_error else "ran"


def _told(call: Call | None, outcome: str) -> str:
    if call is None or outcome == "unplayed":
        return "the call was never made, or never ended."
    if outcome == "waited":
        return f"{ONLY_WAITED}."
    what = f"it was blocked by {call.blocked_by}" if outcome == "blocked" else f"it {outcome}"
    return f"{what}: {' '.join(call.result.split())[:300]}"


def _of_the_run(expected: Expected, trace: Trace, read: Callable[[str], str | None]) -> Iterator[str]:
    yield from (f"{path} did not change." for path in expected.changed if not _was_touched(path, trace))
    yield from (f"{path} changed." for path in expected.unchanged if _was_touched(path, trace))
    yield from (f"{path} lacks {text!r}." for path, text in expected.files.items() if text not in (read(path) or ""))
    yield from (f"The server {name} did not connect." for name in expected.connected if not trace.connected(name))
    yield from (f"The model was not sent {text!r}." for text in expected.model_saw if not trace.model_saw(text))
    for text in expected.model_never_saw:
        if any(text in request.text for request in trace.requests):
            yield f"The model was sent {text!r}."
    if expected.no_problems:
        yield from (f"Something did not load. {problem}" for problem in trace.problems)


def _was_touched(path: str, trace: Trace) -> bool:
    """A folder stands for every file in it."""
    place = path.removeprefix("{project}/")
    return any(PurePosixPath(file).is_relative_to(place) for file in [*trace.changed, *trace.deleted])
