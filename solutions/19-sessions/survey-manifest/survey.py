import json
from pathlib import Path

from explorer import investigate

MANIFEST = Path("manifest.json")


def record(manifest: dict[str, str], name: str, finding: str) -> None:
    path = Path("state", f"{name}.md")
    path.parent.mkdir(exist_ok=True)
    path.write_text(finding)
    manifest[name] = str(path)
    # A rename is atomic, so a kill cannot leave half a manifest.
    draft = MANIFEST.with_suffix(".draft")
    draft.write_text(json.dumps(manifest))
    draft.replace(MANIFEST)


def survey(questions: dict[str, str]) -> dict[str, str]:
    manifest = json.loads(MANIFEST.read_text()) if MANIFEST.exists() else {}
    findings: dict[str, str] = {}
    for name, question in questions.items():
        if name in manifest and Path(manifest[name]).exists():
            findings[name] = Path(manifest[name]).read_text()
            continue
        known = "".join(f"## {topic}\n{finding}\n\n" for topic, finding in findings.items())
        reply = investigate(f"{known}## Your question\n{question}")
        if reply.stop_reason != "end_turn":
            raise RuntimeError(f"The answer to {name} is incomplete: {reply.stop_reason}.")
        findings[name] = "".join(block.text for block in reply.content if block.type == "text")
        record(manifest, name, findings[name])
    return findings
