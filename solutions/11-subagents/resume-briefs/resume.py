import json
from pathlib import Path


def load_state(path: str) -> dict:
    try:
        return json.loads(Path(path).read_text())
    except (FileNotFoundError, json.JSONDecodeError):
        return {"status": "lost", "findings": []}


def briefs(manifest_path: str) -> dict[str, str]:
    """A prompt for each unfinished task, by the task's id."""
    manifest = json.loads(Path(manifest_path).read_text())
    states = {task["id"]: load_state(task["state"]) for task in manifest["tasks"]}
    findings = [finding for state in states.values() for finding in state["findings"]]
    return {
        task["id"]: (
            f"Goal: {manifest['goal']}\n"
            f"Your question: {task['question']}\n"
            f"Known so far: {json.dumps(findings)}\n"
            f"Give a file and line for each new finding, and save it to {task['state']} as you go."
        )
        for task in manifest["tasks"]
        if states[task["id"]]["status"] != "done"
    }
