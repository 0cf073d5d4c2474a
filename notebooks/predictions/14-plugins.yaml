misplaced-skill:
  question: The `skills` folder is now inside `.claude-plugin`. What happens?
  options:
    - Validation passes, and the skill loads.
    - Validation passes, and the skill is missing.
    - Validation fails, and names the folder.
  answer: Validation passes, and the skill is missing.
  why: >-
    Claude Code looks for `skills` at the plugin's root, and a plugin with no skills is valid. The validator checks what
    it finds, and cannot know what you meant it to find.
  proof: 'result == {"passes": True, "says": [], "skill loads": False}'
copied-guard:
  question: The guard and the server are in the same plugin. What happens to the refund?
  options:
    - It is blocked, as it was in your project.
    - It never starts, because the plugin is refused.
    - It goes through, and no hook runs.
  answer: It goes through, and no hook runs.
  why: Packaging renamed the tool. The matcher still has the old name, which now matches nothing, and no error says so.
  proof: result.hooks == [] and "Refunded 90000" in result.calls[0].result
packed-conventions:
  question: The plugin has a `CLAUDE.md` at its root. Is the text sent to the model in the warehouse repository?
  options:
    - No, and the validator warns about it.
    - No, and the validator rejects the plugin.
    - Yes, along with the repository's own.
  answer: No, and the validator warns about it.
  why: >-
    A plugin's `CLAUDE.md` is not loaded. Ship knowledge as a skill, or print a few lines from a `SessionStart` hook if
    they must always be there.
  proof: not result["sent"] and result["passes"] and "CLAUDE.md" in result["says"][0]
