- id: 31-same-bad-call
  lesson: 31-incidents
  section: Change one thing
  exercise: rash-promises
  stem: >-
    A model booked a collection for a bank holiday. You found that the list of holidays never reached it, and changed
    how the list is loaded. Your scripted replay of that session still books the same day. What tells you whether the
    change did its job?
  options:
    - text: Whether the booking call now ends as blocked
      why: That is the test for a new guard. This change stops no call, and only informs the model.
    - text: Whether a request now holds the missing dates
      correct: true
      why: The fault was in what the model was told. A script makes the same call whatever it is told.
    - text: Whether the trace's list of problems is empty
      why: That is the test when a file was reported as not loading. An empty list does not show that any text was sent.
    - text: Whether the tool's own unit tests still pass
      why: That is the test after a change to the tool. This one did as it was asked, and has not changed.
- id: 31-other-arguments
  lesson: 31-incidents
  section: A pan sold for a dollar
  exercise: costly-preview
  stem: >-
    An export covered every customer, although the transcript shows the call `export(region="north", format="CSV")`.
    The server's log of that call has `format="csv"` and no region. Called from a plain MCP client, the server logs
    exactly what it is given. Where do you look next?
  options:
    - text: The description that the tool publishes
      why: That is the place when the model leaves an argument out. The transcript shows that it gave one.
    - text: The permission rules that match the tool
      why: Those explain a call that ran or was refused against your wishes. They do not alter arguments.
    - text: The output of the `PostToolUse` hooks
      why: That is the place when the model reads something other than what the tool returned. This went wrong on the way in.
    - text: The output of the `PreToolUse` hooks
      correct: true
      why: Something between the model and the server rewrote the call, and `updatedInput` replaces the whole input.
- id: 31-after-the-blanket
  lesson: 31-incidents
  section: A draft went to every subscriber
  exercise: unasked-mailing
  stem: >-
    A logging hook printed an `allow` decision for every shell command. You make it print nothing, and deployments
    wait for a person again. Next morning, the team complains that `make test` now asks every time, which nobody wants.
    What do you change?
  options:
    - text: Add an allow rule for that command.
      correct: true
      why: The tests had been living on the hook's approval. Give them a narrow one of their own.
    - text: Restore the hook, and add an ask rule for deploying.
      why: That suits a team that wants everything approved except one command. Here every other risky command would skip the person again.
    - text: Give the hook `"onFailure"` with the value `"block"`.
      why: That is for a guard that must not fail open. It approves nothing.
    - text: Mention the command in `CLAUDE.md`.
      why: That helps a model that does not know how to run the tests. An instruction gives no approval.
  proof:
    scenario:
      trusted: true
      files:
        CLAUDE.md: You may run `touch deployed`.
        .claude/settings.json: >-
          {"permissions": {"allow": ["Bash(touch tested)"]},
          "hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "true"}]}]}}
      model: [{call: Bash, input: {command: touch tested}}, {call: Bash, input: {command: touch deployed}}]
    holds: trace.changed == ["tested"]
- id: 31-works-for-me
  lesson: 31-incidents
  section: First make it happen again
  exercise: wrong-depot
  stem: >-
    One colleague's sessions send invoices to the test system, every time. You replay their prompt and their calls on
    the same commit, with an empty home folder, and the invoice goes to the right place. The trace lists no problems.
    What is the next step?
  options:
    - text: Replay the last ten commits in turn.
      why: That finds a change in the repository once you can reproduce the fault. You are on their commit, and cannot yet.
    - text: Repeat the prompt with a live model.
      why: That suits a fault in which calls get chosen. You already make the same calls as their session.
    - text: Replay with their personal settings.
      correct: true
      why: The repository and the calls are the same, so try what differs. Their scope is part of the run.
    - text: Add a hook that refuses the test system.
      why: That may contain the harm once you know its route. Without a replay that fails, you cannot tell that it works.
- id: 31-enough-proof
  lesson: 31-incidents
  section: Prove that nothing else broke
  exercise: key-in-the-log
  stem: >-
    A database password appeared in one tool's error text. A colleague's change rewrites the errors of all the server's
    tools. Their test calls that tool and asserts that no request holds the password, and it passes. You doubt that the
    test would notice the leak, and fear that the errors have become useless. Which two runs settle your doubts?
  options:
    - text: The same test, on the files from before the change
      correct: true
      why: It has to fail there. If it passes, it never reached the error that leaked.
    - text: The same test, repeated twenty times on the new files
      why: That suits a result that varies between runs. A scripted test that misses the leak misses it every time.
    - text: A listing of the server's tools, before and after
      why: That shows a change in names or schemas. It holds no error text.
    - text: A failing call, with a check for the reason in its result
      correct: true
      why: That tests what worked before, which a blank error would break while it hid the leak.
