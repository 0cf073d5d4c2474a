- id: 31-same-bad-call
  lesson: 31-incidents
  section: Change one thing
  exercise: rash-promises
  stem: >-
    A model booked a collection for a bank holiday. Everything had loaded without complaint, but a skill's body left out
    the list of holidays, so you changed it to include them. Your scripted replay of that session still books the same
    day. What tells you whether the change did its job?
  options:
    - text: What the model's requests hold
      correct: true
      why: >-
        The fault was in what the model was told, so look there for the dates. A script makes the same call whatever it
        is told.
    - text: What becomes of the scripted call
      why: That is the test for a new guard. This change stops no call, and only informs the model.
    - text: What the trace lists under `problems`
      why: That is the test when something failed to load. The list was empty before the change too.
    - text: What a listening hook is told
      why: >-
        That shows the input of a tool, or which agent called it. The script's call is the same with or without the
        dates.
- id: 31-missing-guard
  lesson: 31-incidents
  section: The timeline says where to look
  exercise: vanished-orders
  stem: >-
    A person asked for a table to be emptied, the model made that call, and the tool did it. A guard that the files
    declare for that tool should have refused. In your replay, no hook comes between call and result, and the guard is
    in neither `trace.hooks` nor `trace.unfired`. Where does the fault start?
  options:
    - text: In what loaded as the session started
      correct: true
      why: >-
        A hook that was registered is in one list or the other. This one never was, so find out why its declaration was
        not taken up.
    - text: In what the model was sent before the call
      why: >-
        That is the place when the call itself is wrong. The model did as it was asked, and a guard should hold whatever
        it is told.
    - text: In what stood between the call and the tool
      why: >-
        That is the place when a hook ran and decided badly, or was registered and did not match. Either would put it in
        one of the lists.
    - text: In what the tool did with its arguments
      why: That is the place when a sound call has the wrong effect. This tool did what it was told.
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
- id: 31-edited-too-soon
  lesson: 31-incidents
  section: First make it happen again
  exercise: wrong-depot
  stem: >-
    A ticket says that invoices go to the test system. A colleague spots a likely line, edits it, and only then builds a
    replay from the reporter's prompt, calls and home folder. The invoice goes to the right place. Nobody knows whether
    that one edit is the reason. What is the next step?
  options:
    - text: Replay with the reporter's own settings.
      why: That is the step when a fault will not appear with an empty home folder. This replay has theirs already.
    - text: Replay with values that the ticket did not use.
      why: >-
        That shows whether a repair holds beyond the ticket. More good runs cannot show that the replay ever had the
        fault.
    - text: Replay on the files from before the change.
      correct: true
      why: >-
        Until a replay has shown the symptom, a good result says nothing about the edit. It may never have reached the
        fault.
    - text: Replay with one change made at a time.
      why: >-
        That is the step when several edits could explain a difference. There is one edit here, and no difference has
        been seen yet.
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
