- id: 3.3-stories-everywhere
  task: "3.3"
  form: a
  scenario: codegen
  lesson: 09-context
  section: A rule with paths waits for a matching file
  exercise: rule-patterns
  stem: >-
    Each of 170 component folders holds a component, a stylesheet and a Storybook story, and new folders appear
    weekly. Thirty lines of conventions should apply whenever Claude works on a story, with nobody having to ask, and
    take up no context when it works on the files beside it. Where do you put them?
  options:
    - text: In a rule file with a glob pattern under `paths`, loaded when Claude works on matching files
      correct: true
      why: A pattern picks out one kind of file wherever it lives, including in folders made later.
    - text: In a directory-level `CLAUDE.md` in each directory, loaded when Claude works on the files there
      why: That suits conventions for a whole folder. It means 170 copies, loading for the neighbours too.
    - text: In a section of the project-level `CLAUDE.md` at the root, loaded when each session starts
      why: That suits conventions for all work. It would occupy every session.
    - text: In a skill under `.claude/skills/`, loaded when it is invoked through its own slash command
      why: That suits a workflow that is chosen. These conventions must follow from the file.
- id: 3.3-infrastructure-review
  task: "3.3"
  form: a
  scenario: ci
  lesson: 09-context
  section: A rule with paths waits for a matching file
  exercise: rule-patterns
  stem: >-
    Your review job has a path-scoped rule about tagging cloud resources. It must cover `terraform/main.tf`,
    `terraform/prod/eu/db.tfvars` and `terraform/policies/tags.json`. The teaching sample `docs/samples/bucket.tf`
    caused false positives and has to stay outside it. Which glob pattern belongs under `paths` in the rule's YAML
    frontmatter?
  options:
    - text: >-
        `"**/*.tf"`
      why: That selects a file type anywhere. It takes the sample and misses two wanted files.
    - text: >-
        `"terraform/**/*.tf"`
      why: That selects one type within the tree. It misses the variables and the policy.
    - text: >-
        `"terraform/prod/**/*"`
      why: That suits a rule for production alone. It misses two of the three.
    - text: >-
        `"terraform/**/*"`
      correct: true
      why: It covers every type at every depth of that tree, and nothing outside it.
  proof:
    scenario:
      files:
        .claude/rules/topic.md: |-
          ---
          paths: ["terraform/**/*"]
          ---
          Scoped advice.
        docs/samples/bucket.tf: x
        terraform/main.tf: x
        terraform/prod/eu/db.tfvars: x
        terraform/policies/tags.json: x
      model:
        - {call: Read, input: {file_path: '{project}/docs/samples/bucket.tf'}}
        - {call: Read, input: {file_path: '{project}/terraform/main.tf'}}
      then:
        - model:
            - {call: Read, input: {file_path: '{project}/terraform/prod/eu/db.tfvars'}}
        - model:
            - {call: Read, input: {file_path: '{project}/terraform/policies/tags.json'}}
    holds: >-
      ["Scoped advice." in r.text for r in trace.sent_to()] == [False, False, True, False, True, False, True]
- id: 3.3-tidy-but-costly
  task: "3.3"
  form: b
  scenario: productivity
  lesson: 09-context
  section: The same text costs more in some places than in others
  exercise: split-handbook
  stem: >-
    You split a monolithic `CLAUDE.md` into eight plain files in `.claude/rules/`, on matters such as commit messages
    and confidentiality. A session's first request is as large as before. Each file holds a few directions that every
    session needs, even one that opens no file, then pages of meeting notes on how they were agreed. How do you make
    that request smaller?
  options:
    - text: Add `paths` frontmatter to each one, with a glob pattern for the files that it covers
      why: That suits conventions tied to kinds of file. A session that opens none would lose these directions.
    - text: Import each one from the root `CLAUDE.md`, with an @import line that gives the file's path
      why: That keeps documents modular. They would all still load at the start.
    - text: Move each one into a directory-level `CLAUDE.md`, placed in the subdirectory whose files it covers
      why: That suits conventions tied to a place. These are needed wherever the work is.
    - text: Cut each one down to its essential instructions, editing the text of the file where it stands
      correct: true
      why: >-
        Directions that every session needs cannot be made conditional. The saving is in removing the history around
        them.
