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
    You ported a rule from another editor into `.claude/rules/css.md`. Its first four lines are `# Stylesheets`,
    `---`, `paths: ["**/*.css"]` and `---`. Claude Code applies it to stylesheets, as you hoped, but it is also
    present in sessions that touch nothing except Python, from the very first request. Which edit makes it
    conditional?
  options:
    - text: Put the pattern in single quotes.
      why: That repairs a bare pattern starting with `*`. This one is quoted.
    - text: Anchor the pattern to a folder.
      why: That narrows a pattern that matches too much. This one is not being consulted.
    - text: Move the heading below the header.
      correct: true
      why: Frontmatter has to open the file. Below a heading it is ordinary text, and the rule is unconditional.
    - text: Rename the key to `globs`.
      why: >-
        That repairs a rule that arrives with `globs`. This one has the right key, in a header that is not being read.
  proof:
    scenario:
      files:
        .claude/rules/old.md: "# Stylesheets\n---\npaths: [\"**/*.css\"]\n---\nHeading first."
        .claude/rules/new.md: "---\npaths: [\"**/*.css\"]\n---\nHeader first."
        a.css: x
      model:
        - {call: Read, input: {file_path: '{project}/a.css'}}
    holds: >-
      [("Heading first." in r.text, "Header first." in r.text) for r in trace.sent_to()] == [(True, False), (True, True)]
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
- id: 3.3-translators-notes
  task: "3.3"
  scenario: productivity
  lesson: 09-context
  section: A rule with paths waits for a matching file
  exercise: rule-patterns
  stem: >-
    A rule on plural forms has one pattern, `locales/*.po`. Product teams have begun keeping translation catalogues
    beside their features, such as `shop/cart/fr.po` and `help/de.po`, and Claude gets no advice there. More will
    appear in places that nobody can predict. All of the advice applies to every catalogue and to no other file, and
    the owners want to keep to a single entry under `paths`. What do you change?
  options:
    - text: Split the rule into two files, each with its own pattern.
      why: That suits advice whose halves concern different files. All of this concerns the same kind.
    - text: Add a second pattern to the rule's existing list.
      why: >-
        That suits one more known location or file type. The places are unpredictable, and the owners want a single
        entry.
    - text: Replace the folder in the pattern with `**`.
      correct: true
      why: >-
        `**/*.po` selects the file type at any depth, including in folders made later.
    - text: Replace the extension in the pattern with `*`.
      why: That suits advice for every kind of file in `locales/`. It still misses the new catalogues.
  proof:
    scenario:
      files:
        .claude/rules/any.md: "---\npaths: ['**/*.po']\n---\nAny folder."
        .claude/rules/fixed.md: "---\npaths: ['locales/*']\n---\nFixed folder."
        shop/cart/cart.py: x
        shop/cart/fr.po: x
      model:
        - {call: Read, input: {file_path: '{project}/shop/cart/cart.py'}}
        - {call: Read, input: {file_path: '{project}/shop/cart/fr.po'}}
    holds: >-
      ["Any folder." in r.text for r in trace.sent_to()] == [False, False, True] and not trace.model_saw("Fixed folder.")
