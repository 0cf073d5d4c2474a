- id: PACK-exit-code
  section: A rule in CLAUDE.md is a request
  stem: A guard prints a refusal and exits with 1, and the release goes out. What is the repair?
  options:
    - text: Exit with 2.
      correct: true
      why: Any other failing code means that the hook itself went wrong, and the call goes ahead.
    - text: Exit with 0.
      why: That suits a hook that prints its decision as JSON. With plain text, it blocks nothing.
    - text: Repeat the rule in `CLAUDE.md`.
      why: That makes the attempt rarer, and stops none.
