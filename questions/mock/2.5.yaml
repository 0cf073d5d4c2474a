- id: 2.5-before-removal
  task: "2.5"
  form: c
  scenario: productivity
  lesson: 20-built-in-tools
  section: One search does not find every caller
  exercise: trace-callers
  stem: >-
    An agent is to find all code affected by a change to `send_mail` in `core/smtp.py`. Grep for that name finds the
    definition and one other module, `notify/__init__.py`, which imports it and makes it public under several labels of
    its own. The repository has 4,000 files, and dozens of them, in many folders, are known to send mail. How should the
    agent go on?
  options:
    - text: Search the code for the entry point, then follow its imports from one file to the next
      why: That suits learning how one flow works from the top down. It would not find dozens of separate callers.
    - text: List the names that the module exports, then search the code for each name in turn
      correct: true
      why: >-
        Callers use the wrapper's names, so each of those has to be found and then searched for across the codebase.
    - text: List the files whose names match a pattern, then count how many fall in each folder
      why: That suits a question about how files are named or laid out. Callers are identified by their contents.
    - text: Read the contents of each file in the folder, then compare the files with one another
      why: >-
        That suits a handful of files that all matter. The callers are scattered over many folders, among thousands of
        files.
  proof:
    scenario:
      files:
        notify/__init__.py: "from core.smtp import send_mail as alert\nremind = alert\n"
        jobs.py: "from notify import alert\n"
        web.py: "from notify import remind\n"
      allow: [Grep]
      model: [{call: Grep, input: {pattern: send_mail}}, {call: Grep, input: {pattern: alert|remind}}]
    holds: "[('jobs.py' in call.result, 'web.py' in call.result) for call in trace.calls] == [(False, False), (True, True)]"
- id: 2.5-inventory
  task: "2.5"
  form: b
  scenario: productivity
  lesson: 20-built-in-tools
  section: Glob searches names, and Grep searches contents
  exercise: trace-callers
  stem: >-
    Before a move to a new test runner, an agent needs a list of the React component tests. They alone have names ending
    in `.test.tsx`, and they sit beside their components, at any depth under both `src` and `packages`. Some use
    `describe` and others bare `test` calls; the back-end tests use both too. Which call to a built-in tool produces the
    list?
  options:
    - text: Glob for `**/*.test.tsx`
      correct: true
      why: The files are defined by their names, and `**` reaches every depth under every folder.
    - text: Grep for `\.test\.tsx`
      why: That finds files whose contents mention the suffix, such as a runner's configuration.
    - text: Glob for `src/*.test.tsx`
      why: That would do if all the tests lay directly in `src`. It misses deeper folders and `packages`.
    - text: Grep for `describe\(`
      why: That finds suites by their contents. It misses the bare tests and includes back-end ones.
  proof:
    scenario:
      files: {src/cart/Cart.test.tsx: "describe()", packages/ui/Tab.test.tsx: "test()"}
      allow: [Glob, Grep]
      model:
        - {call: Glob, input: {pattern: "**/*.test.tsx"}}
        - {call: Grep, input: {pattern: '\.test\.tsx'}}
        - {call: Glob, input: {pattern: "src/*.test.tsx"}}
        - {call: Grep, input: {pattern: 'describe\('}}
    holds: "[call.result.count('.test.tsx') for call in trace.calls] == [2, 0, 0, 1]"
- id: 2.5-one-sentence
  task: "2.5"
  form: d
  scenario: support
  lesson: 20-built-in-tools
  section: Edit finds its place by matching text
  exercise: ambiguous-edit
  stem: >-
    An agent has opened the 900-line help article `returns.md` and found "Labels are valid for 14 days", which occurs
    there once and in no other article. The period is now 21 days. The rest has legal approval and should not pass
    through the model again. The agent's shell access is limited to running the link checker. Which built-in tool fits?
  options:
    - text: Edit
      correct: true
      why: It replaces one uniquely matching passage, and leaves the rest of the file as it was.
    - text: Write
      why: That suits a new file or a complete rewrite. The model would have to reproduce all 900 lines.
    - text: Bash
      why: That suits an agent that is free to run commands. This one may run the link checker and nothing else.
    - text: Grep
      why: That suits finding the sentence, which has been done. It changes nothing.
