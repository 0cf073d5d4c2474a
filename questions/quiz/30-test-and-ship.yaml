- id: 30-wordless-guard
  lesson: 30-test-and-ship
  section: Judge a test by the faults that it catches
  exercise: guard-scenarios
  stem: >-
    A guard should refuse edits to `prod.yaml` and point to the release script. After a tidy-up, it still refuses that
    file and no other, but sessions now give up at the refusal, where they used to run the script. The guard's scenario
    passed throughout. Which addition would have caught this?
  options:
    - text: A step on a near miss that is expected to run
      why: That catches a guard that matches too much. This one still lets other files through.
    - text: A step on a forbidden file that is expected to be blocked
      why: That catches a guard that has stopped refusing. This one blocks, with or without its reason.
    - text: An expectation that the model saw a few key words
      correct: true
      why: >-
        The refusal has lost its advice, which is part of the contract. Expect the script's name, so that a sound
        rewording still passes.
    - text: An expectation that the server is connected
      why: That catches a broken `.mcp.json`. The fault is in what a hook says, and no server is involved.
- id: 30-crash-for-a-refusal
  lesson: 30-test-and-ship
  section: A server's tests go through a client
  exercise: server-tests
  stem: >-
    A `book_courier` tool should refuse an unknown depot and name the valid ones. You seed a fault by deleting that
    check, so that the tool crashes with a `KeyError` before it stores anything. Its test for an unknown depot still
    passes, alone or with the others. What would make it fail?
  options:
    - text: An assertion on the result's error flag
      why: That catches a tool that reports success for a bad call. A crash sets the flag just as a refusal does.
    - text: An assertion on part of the result's text
      correct: true
      why: A crash tells the model that something went wrong, and not what. Only the depots' names tell the two apart.
    - text: An assertion on the state after the call
      why: That catches a tool that refuses and books all the same. Neither version stores anything.
    - text: A fixture that resets the state beforehand
      why: That is the repair when a result depends on which tests ran first. This one is the same alone.
- id: 30-which-kind
  lesson: 30-test-and-ship
  section: An eval measures what a model chooses
  exercise: eval-cases
  stem: >-
    You have shortened the description of a plugin's `invoices` skill to save context, and changed nothing else.
    Customers ask about their bills in many ways, and seldom say "invoice". Before the release, you want evidence that
    such questions still lead to the skill. What gives you that?
  options:
    - text: A pytest test through an in-process client
      why: That suits a server's limits, errors and side effects. It involves no skill, and nothing chooses.
    - text: A scripted scenario under `archlab test`
      why: >-
        That suits a guard, or shows that a skill loads. The script makes the choice, so the description plays no part.
    - text: An eval case run on a live model
      correct: true
      why: >-
        The question is what a model chooses, and only runs of a model can answer it. Put a grader on the skill's use.
    - text: A run of the tests on a seeded fault
      why: That shows whether your tests would notice a break. It measures the tests, and not this wording.
- id: 30-worth-its-context
  lesson: 30-test-and-ship
  section: An eval measures what a model chooses
  exercise: eval-cases
  stem: >-
    A plugin's skill gives advice on caring for cast iron. Its eval case requires the right advice in the reply, and
    scores 1.0 on every run, with a pinned model and `--ablation none`. A reviewer suspects that the model knew all of
    this already. What settles the matter?
  options:
    - text: Add a grader that requires something of the reply.
      why: That is the repair when a silent run passes a case that only forbids. This case already requires the advice.
    - text: "Add `arm: both` to the grader on the skill."
      why: >-
        That makes a near miss's grader count when there is a baseline. These runs have none, and it does not add one.
    - text: Compare the score with a run without the plugin.
      correct: true
      why: >-
        A high score does not show that the plugin helped. The difference from the baseline does, so drop `--ablation
        none`.
    - text: Name the model on the eval's command line.
      why: That keeps a new default from being taken for a fault in your plugin. This model is pinned already.
- id: 30-green-job
  lesson: 30-test-and-ship
  section: CI sees one number
  exercise: ci-gate
  stem: >-
    A CI script starts with `set -e`, runs `pytest | tee pytest.log`, and then runs `archlab test`. The log shows two
    failed pytest tests, and yet the job passed. Which two changes would each, alone, make it fail?
  options:
    - text: Add `set -o pipefail` at the top.
      correct: true
      why: The pipeline then fails if any program in it does, and `set -e` ends the script.
    - text: Move the pytest line to the end.
      why: That helps a plain command in a script without `set -e`. This line's exit code is still that of `tee`.
    - text: Have pytest write a JUnit report as well.
      why: A report lets the CI system show which tests failed. It does not change the script's exit code.
    - text: Redirect the output with `>` in place of `tee`.
      correct: true
      why: With no pipe, the line's exit code is pytest's own, and `set -e` acts on it.
