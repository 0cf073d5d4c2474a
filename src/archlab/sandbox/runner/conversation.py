"""Driving one session of Claude Code."""

from collections.abc import Callable

import msgspec

from archlab.errors import Fault
from archlab.sandbox.records import Trace
from archlab.sandbox.runner.children import Child
from archlab.sandbox.runner.endpoint import Endpoint
from archlab.sandbox.runner.watch import TooLoud, TooSlow, output_lines
from archlab.sandbox.scenario import Session
from archlab.sandbox.stream import Recorder

FLAGS = [
    *("--print", "--verbose", "--input-format", "stream-json", "--output-format", "stream-json"),
    *("--include-hook-events", "--forward-subagent-text"),
]
NO_RESULT = "Claude Code ended without finishing"


def flags(session: Session) -> list[str]:
    return [*FLAGS, *(["--allowedTools", *session.allow] if session.allow else []), *session.args]


def prompt_line(prompt: str) -> bytes:
    return msgspec.json.encode({"type": "user", "message": {"role": "user", "content": prompt}})


def converse(start: Callable[[], Child], endpoint: Endpoint, session: Session, trace: Trace, seconds: float) -> None:
    """Fill in `trace`. A run that has to be stopped keeps what happened until then."""
    recorder, prompts = Recorder(trace), list(session.prompts)
    endpoint.player.name_agents({})
    claude = start()

    def send_next_prompt() -> None:
        recorder.prompt(prompts[0])
        claude.send(prompt_line(prompts.pop(0)))
        if not prompts:
            claude.input.close()

    send_next_prompt()
    try:
        for line in output_lines(claude, endpoint, seconds):
            try:
                event = msgspec.json.decode(line, type=dict)
            except msgspec.DecodeError:
                continue
            recorder.record(event)
            if event.get("subtype") == "task_started":
                endpoint.player.name_agents(recorder.agent_names)
            elif event.get("type") == "result" and prompts:
                send_next_prompt()
    except TooSlow:
        trace.stopped = f"Stopped after {seconds:g} seconds: {recorder.waiting_for()} did not finish."
        trace.timed_out = True
    except TooLoud:
        trace.stopped = f"Stopped: {recorder.waiting_for()} flooded its output."
    else:
        if len(recorder.results) < len(session.prompts):
            ending = f"during {recorder.waiting_for()} (exit code {claude.exit_code})"
            trace.stopped = f"{NO_RESULT}, {ending}. {claude.last_words()}".strip()
        elif not endpoint.player.requests and any(r.get("terminal_reason") == "api_error" for r in recorder.results):
            raise Fault(f"Claude Code did not reach the scripted model: {recorder.results[-1].get('result')}")
