- id: 20-no-callers
  task: "2.5"
  scenario: productivity
  lesson: 20-built-in-tools
  section: One search does not find every caller
  exercise: trace-callers
  stem: >-
    In a repository of 3,000 files, an agent must list the code that depends on `compute_vat`. So far it has two hits: the
    definition, and `tax/__init__.py`, which it has read. That file has `from .core import compute_vat as vat` and
    `sales_tax = vat`. What is its best next call?
  options:
    - text: Glob for paths that have `tax` or `vat` in them
      why: That finds files by a naming convention. A caller's file can be called anything.
    - text: Read on each of the modules in the package
      why: That is how to learn the way a small package works. Its callers are elsewhere.
    - text: Grep for the names that the package exports
      correct: true
      why: Callers use `vat` or `sales_tax`, so those are the words in their files.
    - text: Grep for the original name, with line content
      why: That shows how the known hits use the name. It would find the same two files.
  proof:
    scenario:
      files:
        tax/__init__.py: "from .core import compute_vat as vat\nsales_tax = vat\n"
        cart.py: "import tax\ntax.sales_tax(5)\n"
      allow: [Grep]
      model: [{call: Grep, input: {pattern: compute_vat}}, {call: Grep, input: {pattern: '\b(vat|sales_tax)\b'}}]
    holds: "['cart.py' in call.result for call in trace.calls] == [False, True]"
- id: 20-three-timeouts
  task: "2.5"
  scenario: productivity
  lesson: 20-built-in-tools
  section: Edit finds its place by matching text
  exercise: ambiguous-edit
  stem: >-
    A hand-maintained settings file of 4,000 lines has `timeout = 30` directly under each of three different headings.
    Only the one under `[carrier]` should become 90. The first attempt came back with "Found 3 matches". In today's Claude
    Code, which next step makes the change with the least risk to the rest?
  options:
    - text: Edit again, with `replace_all` turned on.
      why: That is right when all three should change, as in a rename.
    - text: Read the file, then Write it back changed.
      why: That is the exam guide's fallback, and suits a file with no unique anchor. Here it means reproducing 4,000 lines.
    - text: Edit again, with a longer `old_string`.
      correct: true
      why: With its heading, the text is unique. The guide names Read and Write, for when no such anchor can be found.
    - text: Change its source, then regenerate it with Bash.
      why: That is right for a generated file. This one is the source.
  proof:
    scenario:
      files: {shop.ini: "[bank]\ntimeout = 30\n[carrier]\ntimeout = 30\n[mail]\ntimeout = 30\n"}
      allow: [Edit]
      model:
        - {call: Read, input: {file_path: shop.ini}}
        - {call: Edit, input: {file_path: shop.ini, old_string: timeout = 30, new_string: timeout = 90}}
        - call: Edit
          input: {file_path: shop.ini, old_string: "[carrier]\ntimeout = 30", new_string: "[carrier]\ntimeout = 90"}
    holds: "'Found 3 matches' in trace.calls[1].result and trace.files['shop.ini'].count('90') == 1"
- id: 20-after-the-review
  task: "3.4"
  scenario: codegen
  lesson: 20-built-in-tools
  section: Plan mode separates deciding from doing
  exercise: plan-or-act
  stem: >-
    A session in plan mode has located all 52 uses of an old date library, and proposed a replacement for each kind. Your
    team has read the proposal and has no objections. The code has not changed since, and the context window is a
    quarter full. What comes next?
  options:
    - text: Stay in this session, and ask for rival designs.
      why: That is for a proposal that leaves doubts. This one has been accepted.
    - text: Open a new session, and ask for the change directly.
      why: That suits a small change that needs no investigation. Here it would throw the investigation away.
    - text: Open a new session, and have Explore list the uses.
      why: That keeps discovery out of a crowded context. The discovery is done, and there is room.
    - text: Stay in this session, and allow edits.
      correct: true
      why: The decisions are made, so execution can be direct, with the plan still in the conversation.
  proof:
    scenario:
      args: [--permission-mode, plan, --name, dates]
      model: [{call: Write, input: {file_path: early.py, content: a}}, {say: Swap the parser first.}]
      then:
        - args: [--resume, dates, --permission-mode, acceptEdits]
          model: [{call: Write, input: {file_path: late.py, content: a}}]
    holds: trace.changed == ["late.py"] and "Swap the parser first" in trace.requests[-1].text
- id: 20-short-ticket
  task: "3.4"
  scenario: codegen
  lesson: 20-built-in-tools
  section: Plan mode separates deciding from doing
  exercise: plan-or-act
  stem: >-
    A one-line ticket says "tell the warehouse when an order is paid". The code involved is four short files that you
    know well. It could be a webhook, a queue or a polled table. Each needs different infrastructure, and your team must
    live with the choice for years. How do you begin?
  options:
    - text: Have Claude work in plan mode.
      correct: true
      why: There is an architectural choice, and it is cheapest to compare the approaches before any is built.
    - text: Have Claude make the change.
      why: That fits when only one approach makes sense. A short ticket and few files do not make it so.
    - text: Have Claude delegate to Explore.
      why: That is for discovery that would flood the conversation. Four known files need none.
    - text: Have Claude write the tests.
      why: That comes first once the interface is settled. These tests would differ for each approach.
- id: 20-merging-counts
  task: "3.5"
  scenario: codegen
  lesson: 20-built-in-tools
  section: A failing test is the most exact feedback
  exercise: refine-with-tests
  stem: >-
    You must add offline use to a stock-taking app, and have built such syncing twice before. Nothing has been written
    yet. You have a settled list of 40 rules for merging counts, and a time limit for the merge, all of which a program
    can check. Each rule must go on holding as Claude revises the code. What do you do first?
  options:
    - text: Ask Claude to put questions to you about the design.
      why: That brings out decisions in a field that is new to you. These are already made.
    - text: Give Claude three pairs of input and expected output.
      why: That settles a format that prose leaves open. Three cases cannot cover 40 rules or a time limit.
    - text: Write a test suite, and pass its failures to Claude.
      correct: true
      why: >-
        The requirements are known and checkable. Every revision is then tried against all of them, and each failure is
        exact feedback.
    - text: Take Claude's first draft, and fix one fault at a time.
      why: That suits a few small, independent faults. Nothing would tell you when a fix broke one of the other rules.
- id: 20-migration-feedback
  task: "3.5"
  scenario: codegen
  lesson: 20-built-in-tools
  section: A failing test is the most exact feedback
  exercise: refine-with-tests
  stem: >-
    Claude's migration script holds a lock for too long, and repeats rows after a retry. Each fix for one has brought the
    other back. Also, "handle missing discounts properly" has produced 0, then an empty string; you know that they must
    stay null. Which two steps do you take?
  options:
    - text: Describe the lock and retry faults in one message.
      correct: true
      why: The fixes interact, so the model needs both constraints in view to find one design.
    - text: Describe the lock and retry faults in separate turns.
      why: That suits independent faults. These two have been undoing each other.
    - text: Ask for an interview about how to treat discounts.
      why: That helps when you have not decided what you need. You have.
    - text: Supply a sample row with the result that it should give.
      correct: true
      why: One concrete case leaves no room to interpret "properly".