- id: 2.5-nightly-job-broke
  task: "2.5"
  form: b
  scenario: productivity
  lesson: 20-built-in-tools
  section: One search does not find every caller
  exercise: trace-callers
  stem: >-
    An agent called Grep with `pattern: "parse_sku"` and `path: "src"`, updated the eleven callers that it found,
    removed the old function and reported that no uses remained. That night `scripts/reindex.py`, a tracked file
    unchanged for a year, failed on its line `from catalogue.sku import parse_sku`. Why did the agent miss this one?
  options:
    - text: The search matched its pattern against the names of the files and not against their contents
      why: That is the mistake of using Glob to find callers. Grep does look inside files.
    - text: The function is also exported under another name, and this code refers to it by that name
      why: That hides callers which use an alias. This one uses the original name.
    - text: The search was confined to one folder, and this file sits in another part of the tree
      correct: true
      why: The `path` argument limited it to `src`, and the script lies outside. A search from the root finds it.
    - text: The pattern held an unescaped special character, which the search read as syntax and not as literal text
      why: That happens with brackets or dots in a pattern. This one has letters and an underscore.
  proof:
    scenario:
      files: {src/cart.py: "parse_sku(code)\n", scripts/reindex.py: "from catalogue.sku import parse_sku\n"}
      allow: [Grep]
      model: [{call: Grep, input: {pattern: parse_sku, path: src}}, {call: Grep, input: {pattern: parse_sku}}]
    holds: "[('cart.py' in call.result, 'reindex' in call.result) for call in trace.calls] == [(True, False), (True, True)]"
- id: 2.5-next-hop
  task: "2.5"
  form: d
  scenario: productivity
  lesson: 20-built-in-tools
  section: Glob searches names, and Grep searches contents
  exercise: trace-callers
  stem: >-
    An engineer asks which parts of a legacy service a change to `session_is_stale` would affect. The agent has opened
    its definition, in a file whose one import is a standard date helper. The name is distinctive, and no wrapper module
    renames it. The service's 900 files are named after customers' projects, and it cannot be started on this machine.
    What is the best next step?
  options:
    - text: Use Read to open the module that the import points to and go through its code
      why: That suits learning what a function depends on. The question is what depends on this one.
    - text: Grep the contents of the repository for the function's name, listing the places where it appears
      correct: true
      why: Callers have to mention the name, so one search of contents finds them without loading every file.
    - text: Glob for files named after the feature, listing the paths in the repository that match the pattern
      why: That suits a naming convention that can be relied on. These file names say nothing of sessions.
    - text: Run the program with Bash and capture a traceback showing the calls that lead to the function
      why: That shows the path of one call that can be reproduced. This service cannot be run here.
- id: 2.5-old-hotline
  task: "2.5"
  form: a
  scenario: support
  lesson: 20-built-in-tools
  section: Glob searches names, and Grep searches contents
  exercise: trace-callers
  stem: >-
    A support team keeps 1,200 reply templates in one folder. All end in `.md`, are named by serial number and were
    imported in a single commit, and a manifest gives only their paths and titles. The old hotline is being withdrawn,
    and an agent has to identify the templates that still carry the stock sentence giving its number. How should it use
    its built-in tools?
  options:
    - text: Find the files with Glob, matching their paths against a pattern that ends in their extension
      why: That suits a set defined by file names. Here it returns all 1,200.
    - text: Find the files with Grep, searching their contents for a line that each of them contains
      correct: true
      why: The sentence is inside the files, and Grep searches contents without loading each file into the context.
    - text: Find the files with Bash, running a command that picks them out by their history of changes
      why: That suits a question about what changed when. All of these arrived together.
    - text: Find the files with Read, opening the manifest and taking their paths from the entries it lists
      why: That suits a fact that the manifest records. Paths and titles do not show which templates give the number.
  proof:
    scenario:
      files: {0001.md: "Ring 555 0100.\n", 0002.md: "Write to us.\n"}
      allow: [Glob, Grep]
      model: [{call: Glob, input: {pattern: "*.md"}}, {call: Grep, input: {pattern: 555 0100}}]
    holds: "[('0001.md' in call.result, '0002.md' in call.result) for call in trace.calls] == [(True, True), (True, False)]"
