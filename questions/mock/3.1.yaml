- id: 3.1-vendored-firmware
  task: "3.1"
  form: a
  scenario: codegen
  lesson: 09-context
  section: Instructions can come from several files
  exercise: place-instructions
  stem: >-
    Everything under `firmware/`, whether source, makefile or notes, follows a chip vendor's conventions, which
    apply nowhere else. The firmware team may merge changes inside that folder and no other. Next year the folder
    will move to its own repository, and the conventions should go along with no further edits. Where should the
    team record them for Claude Code?
  options:
    - text: In each engineer's `~/.claude/CLAUDE.md`
      why: That suits one person's habits. It would reach unrelated projects and miss new colleagues.
    - text: In the project's root `CLAUDE.md`
      why: That suits standards for the whole repository. This team cannot merge there.
    - text: In a `CLAUDE.md` inside that folder itself
      correct: true
      why: It loads for work in that folder, belongs to the folder's owners and moves with it.
    - text: In a scoped file in `.claude/rules/`
      why: That suits files scattered across folders. It would sit outside the team's folder and stay behind.
- id: 3.1-drifting-copies
  task: "3.1"
  form: a
  scenario: ci
  lesson: 09-context
  section: An import splits a long file into parts
  exercise: package-imports
  stem: >-
    The security group publishes `standards/crypto.md`, which must stay where auditors expect it. Five of your twenty
    libraries need it, and their owners have pasted its text into their own instruction files. The review job now
    gives five different rulings on key length, because the copies have aged. Owners want to go on deciding for
    themselves what applies to them. What should they do?
  options:
    - text: Split the root file into topic files under `.claude/rules/`.
      why: That tidies a long root file. The trouble here is five copies further down.
    - text: Turn the shared text into a skill that is invoked on demand.
      why: That suits an occasional procedure. A standard should apply without being called for.
    - text: Reference the shared text with `@` in each package's `CLAUDE.md`.
      correct: true
      why: An import reads the one current document, and each maintainer still chooses whether to include it.
    - text: Move the shared text into each user's `~/.claude/CLAUDE.md`.
      why: That suits personal preferences. It makes more copies, and the review job gets none.
- id: 3.1-early-advice
  task: "3.1"
  form: b
  scenario: productivity
  lesson: 09-context
  section: Instructions can come from several files
  exercise: place-instructions
  stem: >-
    Asked at the start of a session how to add a ledger entry, your agent suggests floating-point amounts. Later,
    having opened `ledger/post.py`, it insists on integers and quotes the team's wording, which appears nowhere
    in that source file. Every engineer can reproduce this from the root of a fresh clone, in a conversation of
    three turns. What explains it?
  options:
    - text: The instruction is in one user's home folder.
      why: That explains a difference between people. Here everyone sees the same.
    - text: The instruction is in a subdirectory's `CLAUDE.md`.
      correct: true
      why: Such a file joins the context once Claude works in its folder, so the early answer was given without
        it.
    - text: The instruction is contradicted by another loaded file.
      why: That gives erratic answers. It would not tie the change to opening one file.
    - text: The instruction was dropped when the session was compacted.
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
    An engineer has two short sessions open on one monorepo, started from different folders. One follows the team's
    logging convention and the other does not. Before anybody rewords anything, she wants evidence of which instruction
    files each session has picked up, while leaving both conversations as they are. According to the exam guide,
    which command should she run in each?
  options:
    - text: '`/memory`'
      correct: true
      why: >-
        The guide names it for verifying which memory files are loaded. In today's product it opens them for editing,
        and `/context` lists what loaded.
    - text: '`/compact`'
      why: That frees room in a crowded session by summarising it. It reports nothing about instruction files.
    - text: '`/clear`'
      why: That suits starting an unrelated task. It empties the conversation that she wants to keep.
    - text: '`/init`'
      why: That drafts a `CLAUDE.md` for a project without one. It does not inspect a session.
