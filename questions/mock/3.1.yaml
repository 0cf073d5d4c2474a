- id: 3.1-vendored-firmware
  task: "3.1"
  form: a
  scenario: codegen
  lesson: 09-context
  section: Instructions can come from several files
  exercise: place-instructions
  stem: >-
    Everything under `firmware/`, whether source, makefile or notes, follows a chip vendor's conventions, which apply
    nowhere else. The firmware team may merge only inside that folder. Next year the folder moves to its own
    repository, and the conventions should go along with no further edits. Where in the configuration hierarchy do
    they belong?
  options:
    - text: In the user-level `~/.claude/CLAUDE.md` that each engineer keeps in the home folder of their own machine
      why: That suits one person's habits. It would reach unrelated projects and miss new colleagues.
    - text: In the project-level `CLAUDE.md` at the root of the repository, which loads when each session starts
      why: That suits standards for the whole repository. This team cannot merge there.
    - text: In a directory-level `CLAUDE.md` inside that folder itself, which loads when Claude reads the files there
      correct: true
      why: It loads for work in that folder, belongs to the folder's owners and moves with it.
    - text: In a path-scoped rule file in `.claude/rules/`, with frontmatter that names the files it applies to
      why: That suits files scattered across folders. It would sit outside the team's folder and stay behind.
- id: 3.1-drifting-copies
  task: "3.1"
  form: a
  scenario: ci
  lesson: 09-context
  section: An import splits a long file into parts
  exercise: package-imports
  stem: >-
    The security group's `standards/crypto.md` must stay where auditors expect it. It governs all work in five of your
    twenty packages, and their maintainers pasted its text into their own instruction files. The copies have aged, so
    the review job gives five different rulings on key length. Maintainers want to go on deciding what applies to
    them. What should those five do?
  options:
    - text: >-
        Split the root `CLAUDE.md` into separate files under `.claude/rules/`, with each file covering a single topic
      why: That tidies a long root file. The trouble here is five copies further down.
    - text: Turn the shared text into a skill with its own `SKILL.md`, which is invoked on demand during a session
      why: That suits an occasional procedure. A standard should apply without being called for.
    - text: >-
        Reference the shared text with an @import line in the directory-level `CLAUDE.md` that belongs to each package
      correct: true
      why: >-
        An import, written as `@` and a path, reads the one current document. Each maintainer still chooses whether to
        include it.
    - text: >-
        Move the shared text out of the repository and into the user-level `~/.claude/CLAUDE.md` on each user's machine
      why: >-
        That suits personal preferences. It makes more copies, and neither the auditors nor the review job would find
        one.
- id: 3.1-early-advice
  task: "3.1"
  form: b
  scenario: productivity
  lesson: 09-context
  section: Instructions can come from several files
  exercise: place-instructions
  stem: >-
    Asked at the start of a session how to add a ledger entry, Claude suggests floating-point amounts, which nobody's
    instructions recommend. After opening `ledger/post.py`, it insists on integers and quotes team wording that
    appears nowhere in that file. Every engineer can reproduce this in three turns, from the root of a fresh clone.
    What explains it?
  options:
    - text: >-
        The instruction is in the user-level configuration in one user's home folder, which loads for that user's
        sessions
      why: That explains a difference between people. Here everyone sees the same.
    - text: >-
        The instruction is in a subdirectory's directory-level `CLAUDE.md`, which loads when Claude reads files in that
        folder
      correct: true
      why: Such a file joins the context once Claude works in its folder, so the early answer was given without
        it.
    - text: >-
        The instruction is contradicted by another file in the configuration hierarchy that is loaded into the same
        session
      why: >-
        That gives erratic answers. Nothing here recommends floating point, and the change follows the opening of one
        file every time.
    - text: >-
        The instruction was dropped from the context when compaction replaced the session's earlier history with a
        summary
      why: That explains something known early and lost late. This is the reverse.
  proof:
    scenario:
      files:
        ledger/CLAUDE.md: Use whole cents.
        ledger/post.py: x
      model:
        - {call: Read, input: {file_path: '{project}/ledger/post.py'}}
    holds: >-
      ["Use whole cents." in r.text for r in trace.sent_to()] == [False, True]
- id: 3.1-two-terminals
  task: "3.1"
  form: b
  scenario: productivity
  lesson: 09-context
  section: Instructions can come from several files
  exercise: place-instructions
  stem: >-
    An engineer has two short sessions open on one monorepo, started from different folders. Only one follows the
    team's logging convention. She suspects the configuration hierarchy, and wants evidence of which instruction files
    each session has picked up, leaving both conversations as they are. According to the exam guide, which command
    should she run in each?
  options:
    - text: >-
        `/memory`
      correct: true
      why: >-
        The guide names it for verifying which memory files are loaded. In today's product it opens them for editing,
        and `/context` lists what loaded.
    - text: >-
        `/compact`
      why: That frees room in a crowded session by summarising it. It reports nothing about instruction files.
    - text: >-
        `/clear`
      why: That suits starting an unrelated task. It empties the conversation that she wants to keep.
    - text: >-
        `/init`
      why: That drafts a `CLAUDE.md` for a project without one. It does not inspect a session.
