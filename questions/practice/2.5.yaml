- id: 2.5-did-it-work
  task: "2.5"
  scenario: productivity
  lesson: 20-built-in-tools
  section: Glob searches names, and Grep searches contents
  exercise: trace-callers
  stem: >-
    An agent has changed how a date parser treats two-digit years. It has already listed every caller, opened each one
    and reread its own change, and it sees nothing amiss. Some callers build their input at run time from fixture data.
    The engineer asks whether anything that worked this morning is now broken. Which tool should the agent use next?
  options:
    - text: Grep, with a pattern for the text
      why: That finds where a name or message occurs. The callers have been found.
    - text: Glob, with a pattern for the path
      why: That finds files by name. Locating the tests would not show whether they pass.
    - text: Read, on the likeliest file
      why: That shows what code says, and the agent has read it. The question is about what it does.
    - text: Bash, running the test suite
      correct: true
      why: Behaviour is established by executing the code, and Bash is the built-in tool that runs commands.
- id: 2.5-one-constant
  task: "2.5"
  scenario: productivity
  lesson: 20-built-in-tools
  section: Edit finds its place by matching text
  exercise: ambiguous-edit
  stem: >-
    A hand-written module of 3,000 lines sets `MAX_UPLOAD_MB = 20` near the top. That line appears once, although the
    number 20 appears in dozens of other places, which must not change. The agent has read the top of the file and is
    asked to raise the limit to 50. The change should be refused if the agent has misjudged how many places match. How
    should it proceed?
  options:
    - text: Read the file, then Write it back changed.
      why: >-
        That is the guide's fallback when no unique anchor exists. Here one does, and rewriting 3,000 lines risks losing
        some.
    - text: Edit the file with a short, unique match.
      correct: true
      why: The assignment is a unique anchor. Edit changes it alone, and refuses if the text turns out to occur twice.
    - text: Edit the file with `replace_all` set.
      why: That suits a change wanted at every occurrence. It switches off the refusal that was asked for.
    - text: Regenerate the file by a command in Bash.
      why: That suits a file produced by a generator. This one is written by hand.
  proof:
    scenario:
      files: {limits.py: "MAX_UPLOAD_MB = 20\nRETRIES = 20\n"}
      allow: [Edit]
      model:
        - {call: Read, input: {file_path: limits.py}}
        - {call: Edit, input: {file_path: limits.py, old_string: "20", new_string: "50"}}
        - {call: Edit, input: {file_path: limits.py, old_string: MB = 20, new_string: MB = 50}}
    holds: trace.calls[1].is_error and trace.files["limits.py"] == "MAX_UPLOAD_MB = 50\nRETRIES = 20\n"
- id: 2.5-supporting-damage
  task: "2.5"
  scenario: productivity
  lesson: 20-built-in-tools
  section: Edit finds its place by matching text
  exercise: ambiguous-edit
  stem: >-
    An agent was asked to rename the variable `port` to `listen_port` in one module. Its single tool call succeeded. The
    module is as long as before and the variable has its new name, but the file no longer loads: its first line now
    reads `imlisten_port os`, and a comment further down mentions `suplisten_port`. What happened?
  options:
    - text: The text to replace occurs more than once.
      why: By itself that makes Edit refuse and leave the file alone. This call succeeded.
    - text: The text to replace differs from what is in the file.
      why: That also makes Edit refuse, saying that the text was not found.
    - text: The whole file was replaced by a partial copy.
      why: That is the risk of Write, and it shows as missing lines. None is missing here.
    - text: Every occurrence of the text was replaced.
      correct: true
      why: With `replace_all`, Edit changes the characters wherever they appear, including inside longer words.
  proof:
    scenario:
      files: {app.py: "import os\nport = 80\n"}
      allow: [Edit]
      model:
        - {call: Read, input: {file_path: app.py}}
        - {call: Edit, input: {file_path: app.py, old_string: port, new_string: listen_port}}
        - {call: Edit, input: {file_path: app.py, old_string: port, new_string: listen_port, replace_all: true}}
    holds: trace.calls[1].is_error and trace.files["app.py"] == "imlisten_port os\nlisten_port = 80\n"
