- id: 3.1-screen-reader
  task: "3.1"
  scenario: productivity
  lesson: 09-context
  section: The same text costs more in some places than in others
  exercise: split-handbook
  stem: >-
    One engineer uses a screen reader. About twice a month she meets an architecture diagram, in any of a dozen
    repositories, and pastes 150 lines of her own directions for turning it into a spoken outline. She wants to stop
    pasting. Her colleagues have no use for the directions, and her other sessions should not pay for them. Where
    should they go?
  options:
    - text: The `CLAUDE.md` at each project's root
      why: That suits a team's standard. It would load for her colleagues too, in every session.
    - text: The `CLAUDE.md` under `~/.claude/`
      why: That suits a short personal preference for every answer. All 150 lines would go with every request.
    - text: A `CLAUDE.local.md` in each checkout
      why: That suits a private fact about one project. She would need a dozen copies, each loaded at the start.
    - text: A skill under `~/.claude/skills/`
      correct: true
      why: It follows her into every project and reaches nobody else, and its body loads when it is invoked.
  proof:
    scenario:
      home:
        .claude/skills/outline/SKILL.md: "---\ndescription: Outlines.\n---\nName each box."
        .claude/CLAUDE.md: Standing advice.
      prompt: [Hello, /outline]
    holds: >-
      ["Name each box." in r.text for r in trace.sent_to()] == [False, True] and "Standing advice." in trace.requests[0].text
- id: 3.1-missing-standard
  task: "3.1"
  scenario: codegen
  lesson: 09-context
  section: An import splits a long file into parts
  exercise: package-imports
  stem: >-
    The file `shop/CLAUDE.md` has two lines: "Prefer small functions" and, as bare text, @standards/money.md. The
    folder `standards/` is at the top of the repository, beside `shop/`. In a session started at the top, Claude
    reads `shop/cart.py` and receives the line about functions, but nothing about money. Which edit brings the standard
    in for this package?
  options:
    - text: Remove the backticks from around the import.
      why: That repairs an import written as a code span. This one is bare text.
    - text: Start the session from the package's own folder.
      why: That loads the package's file earlier. It loaded already, and its import would still point nowhere.
    - text: Begin the imported path with `../` instead.
      correct: true
      why: A path is resolved from the file that holds it, so this one pointed inside `shop/`.
    - text: Commit the package's `CLAUDE.md` to the repository.
      why: That helps when colleagues lack the file. This session plainly has it.
  proof:
    scenario:
      files:
        shop/CLAUDE.md: '@standards/money.md'
        standards/money.md: Use whole cents.
        shop/cart.py: x
      model:
        - {call: Read, input: {file_path: '{project}/shop/cart.py'}}
      then:
        - setup:
            - echo @../standards/money.md > shop/CLAUDE.md
          model:
            - {call: Read, input: {file_path: '{project}/shop/cart.py'}}
    holds: >-
      ["Use whole cents." in r.text for r in trace.sent_to()] == [False, False, False, True]
- id: 3.1-opening-request
  task: "3.1"
  scenario: codegen
  lesson: 09-context
  section: The same text costs more in some places than in others
  exercise: split-handbook
  stem: >-
    You are auditing what a project costs before any work is done. It keeps guidance in four places, each holding
    about 500 tokens. A session starts at the root and you send "hello"; Claude has opened no file and invoked nothing.
    Which guidance is sent in full with that first request?
  options:
    - text: A file imported by the root `CLAUDE.md`
      correct: true
      why: An import loads together with the file that holds it.
    - text: A file in `.claude/rules/` with no frontmatter
      correct: true
      why: Without `paths`, a rule is loaded at the start.
    - text: A file imported by a package's `CLAUDE.md`
      why: That arrives with the package's file, once Claude works in that folder.
    - text: A skill's body in `.claude/skills/`
      why: That arrives when the skill is invoked. Until then its description alone is sent.
  proof:
    scenario:
      files:
        CLAUDE.md: '@one.md'
        one.md: Marker 0.
        .claude/rules/topic.md: Marker 1.
        shop/CLAUDE.md: '@../two.md'
        two.md: Marker 2.
        .claude/skills/task/SKILL.md: |-
          ---
          description: A task.
          ---
          Marker 3.
    holds: >-
      [trace.model_saw(f"Marker {n}.") for n in range(4)] == [True, True, False, False]
