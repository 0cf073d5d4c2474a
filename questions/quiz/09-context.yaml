- id: 09-own-database-port
  task: "3.1"
  scenario: codegen
  lesson: 09-context
  section: Instructions can come from several files
  exercise: place-instructions
  stem: >-
    In your checkout of the shop, the database listens on port 6543. Your colleagues use the standard port, and so do
    your other repositories. Claude needs to know from the first prompt, whichever package it works on. Where do you
    write it?
  options:
    - text: In `~/.claude/CLAUDE.md`
      why: That suits something true of you in every project. Your other repositories would be told the wrong port.
    - text: In `.claude/CLAUDE.md`
      why: That suits something true for the whole team. Once committed, it would mislead your colleagues.
    - text: In `db/CLAUDE.md`
      why: That suits a shared convention for one folder. It loads only when Claude works there.
    - text: In `CLAUDE.local.md`
      correct: true
      why: It loads at the start, for this checkout alone, and is kept out of git.
  proof:
    scenario:
      files: {CLAUDE.local.md: Port 6543., db/CLAUDE.md: Port 7654.}
    holds: trace.model_saw("Port 6543.") and not trace.model_saw("Port 7654.")
- id: 09-new-colleague
  task: "3.1"
  scenario: codegen
  lesson: 09-context
  section: Instructions can come from several files
  exercise: place-instructions
  stem: >-
    Claude has followed the team's commit format for you for months, in every repository on your laptop, even empty
    ones. For a new colleague with an up-to-date clone it never does, whatever files it opens. What fixes it for
    everyone who joins?
  options:
    - text: Move the instruction into the root `CLAUDE.md`.
      correct: true
      why: An instruction that follows you into empty repositories is in your user file, which no clone contains.
    - text: Reword the instruction around a concrete example.
      why: That helps when an instruction is sent and followed unevenly. Your colleague's sessions never get this one.
    - text: Delete the competing line from the root `CLAUDE.md`.
      why: That is the repair for two files that disagree. A committed contradiction would affect your sessions too.
    - text: Widen the `paths` of the rule that holds the instruction.
      why: That is right when a convention loads for some files and not others. This one applies with no files at all.
- id: 09-nine-standards
  task: "3.1"
  scenario: productivity
  lesson: 09-context
  section: A rule with paths waits for a matching file
  exercise: split-handbook
  stem: >-
    A monorepo has nine short standards, each kept by a different team. All of them apply to all work, and must be in
    context before any file is opened. Teams add and retire standards most months, and have twice forgotten to update a
    central list. Committing a document should be enough to put it in force. How do you connect the standards?
  options:
    - text: Import them from the `CLAUDE.md` at the repository's root.
      why: That loads them at the start too, and suits a settled set. The imports are a central list to forget.
    - text: Turn each into a skill with a description of when it applies.
      why: That suits knowledge needed for an occasional task. It loads only if a person or the model asks for it.
    - text: Import them from the `CLAUDE.md` of individual packages.
      why: That is right when each package needs its own few. They would load only once Claude works there.
    - text: Put each in `.claude/rules/`, with no frontmatter at its top.
      correct: true
      why: Every file in that folder is found without being listed, and one without `paths` loads at the start.
  proof:
    scenario:
      files: {.claude/rules/one.md: Standard one., a/CLAUDE.md: "@../two.md", two.md: Standard two.}
    holds: '"Standard one." in trace.requests[0].text and not trace.model_saw("Standard two.")'
