tabs-or-spaces:
  question: Your user file says tabs, and the project's says spaces. Which is the model sent?
  options:
    - Spaces only, because the project's file is more specific.
    - Tabs only, because personal choices come first.
    - Both.
  answer: Both.
  why: >-
    These files are joined, from the broadest to the most specific. Nothing is overridden, so the model is left with
    the contradiction.
  proof: result == ["Indent with tabs.", "Indent with spaces."]
import-timing:
  question: The line says to follow the standard when working on prices. When does the standard's text reach the model?
  options:
    - At the start.
    - When a file about prices is read.
    - Never, unless the model decides to read it.
  answer: At the start.
  why: >-
    Claude Code expands an import when it loads the file that holds it, and does not read the words around it. The
    root file looks shorter, and the request is no smaller.
  proof: result == "at the start"
wrong-key:
  question: The rule has `globs` in place of `paths`. When does it arrive?
  options:
    - Never, because the rule is invalid.
    - At the start.
    - After the SQL file is read, as before.
  answer: At the start.
  why: >-
    An unknown key is ignored, and a rule without `paths` applies everywhere. Claude still gets the convention, so
    nobody notices that every other task gets it too.
  proof: result == "at the start"
new-file:
  question: The script creates a SQL file without having read any. When does the rule arrive?
  options:
    - Before the model composes the file.
    - Never, because nothing was read.
    - After the file has been written.
  answer: After the file has been written.
  why: >-
    The call is what reveals the path, and it already holds the file's content. So the first draft is written without
    the rule. What Claude must know beforehand belongs in `CLAUDE.md`.
  proof: result == "after db/refunds.sql"
