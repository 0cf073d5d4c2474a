"""Tidying text that came out of a sandbox."""

import re

SANDBOX_ROOT = re.compile(r"(?:/[\w.-]{1,80}){1,12}/archlab-\w{8}/(my project|home)")


def clip(source: str, limit: int = 2000) -> str:
    return source if len(source) <= limit else f"{source[:limit]}… ({len(source) - limit:,} more characters)"


def shorten_paths(source: str) -> str:
    """Show the sandbox's folders as a scenario names them."""
    if "/archlab-" not in source:
        return source
    return SANDBOX_ROOT.sub(lambda match: "~" if match[1] == "home" else "{project}", source)
