- id: 3.3-review-only
  task: "3.3"
  scenario: codegen
  lesson: 09-context
  section: A rule with paths waits for a matching file
  exercise: rule-patterns
  stem: >-
    A rule is scoped to `**/*.sql`. An engineer starts a session, asks a general question about indexes, has Claude
    read `db/orders.sql`, and finally has it change that file. She wants to know how early the rule's text was available
    to the model. In today's Claude Code, when did it first enter the context?
  options:
    - text: When the file was read
      correct: true
      why: >-
        Reading a matching file loads the rule. The exam guide describes such rules as loading when a matching file
        is edited.
    - text: When the session started
      why: That is when a rule with no `paths` loads.
    - text: When the subject was raised
      why: A topic can lead the model to load a skill. Path rules respond to files.
    - text: When the edit was made
      why: That is the exam guide's account. In the product the earlier read is enough.
  proof:
    scenario:
      files:
        .claude/rules/topic.md: |-
          ---
          paths: ["**/*.sql"]
          ---
          Scoped advice.
        db/orders.sql: x
      model:
        - {call: Read, input: {file_path: '{project}/db/orders.sql'}}
    holds: >-
      ["Scoped advice." in r.text for r in trace.sent_to()] == [False, True]
- id: 3.3-ported-rules
  task: "3.3"
  scenario: productivity
  lesson: 09-context
  section: A rule with paths waits for a matching file
  exercise: rule-patterns
  stem: >-
    You copied a rule from another editor into `.claude/rules/css.md`. Its first three lines are `---`, `globs:
    ["**/*.css"]` and `---`. Claude Code applies it to stylesheets, as you hoped, but it is also present in sessions
    that touch nothing except Python, from the very first request. Which edit makes it conditional?
  options:
    - text: Put the pattern in quotes.
      why: That repairs a bare pattern starting with `*`. This one is quoted.
    - text: Anchor the pattern to a folder.
      why: That narrows a pattern that matches too much. This one is not being consulted.
    - text: Delete the text above the frontmatter.
      why: That helps when the header is not first in the file. Here it is.
    - text: Rename the key to `paths`.
      correct: true
      why: Claude Code scopes a rule by `paths`. Without that key the rule is unconditional.
  proof:
    scenario:
      files:
        .claude/rules/old.md: |-
          ---
          globs: ["**/*.css"]
          ---
          Old key.
        .claude/rules/new.md: |-
          ---
          paths: ["**/*.css"]
          ---
          New key.
        a.css: x
      model:
        - {call: Read, input: {file_path: '{project}/a.css'}}
    holds: >-
      ["Old key." in r.text for r in trace.sent_to()] == [True, True] and ["New key." in r.text for r in trace.sent_to()]
      == [False, True]
- id: 3.3-container-files
  task: "3.3"
  scenario: ci
  lesson: 09-context
  section: A rule with paths waits for a matching file
  exercise: rule-patterns
  stem: >-
    One rule holds your conventions for container builds. It should load for `Dockerfile` at the root, for `apps/web/Dockerfile`,
    and for `deploy/prod/eu/compose.yaml`. It should stay out of work on `apps/web/config.yaml` and on `deploy/README.md`.
    The `paths` field takes a list, and a match on any entry loads the rule. Which entries do you list?
  options:
    - text: '`"**/*.yaml"`'
      why: That suits a rule on YAML style. It takes in the application's configuration.
    - text: '`"deploy/**/*"`'
      why: That suits a rule for the whole deployment tree. It takes in the README.
    - text: '`"**/Dockerfile"`'
      correct: true
      why: It matches that name at the root and at any depth.
    - text: '`"deploy/**/*.yaml"`'
      correct: true
      why: It reaches the nested compose file and leaves other YAML and the README alone.
  proof:
    scenario:
      files:
        .claude/rules/topic.md: |-
          ---
          paths: ["**/Dockerfile", "deploy/**/*.yaml"]
          ---
          Scoped advice.
        apps/web/config.yaml: x
        deploy/README.md: x
        Dockerfile: x
        apps/web/Dockerfile: x
        deploy/prod/eu/compose.yaml: x
      model:
        - {call: Read, input: {file_path: '{project}/apps/web/config.yaml'}}
        - {call: Read, input: {file_path: '{project}/deploy/README.md'}}
        - {call: Read, input: {file_path: '{project}/Dockerfile'}}
      then:
        - model:
            - {call: Read, input: {file_path: '{project}/apps/web/Dockerfile'}}
        - model:
            - {call: Read, input: {file_path: '{project}/deploy/prod/eu/compose.yaml'}}
    holds: >-
      ["Scoped advice." in r.text for r in trace.sent_to()] == [False, False, False, True, False, True, False, True]
