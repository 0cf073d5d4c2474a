- id: 30-blocks-too-much
  lesson: 30-test-and-ship
  section: Judge a test by the faults that it catches
  exercise: guard-scenarios
  stem: >-
    A guard should refuse writes to `prod.yaml`, and its one scenario expects such a write to be blocked. After a
    change, colleagues cannot write `products.yaml`, although other files are fine. The scenario still passes. Which
    addition would have caught this?
  options:
    - text: An expectation that `prod.yaml` is unchanged at the end
      why: That catches a second route to the protected file. It holds however much else is blocked.
    - text: A write to `README.md` that is expected to run
      why: That catches a guard that blocks everything. This one lets unrelated names through.
    - text: A write to `producers.yaml` that is expected to run
      correct: true
      why: A near miss shares the start of the protected name, so a pattern that is too loose blocks it.
    - text: An expectation that the model saw the reason for the refusal
      why: That catches a refusal that leaves the model with no way forward. This guard's message is intact.
- id: 30-refused-but-stored
  lesson: 30-test-and-ship
  section: A server's tests go through a client
  exercise: server-tests
  stem: >-
    A `book_courier` tool refuses parcels over 30 kg, and its test asserts `is_error` and the limit in the text, for a
    parcel of 30.1 kg. In production, a courier turns up for parcels that the tool refused. What does the test lack?
  options:
    - text: A look at the bookings after the call
      correct: true
      why: The reply is right and the side effect is wrong, so only the state can show the fault.
    - text: A second call, for exactly 30 kg
      why: That catches a limit that is drawn too low. These parcels were rightly refused.
    - text: A comparison with the whole message
      why: That suits a text which another program parses. The wording here is already right.
    - text: A client that starts the server over stdio
      why: That catches a server that does not start as a program. The booking happens over any transport.
- id: 30-which-kind
  lesson: 30-test-and-ship
  section: An eval measures what a model chooses
  exercise: eval-cases
  stem: >-
    You have shortened the description of a plugin's `invoices` skill to save context. Before the release, you want
    evidence that customers' questions about bills still lead to it. What gives you that?
  options:
    - text: A scenario whose script calls the skill and expects it to run
      why: That shows that the skill loads and can be called. The script made the choice, so the description played no part.
    - text: A run of `claude plugin validate --strict` on the plugin
      why: That finds a malformed manifest or front matter. A vague description is well formed.
    - text: A scenario that expects the model to see the new description
      why: That catches a skill which is hidden from the model. Being sent a description is not choosing it.
    - text: Eval cases on a live model, with a grader on the skill's use
      correct: true
      why: The question is what a model chooses, and only runs of a model can answer it.
- id: 30-silent-run
  lesson: 30-test-and-ship
  section: An eval measures what a model chooses
  exercise: eval-cases
  stem: >-
    An eval case checks that a question about opening hours does not lead to a discount. Its one grader is a `regex`
    with `match: not_contains`. It scores 1.0, and then you find that every run ran out of turns before it replied.
    Which change to the case makes such runs score lower?
  options:
    - text: Raise the number of runs from three to ten.
      why: More runs steady a score that varies. Ten silent runs pass as three did.
    - text: Add a grader that requires the opening hours.
      correct: true
      why: A run that says nothing passes whatever only forbids, and fails whatever requires something.
    - text: Give the existing grader a greater weight.
      why: Weight decides how much one grader counts among several. This one passes, and is alone.
    - text: Add a grader that forbids the discount skill.
      why: That catches a run which takes the wrong route. A run that does nothing passes it too.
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