- id: 3.1-protocol-history
  task: "3.1"
  form: c
  scenario: codegen
  lesson: 09-context
  section: An import splits a long file into parts
  exercise: package-imports
  stem: >-
    A history of your wire protocol, in `docs/protocol.md`, runs to 9,000 tokens. It is background that helps with
    about one task in fifty, and those tasks can arise in any package, including the busy `gateway/`. Every session
    should know that the document exists. None should carry its text until Claude decides to look. How do you connect
    it?
  options:
    - text: Import it with `@` from the root `CLAUDE.md`.
      why: That suits text that every session needs. An import is expanded at the start, at full cost.
    - text: Import it with `@` from `gateway/CLAUDE.md`.
      why: That suits a standard for one package. All gateway work would pay, and other work would not know of it.
    - text: Mention its plain path in the root `CLAUDE.md`.
      correct: true
      why: Without `@` the path is a pointer of a few tokens, which Claude can follow when it is relevant.
    - text: Move it into `.claude/rules/` as a topic file.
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
      ["Long history." in r.text for r in trace.sent_to()] == [False, True] and "docs/protocol.md" in trace.requests[0].text
- id: 3.1-contractor-clone
  task: "3.1"
  form: c
  scenario: productivity
  lesson: 09-context
  section: Instructions can come from several files
  exercise: place-instructions
  stem: >-
    A contractor clones your repository onto her own laptop, starts Claude Code at its root, and has it read `api/routes.py`.
    Your machine has four instruction files, each with different advice, and you have committed and pushed everything
    that lives inside the repository. She has opened nothing else. The advice from which of your files is now in
    her session?
  options:
    - text: '`~/.claude/CLAUDE.md`'
      why: That reaches you in every project. It is outside the repository, so a clone does not bring it.
    - text: '`.claude/CLAUDE.md`'
      correct: true
      why: This is one of the two project-level locations, and loads at the start for everyone.
    - text: '`worker/CLAUDE.md`'
      why: That would load once she worked on a file under `worker/`.
    - text: '`api/CLAUDE.md`'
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
    Three groups keep colliding in the same 180-line `CLAUDE.md`: one edits the part on commit messages, one on
    security and one on licensing. All of it applies to every change, and the review job must have all of it from
    its first request. The groups want separate ownership, with no central list to update when a fourth subject
    is added. How do you reorganise it?
  options:
    - text: As topic files in `.claude/rules/`
      correct: true
      why: Each subject gets its own file, found automatically and loaded at the start when it has no `paths`.
    - text: As imports in the root `CLAUDE.md`
      why: That suits documents that must stay elsewhere. The import lines are a central list to maintain.
    - text: As a `CLAUDE.md` in each package
      why: That suits conventions tied to places. These apply everywhere, from the start.
    - text: As skills in `.claude/skills/`
      why: That suits occasional workflows. A skill's body is absent until it is invoked.
- id: 3.1-laptop-and-runner
  task: "3.1"
  form: d
  scenario: ci
  lesson: 09-context
  section: Instructions can come from several files
  exercise: place-instructions
  stem: >-
    On the lead's laptop, `claude -p` flags any log line that prints an email address. The hosted runner reviews
    the same commit with the same command and never flags one. To narrow it down, she makes a fresh clone on her
    laptop, where the line is flagged, and runs that clone from a guest account, where it is not. The policy is
    meant to bind everyone, in every part of this codebase. What is the repair?
  options:
    - text: Move the policy from the root file to a subdirectory's.
      why: That narrows a shared instruction to one area. This one is not shared yet.
    - text: Move the policy from the user-level file to the project's.
      correct: true
      why: >-
        The behaviour follows her account, so it comes from her home folder. A committed file reaches runners and
        recruits.
    - text: Move the policy from a path-scoped rule to an unscoped one.
      why: That helps when a pattern misses files. A project rule would act alike for both accounts.
    - text: Move the policy from a project skill to the root file.
      why: That helps when a skill goes uninvoked. A project skill would be there for the guest too.
