import json

from anthropic import Anthropic
from course_model import MODEL
from criteria import CATEGORIES, system_prompt
from findings import FORMAT, Unfinished, findings_in


def review(client: Anthropic, change: dict) -> dict:
    found: dict[tuple[str, str], dict] = {}
    unreviewed: list[str] = []

    def run_pass(name: str, material: str) -> None:
        reply = client.messages.create(
            model=MODEL,
            max_tokens=8000,
            system=system_prompt(CATEGORIES),
            messages=[{"role": "user", "content": f"The task was: {change['task']}\n\n{material}"}],
            output_config=FORMAT,
        )
        try:
            for finding in findings_in(reply):
                found.setdefault((finding["location"], finding["category"]), finding)
        except Unfinished:
            unreviewed.append(name)

    files = {path: f'<file path="{path}">\n{source}\n</file>' for path, source in change["files"].items()}
    for path, shown in files.items():
        run_pass(path, f"{shown}\nReport faults inside this file.")
    if len(files) > 1:
        known = f"Already reported: {json.dumps(list(found.values()))}"
        run_pass("cross-file", "\n".join([*files.values(), known, "Report faults in what passes between the files."]))
    return {"findings": list(found.values()), "unreviewed": unreviewed}