- id: 3.3-one-migration
  task: "3.3"
  form: b
  scenario: ci
  lesson: 09-context
  section: A rule with paths waits for a matching file
  exercise: rule-patterns
  stem: >-
    A repair job starts at the root of a repository with four path-specific rules in `.claude/rules/`, each scoped by
    one glob pattern. Claude reads and edits `services/pay/migrations/0042.sql`, and opens no other file. You are
    working out which conventions it had been given by the end. The rules with which patterns were loaded?
  options:
    - text: >-
        `"services/*/*.sql"`
      why: That matches SQL directly inside a service's folder. This file is one level deeper.
    - text: >-
        `"**/*.test.sql"`
      why: That matches SQL tests in any folder. This name has no `.test` in it.
    - text: >-
        `"**/migrations/*"`
      correct: true
      why: The leading `**` spans `services/pay`, and the file is directly inside `migrations`.
    - text: >-
        `"services/**/*.sql"`
      correct: true
      why: The `**` spans any depth under `services`, and the extension matches.
  proof:
    scenario:
      files:
        .claude/rules/r0.md: |-
          ---
          paths: ["services/*/*.sql"]
          ---
          Marker 0.
        .claude/rules/r1.md: |-
          ---
          paths: ["**/*.test.sql"]
          ---
          Marker 1.
        .claude/rules/r2.md: |-
          ---
          paths: ["**/migrations/*"]
          ---
          Marker 2.
        .claude/rules/r3.md: |-
          ---
          paths: ["services/**/*.sql"]
          ---
          Marker 3.
        services/pay/migrations/0042.sql: x
      model:
        - {call: Read, input: {file_path: '{project}/services/pay/migrations/0042.sql'}}
    holds: >-
      [trace.model_saw(f"Marker {n}.") for n in range(4)] == [False, False, True, True]
- id: 3.3-colocated-specs
  task: "3.3"
  form: c
  scenario: codegen
  lesson: 09-context
  section: A rule with paths waits for a matching file
  exercise: rule-patterns
  stem: >-
    A path-scoped rule about accessible roles has to cover `src/cart/Cart.tsx`, the test beside it, and
    `packages/ui/menu/Menu.test.tsx`. It would mislead Claude in server code such as `src/api/orders.test.ts`. Teams
    add top-level folders without telling you, and their React components and tests should be covered too. Which glob
    pattern do you choose?
  options:
    - text: >-
        `"src/**/*.test.tsx"`
      why: That suits React tests in one source tree. It misses the components and `packages/`.
    - text: >-
        `"**/*.test.*"`
      why: That suits advice for all tests. It misses the components and takes in the server tests.
    - text: >-
        `"**/*.tsx"`
      correct: true
      why: The `*` also spans `Cart.test`, so components and their tests both match, in any folder.
    - text: >-
        `"**/*.test.tsx"`
      why: That suits advice for React tests alone, wherever they live. It misses the components.
  proof:
    scenario:
      files:
        .claude/rules/topic.md: "---\npaths: ['**/*.tsx']\n---\nScoped advice."
        src/api/orders.test.ts: x
        src/cart/Cart.tsx: x
        packages/ui/menu/Menu.test.tsx: x
      model:
        - {call: Read, input: {file_path: '{project}/src/api/orders.test.ts'}}
        - {call: Read, input: {file_path: '{project}/src/cart/Cart.tsx'}}
      then:
        - model:
            - {call: Read, input: {file_path: '{project}/packages/ui/menu/Menu.test.tsx'}}
    holds: >-
      ["Scoped advice." in r.text for r in trace.sent_to()] == [False, False, True, False, True]
