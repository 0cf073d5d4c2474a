"""Files whose name or place is nearly one that Claude Code reads."""

import re
from collections.abc import Iterable, Iterator

from archlab.sandbox.records import Problem

# What people write -> what is read. The first that matches decides, whatever the case of the letters.
CORRECTIONS = {
    r"(?:\.claude/\.?|)mcp\.json|\.mcp\.json[c5]?(?:\.txt)?": ".mcp.json",
    r"claude\.md(?:\.txt)?": "CLAUDE.md",
    r"\.?claude/(?:settings?|hooks|hooks/hooks)\.json[c5]?(?:\.txt)?": ".claude/settings.json",
    r"\.?claude/settings?[._-]local\.json[c5]?": ".claude/settings.local.json",
    r"\.?claude/skills?/(?!readme\.)([^/]+?)(?:/skills?)?\.md(?:\.txt)?": r".claude/skills/\1/SKILL.md",
    r"\.?claude/(?:sub-?)?agents?/(.+?)\.(?:md|md\.txt|markdown|ya?ml)": r".claude/agents/\1.md",
    r"\.?claude/(command|rule)s?/(.+?)\.(?:md|md\.txt|markdown|mdc)": r".claude/\1s/\2.md",
    r"(.*?)\.claude-plugin/((?:skills|agents|commands|hooks)/.+|\.mcp\.json)": r"\1\2",
    r"(.*?)\.?claude[-_]plugin/plugin\.json": r"\1.claude-plugin/plugin.json",
}
PATTERNS = {re.compile(pattern, re.IGNORECASE): place for pattern, place in CORRECTIONS.items()}


def near_misses(paths: Iterable[str]) -> Iterator[Problem]:
    """A file is passed over if the right one is there too, since it then has some other purpose."""
    present = set(paths)
    for path in sorted(path for path in present if "claude" in path.lower() or "mcp.json" in path.lower()):
        places = (match.expand(place) for pattern, place in PATTERNS.items() if (match := pattern.fullmatch(path)))
        if (place := next(places, path)) not in present:
            yield Problem(path, f"Claude Code does not read a file of this name here. Did you mean `{place}`?")