- id: 09-pick-the-pattern
  task: "3.3"
  scenario: codegen
  lesson: 09-context
  section: A rule with paths waits for a matching file
  exercise: rule-patterns
  stem: >-
    A convention about decimals must load for `billing/tax.py` and `billing/test_tax.py`. It would mislead for
    `billing/vendor/rates.py`, which is somebody else's code, and is noise for `billing/invoice.html` and
    `search/test_rank.py`. Which pattern goes in the rule's `paths`?
  options:
    - text: "`billing/**/*`"
      why: That suits a convention for the whole package, as its own `CLAUDE.md` would. It matches the page and the vendored file.
    - text: "`**/test_*.py`"
      why: That suits a convention for tests wherever they are. It misses `tax.py` and matches the search test.
    - text: "`billing/**/*.py`"
      why: That suits the package's Python at any depth. It reaches into `vendor/`.
    - text: "`billing/*.py`"
      correct: true
      why: A single `*` does not cross a slash, so it selects the Python at the package's top level alone.
  proof:
    scenario:
      files:
        .claude/rules/decimals.md: "---\npaths: ['billing/*.py']\n---\nUse Decimal."
        billing/vendor/rates.py: x
        billing/invoice.html: x
        search/test_rank.py: x
        billing/tax.py: x
        billing/test_tax.py: x
      model:
        - {call: Read, input: {file_path: "{project}/billing/vendor/rates.py"}}
        - {call: Read, input: {file_path: "{project}/billing/invoice.html"}}
        - {call: Read, input: {file_path: "{project}/search/test_rank.py"}}
        - {call: Read, input: {file_path: "{project}/billing/tax.py"}}
      then:
        - model: [{call: Read, input: {file_path: "{project}/billing/test_tax.py"}}]
    holds: '["Use Decimal." in r.text for r in trace.requests] == [False, False, False, False, True, False, True]'
- id: 09-always-loaded
  task: "3.3"
  scenario: productivity
  lesson: 09-context
  section: A rule with paths waits for a matching file
  exercise: rule-patterns
  stem: >-
    A Terraform rule shows up in `/context` before any file has been opened. Its first four lines are `---`, `paths:`,
    `- **/*.tf` and `---`. What makes it wait for Terraform files?
  options:
    - text: Correct the name of the frontmatter key.
      why: That is the repair for a rule that says `globs`, which has the same symptom. This key is right.
    - text: Put the pattern in quotation marks.
      correct: true
      why: A list item that starts with a bare `*` is not valid YAML. With no readable patterns, a rule always loads.
    - text: Take the import out of the rule's body.
      why: That is the repair when a file that the rule imports loads at the start. Here the rule itself does.
    - text: Move the frontmatter to the top of the file.
      why: That is the repair when a blank line or a heading comes first. Here `---` is the first line.
  proof:
    scenario:
      files:
        .claude/rules/bare.md: "---\npaths:\n- **/*.tf\n---\nBare pattern."
        .claude/rules/quoted.md: "---\npaths:\n- \"**/*.tf\"\n---\nQuoted pattern."
        infra/main.tf: x
      model: [{call: Read, input: {file_path: "{project}/infra/main.tf"}}]
    holds: >-
      "Bare pattern." in trace.requests[0].text and ["Quoted pattern." in r.text for r in trace.requests] == [False, True]
- id: 09-after-one-read
  task: "3.3"
  scenario: codegen
  lesson: 09-context
  section: A rule with paths waits for a matching file
  exercise: split-handbook
  stem: >-
    A session starts at the repository's root. So far Claude has read one file, `web/cart/Cart.test.tsx`, and changed
    nothing. In today's Claude Code, which of these are in its context?
  options:
    - text: The file `web/checkout/CLAUDE.md`
      why: It would load for a file under `web/checkout/`. A neighbouring folder does not count.
    - text: A rule for `tests/**/*`
      why: It would load for a test kept under `tests/`. This one sits beside its component.
    - text: A rule for `**/*.test.tsx`
      correct: true
      why: The name matches in any folder. The exam guide speaks of editing, and in the product a read is enough.
    - text: The file `web/CLAUDE.md`
      correct: true
      why: A directory's file loads for anything below it, however deep.
  proof:
    scenario:
      files:
        web/checkout/CLAUDE.md: Marker 0.
        .claude/rules/folder.md: "---\npaths: ['tests/**/*']\n---\nMarker 1."
        .claude/rules/kind.md: "---\npaths: ['**/*.test.tsx']\n---\nMarker 2."
        web/CLAUDE.md: Marker 3.
        web/cart/Cart.test.tsx: x
      model: [{call: Read, input: {file_path: "{project}/web/cart/Cart.test.tsx"}}]
    holds: '[trace.model_saw(f"Marker {n}.") for n in range(4)] == [False, False, True, True]'
