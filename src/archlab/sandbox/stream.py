"""Turning Claude Code's stream of JSON events into a trace."""

import re
from typing import Any, Literal

from archlab.sandbox.records import Call, Entry, Hook, ServerState, Trace, content_text

Event = dict[str, Any]


def _blocker(event: Event, call_id: str) -> Literal["hook", "rule", "approval"] | None:
    facts: Event = next((facts for facts in event.get("tool_result_meta", []) if facts["id"] == call_id), {})
    match facts.get("non_execution_kind"):
        case "user-rejected":
            return "approval"
        case "permission-rule":
            return "hook" if facts.get("refused_by") == "hook" else "rule"
    return None


class Recorder:
    def __init__(self, trace: Trace) -> None:
        self.trace = trace
        self.running_hooks: dict[str, Hook] = {}
        self.open_calls: dict[str, Call] = {}
        self.agent_names: dict[str, str] = {}
        self.results: list[Event] = []
        self.started = False

    def prompt(self, text: str) -> None:
        self._add(Entry("prompt", text=text))

    def record(self, event: Event) -> None:
        kind = event.get("subtype") if event.get("type") == "system" else event.get("type")
        if handler := getattr(self, f"_on_{kind}", None):
            handler(event)

    def waiting_for(self) -> str:
        """What was under way when the run had to be stopped."""
        if hook := next(iter(self.running_hooks.values()), None):
            return f"a {hook.event} hook"
        if call := next(reversed(self.open_calls.values()), None):
            return f"the {call.tool} call"
        return "the conversation" if self.started else "the start of an MCP server or a hook"

    def _add(self, entry: Entry) -> None:
        self.trace.timeline.append(entry)

    def _on_init(self, event: Event) -> None:
        self.started = True
        trace = self.trace
        trace.servers = [ServerState(s["name"], s.get("source", ""), s["status"]) for s in event["mcp_servers"]]
        trace.plugins = [plugin["name"] for plugin in event["plugins"] if plugin["path"] != "builtin"]
        trace.skills, trace.agents, trace.tools = event["skills"], event["agents"], event["tools"]
        trace.commands, trace.session_id = event["slash_commands"], event["session_id"]

    def _on_hook_started(self, event: Event) -> None:
        hook = self.running_hooks[event["hook_id"]] = Hook(event["hook_event"], event["hook_name"])
        self.trace.hooks.append(hook)

    def _on_hook_response(self, event: Event) -> None:
        if event["hook_id"] not in self.running_hooks:
            self._on_hook_started(event)
        hook = self.running_hooks.pop(event["hook_id"])
        hook.exit_code, hook.stdout, hook.stderr = event.get("exit_code"), event["stdout"], event["stderr"]
        # Hook events name a tool but no call, so among parallel calls of one tool the oldest gets them.
        tool = hook.name.partition(":")[2]
        call = next((call for call in self.open_calls.values() if call.tool == tool), None)
        if call:
            call.hooks.append(hook)
        entry = Entry("hook", agent=call.agent if call else None, hook=hook)
        timeline = self.trace.timeline
        # We send the prompt without waiting, but a session starts before its first prompt is read.
        if hook.event == "SessionStart" and not self.started:
            timeline.insert(len(timeline) - 1, entry)
        else:
            timeline.append(entry)

    def _on_task_started(self, event: Event) -> None:
        if name := event.get("subagent_type"):
            self.agent_names[event["task_id"]] = name
            self._add(Entry("agent", agent=name, text=event.get("prompt", "")))

    def _on_compact_boundary(self, event: Event) -> None:
        self._add(Entry("note", text="The conversation was replaced by a summary."))

    def _on_informational(self, event: Event) -> None:
        self._add(Entry("note", text=event.get("content", "")))

    def _on_assistant(self, event: Event) -> None:
        agent = self.agent_names.get(event.get("agent_id", ""))
        from_model = event["message"].get("model") != "<synthetic>"
        for block in event["message"]["content"]:
            if block["type"] == "tool_use":
                call = self.open_calls[block["id"]] = Call(block["name"], block["input"], agent)
                self.trace.calls.append(call)
                self._add(Entry("call", agent, call=call))
            elif block["type"] == "text":
                self._add(Entry("say" if from_model else "note", agent, block["text"]))

    def _on_user(self, event: Event) -> None:
        content = event["message"]["content"]
        if isinstance(content, str):
            if output := re.fullmatch(r"<local-command-std\w+>(.*)</local-command-std\w+>", content, re.DOTALL):
                self._add(Entry("note", text=output[1]))
            return
        for block in content:
            if block["type"] == "tool_result" and (call := self.open_calls.pop(block["tool_use_id"], None)):
                call.is_error, call.result = bool(block.get("is_error")), content_text(block.get("content"))
                call.blocked_by = _blocker(event, block["tool_use_id"])
                self._add(Entry("result", call.agent, call=call))

    def _on_result(self, event: Event) -> None:
        self.results.append(event)
