"""What lesson 14 says and its cells do not assert."""

import json

import pytest

from archlab.sandbox import Sandbox, run

pytestmark = pytest.mark.full

MANIFEST = "kit/.claude-plugin/plugin.json"
KIT = {
    MANIFEST: '{"name": "desk", "version": "1.0.0"}',
    "kit/skills/refund/SKILL.md": "---\ndescription: Refunds.\n---\nfirst-release",
    ".claude-plugin/marketplace.json": json.dumps(
        {"name": "tools", "owner": {"name": "Support"}, "plugins": [{"name": "desk", "source": "./kit"}]}
    ),
}


def on_start(command):
    return json.dumps({"hooks": {"SessionStart": [{"hooks": [{"type": "command", "command": command}]}]}})


def install(box, scope):
    command = f'claude plugin marketplace add "{box.project}" && claude plugin install desk@tools --scope {scope}'
    done = box.shell(command, folder="../first")
    assert done.exit_code == 0, done.output


def test_a_plugins_skill_and_hooks_sit_beside_the_projects():
    files = KIT | {
        ".claude/skills/refund/SKILL.md": "---\ndescription: Ours.\n---\nOurs.",
        ".claude/settings.json": on_start("echo from-the-project"),
        "kit/hooks/hooks.json": on_start("echo from-the-plugin"),
    }
    trace = run(files=files, args=["--plugin-dir", "kit"])
    assert {"refund", "desk:refund"} <= set(trace.skills)
    assert sorted(hook.stdout.strip() for hook in trace.hooks) == ["from-the-plugin", "from-the-project"]


@pytest.mark.parametrize(("scope", "in_another"), [("project", []), ("user", ["desk"])])
def test_the_scope_decides_which_repositories_get_it(scope, in_another):
    with Sandbox(KIT) as box:
        install(box, scope)
        assert box.claude(folder="../first").plugins == ["desk"]
        assert box.claude(folder="../second").plugins == in_another


def test_installing_tolerates_an_unknown_key():
    with Sandbox(KIT | {MANIFEST: '{"name": "desk", "descripton": "x"}'}) as box:
        install(box, "project")
        assert "desk:refund" in box.claude(folder="../first").skills


def test_the_data_folder_outlasts_an_update():
    counting = on_start('echo started >> "$CLAUDE_PLUGIN_DATA/log"; cat "$CLAUDE_PLUGIN_DATA/log"')
    with Sandbox(KIT | {"kit/hooks/hooks.json": counting}) as box:
        install(box, "user")
        box.claude(folder="../first")
        box.write({MANIFEST: '{"name": "desk", "version": "1.1.0"}'})
        assert box.shell("claude plugin update desk@tools").exit_code == 0
        assert box.claude(folder="../first").hooks[0].stdout.split() == ["started", "started"]


def test_a_release_from_git_needs_a_new_version():
    commit = "git add -A && git -c user.name=Support -c user.email=support@example.com commit -qm release"
    with Sandbox(KIT) as box:
        source = {"source": "url", "url": f"file://{box.project}/kit"}
        listing = {"name": "tools", "owner": {"name": "Support"}, "plugins": [{"name": "desk", "source": source}]}
        box.write({".claude-plugin/marketplace.json": json.dumps(listing)})
        assert box.shell(f"git init -q && {commit}", folder="kit").exit_code == 0
        install(box, "user")

        def arrives_after(change):
            box.write(change)
            assert box.shell(f"{commit} && claude plugin update desk@tools", folder="kit").exit_code == 0
            return box.claude(folder="../first", prompt="/desk:refund").model_saw("second-release")

        assert not arrives_after({"kit/skills/refund/SKILL.md": "---\ndescription: Refunds.\n---\nsecond-release"})
        assert arrives_after({MANIFEST: '{"name": "desk", "version": "1.1.0"}'})