- id: 2.5-identical-blocks
  task: "2.5"
  form: b
  scenario: support
  lesson: 20-built-in-tools
  section: Edit finds its place by matching text
  exercise: ambiguous-edit
  stem: >-
    A helpdesk's 60-line rota file, maintained by hand, consists of six identical blocks. An agent has to change a value
    in the fourth only. Edit has failed twice because its anchor text is not unique, the second time with the
    neighbouring lines included. No other file is involved. Which fallback does the exam guide give?
  options:
    - text: Load the whole file with Read, and put a corrected version in its place with Write
      correct: true
      why: >-
        Read followed by Write needs no unique anchor text, and is the guide's fallback. Today's Claude Code suggests a
        longer match first, or `replace_all` when every occurrence is meant.
    - text: Replace one distinctive line where it stands with Edit, giving the old text and the new text
      why: That is the normal way when some line is unique. Every line here is repeated.
    - text: Search the tree with Grep for other copies of the line, listing each place where it occurs
      why: That suits a change that has to be made in many files. This one concerns a single file.
    - text: Run the project's formatter over the file with Bash, applying the project's formatting rules to its contents
      why: That suits a fault of layout. It would not change the value.
  proof:
    scenario:
      files: {rows.txt: "n=1\nn=1\nn=1\n"}
      allow: [Edit, Write]
      model:
        - {call: Read, input: {file_path: rows.txt}}
        - {call: Edit, input: {file_path: rows.txt, old_string: n=1, new_string: n=2}}
        - {call: Write, input: {file_path: rows.txt, content: "n=1\nn=2\nn=1\n"}}
    holds: trace.calls[1].is_error and trace.files["rows.txt"] == "n=1\nn=2\nn=1\n"
- id: 2.5-citation-warning
  task: "2.5"
  form: a
  scenario: research
  lesson: 20-built-in-tools
  section: One search does not find every caller
  exercise: trace-callers
  stem: >-
    A research pipeline sometimes drops a citation, with no message in its log. An agent has to explain, in order, the
    stages that a citation passes through. The unfamiliar codebase has no tests, and nobody knows the name of any
    function involved. Every run starts from one short script, `run.py`, and the stages are wired together in ordinary
    code. How should the agent begin?
  options:
    - text: Collect the names that the wrapper module exports, and then Grep the code for each of them
      why: That suits tracing the callers of a known function through a wrapper. No function is known yet.
    - text: Grep the code for the text of the error, and then Read the lines around the hit
      why: That suits a distinctive message in a log. This failure prints none.
    - text: Glob for the test files by their name pattern, and then Read the nearest of the matches
      why: That suits learning how a well-tested module is meant to behave. There are no tests.
    - text: Read the entry file first, and then use Read to open the modules that it imports
      correct: true
      why: >-
        With one known starting point, following the imports traces the flow in order, one relevant file at a time.
- id: 2.5-two-lists
  task: "2.5"
  form: c
  scenario: productivity
  lesson: 20-built-in-tools
  section: Glob searches names, and Grep searches contents
  exercise: trace-callers
  stem: >-
    An engineer planning a database upgrade asks an agent for two lists. One is every migration, named like
    `0042_add_index.sql` and kept in any service's folder. The other is every place where application code invokes
    `raw_query`, which has no aliases. Nothing is to be modified until she has seen both. Which uses of the built-in
    tools does the agent need?
  options:
    - text: Glob for the files, matching a name pattern against the paths in the project's directory tree
      correct: true
      why: Migrations are recognised by a path pattern, which is what Glob matches.
    - text: Grep for the callers, searching the contents of the files for the places where the call appears
      correct: true
      why: Uses of a function are text inside files, which is what Grep searches.
    - text: Read the file in full, and then Write the whole of it back with the change made
      why: That is the fallback for a change with no unique anchor text. Nothing is to be changed yet.
    - text: Edit the file in place, matching a line that occurs only once and supplying its replacement
      why: That makes a targeted change once its place is known. This request is for lists.