- id: 3.1-protocol-history
  task: "3.1"
  form: c
  scenario: codegen
  lesson: 09-context
  section: An import splits a long file into parts
  exercise: package-imports
  stem: >-
    A 9,000-token history of your wire protocol, `docs/protocol.md`, helps with about one task in fifty. Those tasks
    can arise in any package, including the busy `gateway/`. Every session should know that the document exists, and
    none should carry its text until Claude decides to look. How do you connect it?
  options:
    - text: Import it with an @import line that gives its path in the project-level `CLAUDE.md` at the root
      why: That suits text that every session needs. An import is expanded at the start, at full cost.
    - text: Import it with an @import line that gives its path in the directory-level file at `gateway/CLAUDE.md`
      why: That suits a standard for one package. All gateway work would pay, and other work would not know of it.
    - text: Mention its plain path in a sentence of the project-level `CLAUDE.md` at the root of the repository
      correct: true
      why: Without `@` the path is a pointer of a few tokens, which Claude can follow when it is relevant.
    - text: Move it into the project's `.claude/rules/` directory as a topic file that Claude Code discovers there
      why: That suits a standing convention. A rule without `paths` loads in every session.
  proof:
    scenario:
      files:
        CLAUDE.md: Background is in docs/protocol.md
        docs/protocol.md: Long history.
      then:
        - setup:
            - echo @docs/protocol.md > CLAUDE.md
    holds: >-
      ["Long history." in r.text for r in trace.sent_to()] == [False, True]
      and "docs/protocol.md" in trace.requests[0].text
- id: 3.1-contractor-clone
  task: "3.1"
  form: c
  scenario: productivity
  lesson: 09-context
  section: Instructions can come from several files
  exercise: place-instructions
  stem: >-
    A contractor clones your repository onto her laptop, starts Claude Code at its root, and has it read
    `api/routes.py` and nothing else. Your machine has four instruction files across the configuration hierarchy, each
    with different advice, and you have pushed everything that lives inside the repository. The advice from which of
    them is now in her session?
  options:
    - text: >-
        `~/.claude/CLAUDE.md`
      why: That reaches you in every project. It is outside the repository, so a clone does not bring it.
    - text: >-
        `.claude/CLAUDE.md`
      correct: true
      why: This is one of the two project-level locations, and loads at the start for everyone.
    - text: >-
        `worker/CLAUDE.md`
      why: That would load once she worked on a file under `worker/`.
    - text: >-
        `api/CLAUDE.md`
      correct: true
      why: A directory's file loads when Claude works on a file in that directory.
  proof:
    scenario:
      files:
        .claude/CLAUDE.md: Project advice.
        worker/CLAUDE.md: Worker advice.
        api/CLAUDE.md: Route advice.
        api/routes.py: x
      model:
        - {call: Read, input: {file_path: '{project}/api/routes.py'}}
    holds: >-
      [trace.model_saw(f"{name} advice.") for name in ("Project", "Worker", "Route")] == [True, False, True]
- id: 3.1-merge-conflicts
  task: "3.1"
  form: d
  scenario: ci
  lesson: 09-context
  section: A rule with paths waits for a matching file
  exercise: rule-patterns
  stem: >-
    Three groups keep colliding in a monolithic 180-line `CLAUDE.md`, over its parts on commit messages, security and
    licensing. All of it applies to every change, and the review job needs all of it from its first request. The
    groups want separate ownership, with no central list to update for a fourth subject. How do you reorganise it?
  options:
    - text: >-
        As topic files in the `.claude/rules/` directory, each holding the instructions that concern a single subject
      correct: true
      why: Each subject gets its own file, found automatically and loaded at the start when it has no `paths`.
    - text: As separate documents that the root `CLAUDE.md` pulls in through one @import line for each document
      why: That suits documents that must stay elsewhere. The import lines are a central list to maintain.
    - text: As a directory-level `CLAUDE.md` in each package, holding the instructions that apply to that package's code
      why: That suits conventions tied to places. These apply everywhere, from the start.
    - text: As skills in `.claude/skills/`, each with a `SKILL.md` whose instructions load when the skill is invoked
      why: That suits occasional workflows. A skill's body is absent until it is invoked.
- id: 3.1-laptop-and-runner
  task: "3.1"
  form: d
  scenario: ci
  lesson: 09-context
  section: Instructions can come from several files
  exercise: place-instructions
  stem: >-
    On the lead's laptop, `claude -p` flags any log line that prints an email address. The CI runner, with the same
    commit and command, never does. A fresh clone on her laptop flags the line under her account, but not under a
    guest account. The policy should bind everyone, throughout this codebase. What is the repair?
  options:
    - text: >-
        Move the policy from the `CLAUDE.md` at the repository's root to a directory-level file inside a subdirectory
      why: That narrows a shared instruction to one area. This one is not shared yet.
    - text: >-
        Move the policy from the user-level `CLAUDE.md` in the home folder to the project-level file in the repository
      correct: true
      why: >-
        The behaviour follows her account, so it comes from her home folder. A committed file reaches runners and
        recruits.
    - text: Move the policy from a path-scoped rule in `.claude/rules/` to an unscoped rule with no `paths` field
      why: That helps when a pattern misses files. A project rule would act alike for both accounts.
    - text: Move the policy from a project skill's `SKILL.md` to the project-level `CLAUDE.md` at the repository's root
      why: That helps when a skill goes uninvoked. A project skill would be there for the guest too.