- id: 3.3-after-the-reshuffle
  task: "3.3"
  form: c
  scenario: productivity
  lesson: 09-context
  section: A rule with paths waits for a matching file
  exercise: rule-patterns
  stem: >-
    A pull request moved `src/handlers/` to `apps/web/handlers/` and merged in another team's standing instructions.
    Since then Claude's handlers return error codes in some sessions and throw exceptions in others. In a fresh clone,
    a request log shows that the path-scoped rule requiring codes is absent at the start and arrives once a handler is
    read. What is most likely wrong?
  options:
    - text: The frontmatter at the top of the rule file is not valid YAML and fails to parse
      why: That makes a rule load in every session. This one is absent at the start.
    - text: The rule file was created in a local `.claude/rules/` directory and was never added to version control
      why: That explains a rule that works for its author alone. A fresh clone has this one.
    - text: The rule is contradicted by an instruction in the root `CLAUDE.md` that loads into the same session
      correct: true
      why: >-
        The rule loads when it should, so scoping is not the fault. Loaded instructions add up, and Claude may follow
        either of two that conflict.
    - text: The glob pattern in the rule's `paths` field names the old directory and matches against that location
      why: That explains a rule that stops arriving after a move. This one arrives at the new location.
- id: 3.3-customer-data
  task: "3.3"
  form: d
  scenario: ci
  lesson: 09-context
  section: The same text costs more in some places than in others
  exercise: split-handbook
  stem: >-
    Your two-line ban on putting customer data in any output sits in a path-specific rule for `**/*.py`. A triage job
    that reads nothing but an issue's text has now quoted a customer's address in a public comment. The ban is meant
    for every job and developer, including runs that open no file. What do you do with the rule?
  options:
    - text: Widen the glob pattern in its `paths` field to `**/*`, matching files anywhere in the repository
      why: That covers work on any file. A run that opens none would still go without it.
    - text: >-
        Move its text into the Python package's directory-level `CLAUDE.md`, which loads when Claude reads files there
      why: That suits conventions for one folder. Triage never goes there.
    - text: Turn it into a skill for triage under `.claude/skills/`, which loads when the skill is invoked
      why: That suits one job's procedure. The ban is for all work.
    - text: Remove the `paths` field from its frontmatter, leaving an unscoped rule that loads when the session starts
      correct: true
      why: An unscoped rule loads at the start of every session, which is what a universal instruction needs.
  proof:
    scenario:
      files:
        .claude/rules/wide.md: |-
          ---
          paths: ["**/*"]
          ---
          Wide ban.
        .claude/rules/plain.md: Plain ban.
    holds: >-
      trace.model_saw("Plain ban.") and not trace.model_saw("Wide ban.")
- id: 3.3-fourteen-copies
  task: "3.3"
  form: d
  scenario: productivity
  lesson: 09-context
  section: Instructions can come from several files
  exercise: place-instructions
  stem: >-
    All fourteen services in `services/` have a `CLAUDE.md` with the same paragraph on deployment, and the copies are
    drifting. It matters for every kind of file there, and is noise in `web/` and `tools/`, which use the same
    languages. You want one source that covers a fifteenth service with no step for its authors to remember. What
    replaces the copies?
  options:
    - text: One document referenced by an @import line in each service's `CLAUDE.md`, loaded together with that file
      why: That suits a standard that some services choose. A new service would have to add the import.
    - text: One paragraph in the project-level `CLAUDE.md` at the repository's root, loaded when each session starts
      why: That suits advice for every task. It would load for `web/` and `tools/` as well.
    - text: One path-scoped rule with a glob pattern for the extension, loaded when Claude works on matching files
      why: >-
        That suits one kind of file scattered across folders. This concerns all kinds, and the same extensions occur
        outside.
    - text: One directory-level `CLAUDE.md` in the services' parent folder, loaded when Claude works on files beneath it
      correct: true
      why: The convention follows a place. That file loads for any work beneath it, including in folders made later.
  proof:
    scenario:
      files: {services/CLAUDE.md: Deploy advice., services/new/app.py: x, web/app.py: x}
      model:
        - {call: Read, input: {file_path: '{project}/web/app.py'}}
        - {call: Read, input: {file_path: '{project}/services/new/app.py'}}
    holds: >-
      ["Deploy advice." in r.text for r in trace.sent_to()] == [False, False, True]
