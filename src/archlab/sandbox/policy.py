"""Finding a managed Claude Code policy that the sandbox would conflict with. We stop; we never override."""

import json
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from archlab.errors import PolicyConflict
from archlab.sandbox.environment import PROVIDER_PREFIX

SYSTEM_FOLDERS = [Path("/etc/claude-code"), Path("/Library/Application Support/ClaudeCode")]
WINDOWS_FOLDER = Path("/mnt/c/Program Files/ClaudeCode")
MAC_PROFILES = Path("/Library/Managed Preferences")

# Setting -> the word that a run must mention for the setting to matter. "" matters to every run.
# What any other setting does to a grade is found by a control run.
RESTRICTIONS = {
    "apiKeyHelper": "",
    "forceLoginMethod": "",
    "forceLoginGatewayUrl": "",
    "forceLoginOrgUUID": "",
    "forceRemoteSettingsRefresh": "",
    "policyHelper": "",
    "allowManagedPermissionRulesOnly": "",
    "strictPluginOnlyCustomization": "",
    "disableAllHooks": "hook",
    "allowManagedHooksOnly": "hook",
    "allowedMcpServers": "mcp",
    "allowManagedMcpServersOnly": "mcp",
    "disableSideloadFlags": "plugin",
    "disableSkillShellExecution": "skill",
}
ADVICE = "Architect Lab does not get round a policy. Ask your administrator, or use another machine."
ROUTING_VARIABLES = {"ANTHROPIC_BASE_URL", "ANTHROPIC_AUTH_TOKEN", "HTTP_PROXY", "http_proxy", "ALL_PROXY"}


def policy_folders() -> list[Path]:
    # The variable adds a folder, to try out a policy. It cannot hide the machine's own.
    extra = os.environ.get("ARCHLAB_EXTRA_POLICY")
    folders = [*SYSTEM_FOLDERS, *([Path(extra)] if extra else [])]
    if any(_read(file).get("wslInheritsWindowsSettings") for file in _settings_files(WINDOWS_FOLDER)):
        folders.append(WINDOWS_FOLDER)
    return [folder for folder in folders if folder.is_dir()]


def _settings_files(folder: Path) -> list[Path]:
    return [*folder.glob("managed-settings.json"), *sorted(folder.glob("managed-settings.d/[!.]*.json"))]


def policy_files() -> list[Path]:
    files = [file for folder in policy_folders() for file in _settings_files(folder)]
    return [*files, *MAC_PROFILES.glob("**/com.anthropic.claudecode.plist")]


def _read(file: Path) -> dict[str, Any]:
    import plistlib

    try:
        content = file.read_bytes()
        return dict(plistlib.loads(content) if file.suffix == ".plist" else json.loads(content.strip() or b"{}"))
    except (OSError, ValueError, TypeError) as error:
        raise PolicyConflict(f"the managed Claude Code policy {file} cannot be read ({error}).") from None


def restrictions() -> Iterator[tuple[str, Path, str]]:
    """Each restricting setting, its file, and the word that makes it matter."""
    for file in policy_files():
        settings = _read(file)
        for name, topic in RESTRICTIONS.items():
            # An empty allow list is the strictest one.
            if settings.get(name) or (name == "allowedMcpServers" and name in settings):
                yield name, file, topic
        variables = settings.get("env")
        for name in variables if isinstance(variables, dict) else ():
            if name in ROUTING_VARIABLES or name.startswith(PROVIDER_PREFIX):
                yield f"env.{name}", file, ""
    for folder in policy_folders():
        for file in folder.glob("managed-mcp.json"):
            yield "mcpServers", file, "mcp"


def require_no_conflict(mentioned: str) -> None:
    """Refuse to start Claude Code if a policy bears on a run whose files and commands are `mentioned`."""
    for name, file, topic in restrictions():
        if topic in mentioned.lower():
            raise PolicyConflict(
                f"your organisation's Claude Code policy sets {name} in {file}, and this run needs it unset. " + ADVICE
            )
