first-argument:
  question: You type `/reprice apron 3100`. What does `$1` become?
  options:
    - "`apron`"
    - "`3100`"
    - "`apron 3100`"
  answer: "`3100`"
  why: >-
    Unlike a shell's, these arguments count from zero, so this skill has a bug: the product is `$0`. `$ARGUMENTS` is
    everything that you typed after the name.
  proof: 'result == "Reprice request: apron 3100. The product is 3100."'
same-name:
  question: The project and your home folder each have a skill called `stocktake`. Which does `/stocktake` send?
  options:
    - Your own.
    - The team's.
    - Both, as with `CLAUDE.md`.
  answer: Your own.
  why: >-
    A personal skill hides the project's, so you would miss the team's later changes. Give your variant another name,
    such as `my-stocktake`: you keep both, and your teammates are not affected.
  proof: result == ["Checklist of my own"]
allowed-tools:
  question: "The skill says `allowed-tools: Read`, and the script calls `Write`. What happens?"
  options:
    - The call is refused, because `Write` is not on the list.
    - The call needs a fresh approval.
    - The file is written.
  answer: The file is written.
  why: The list adds approvals and takes none away. Every other tool is governed by the session's permissions, as before.
  proof: result.changed == ["stock.csv"]
