- id: 2.5-before-removal
  task: "2.5"
  form: c
  scenario: productivity
  lesson: 20-built-in-tools
  section: One search does not find every caller
  exercise: trace-callers
  stem: >-
    An agent is to find all code that would be affected by a change to `send_mail` in `core/smtp.py`. A search for that
    name finds the definition and one other file, `notify/__init__.py`, which imports it and makes it public under
    several labels of its own. The repository has 4,000 files, and mail is known to be sent from dozens of them. How
    should the agent go on?
  options:
    - text: Search for the entry point, then follow its imports.
      why: That suits learning how one flow works from the top down. It would not find dozens of separate callers.
    - text: List the exported names, then search for each.
      correct: true
      why: >-
        Callers use the wrapper's names, so each of those has to be found and then searched for across the codebase.
    - text: List the files by name pattern, then count by folder.
      why: That suits a question about how files are named or laid out. Callers are identified by their contents.
    - text: Read each file in the folder, then compare them.
      why: That suits a handful of files that all matter. The callers lie outside this folder, among thousands.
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
    Before a move to a new test runner, an agent needs a list of the React component tests. By convention their names
    end in `.test.tsx`, and they sit beside their components, at any depth under both `src` and `packages`. Some use
    `describe` and others use bare `test` calls, as do the back-end tests. Which call produces the list?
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
    An agent maintains the help centre's articles. It has opened `returns.md`, which runs to 900 lines, and found the
    sentence "Labels are valid for 14 days", which occurs there once and in no other article. The period is now 21 days.
    The rest of the article has legal approval and should not pass through the model again. The agent's shell access is
    limited to running the link checker. Which built-in tool fits?
  options:
    - text: Edit
      correct: true
      why: It replaces one uniquely matching passage, and leaves the rest of the file as it was.
    - text: Write
      why: That suits a new file or a complete rewrite. The model would have to reproduce all 900 lines.
    - text: Bash
      why: That suits running a command, such as the link checker afterwards. This agent may run nothing else.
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
    An agent called Grep with `pattern: "parse_sku"` and `path: "src"`, updated the eleven callers that it found, and
    removed the old function. That night `scripts/reindex.py`, a tracked file which has not changed for a year, failed
    on its line `from catalogue.sku import parse_sku`. The agent had reported that no uses remained. Why did it miss
    this one?
  options:
    - text: The search looked at names and not at contents.
      why: That is the mistake of using Glob to find callers. Grep does look inside files.
    - text: The function is also exported under another name.
      why: That hides callers which use an alias. This one uses the original name.
    - text: The search was confined to one folder.
      correct: true
      why: The `path` argument limited it to `src`, and the script lies outside. A search from the root finds it.
    - text: The pattern held an unescaped special character.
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
    An engineer asks which parts of a legacy service would be affected by a change to `session_is_stale`. The agent
    has opened its definition, in a file whose one import is a standard date helper. The name is distinctive, and
    nothing wraps or renames it. The service's 900 files are named after customers' projects, and it cannot be started
    on this machine. What is the agent's best next step?
  options:
    - text: Read the module that the import points to.
      why: That suits learning what a function depends on. The question is what depends on this one.
    - text: Grep the repository for the function's name.
      correct: true
      why: Callers have to mention the name, so one search of contents finds them without loading every file.
    - text: Glob for files named after the feature.
      why: That suits a naming convention that can be relied on. These file names say nothing of sessions.
    - text: Run the program and capture its traceback.
      why: >-
        That suits a failure that can be reproduced. This service cannot be run here, and a traceback shows one path.
- id: 2.5-old-hotline
  task: "2.5"
  form: a
  scenario: support
  lesson: 20-built-in-tools
  section: Glob searches names, and Grep searches contents
  exercise: trace-callers
  stem: >-
    A support team keeps 1,200 reply templates in one folder. All end in `.md` and are named by serial number, all were
    imported in a single commit, and an index lists their titles. The old hotline number is being withdrawn, and an
    agent has to identify the templates that still quote it. How should it go about that?
  options:
    - text: Find the files by their extension with Glob.
      why: That suits a set defined by file names. Here it returns all 1,200.
    - text: Find the files by a line they contain with Grep.
      correct: true
      why: The number is inside the files, and Grep searches contents without loading each file into the context.
    - text: Find the files by their history with Bash.
      why: That suits a question about what changed when. All of these arrived together.
    - text: Find the files by opening the manifest with Read.
      why: That suits a fact that the index records. It holds titles and no text.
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
    in the fourth and leave the others alone. Edit has refused twice because the text matches in several places, the
    second time with the neighbouring lines included. No other file is involved. Which fallback does the exam guide
    give?
  options:
    - text: Load the whole file, and write out a corrected version.
      correct: true
      why: >-
        Read followed by Write needs no unique anchor, and is the guide's fallback. Today's Claude Code suggests a
        longer match first, or `replace_all` when every occurrence is meant.
    - text: Replace one distinctive line where it stands.
      why: That is the normal way when some line is unique. Every line here is repeated.
    - text: Search the tree for other copies of the line.
      why: That suits a change that has to be made in many files. This one concerns a single file.
    - text: Run the project's formatter over the file.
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
    A research pipeline sometimes drops a citation, with no message in its log. An agent is asked to explain the
    stages that a citation passes through, in order. The codebase is unfamiliar and has no tests, and nobody knows the
    name of any function involved. Every run starts from one short script, `run.py`, and the stages are wired together
    in ordinary code. How should the agent begin?
  options:
    - text: Collect the wrapper's exports, and Grep for each.
      why: That suits tracing the callers of a known function through a wrapper. No function is known yet.
    - text: Grep for the error text, and Read around the hit.
      why: That suits a distinctive message in a log. This failure prints none.
    - text: Glob for the test files, and Read the nearest.
      why: That suits learning how a well-tested module is meant to behave. There are no tests.
    - text: Read the entry file, and open what it imports.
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
    An engineer planning a database upgrade asks an agent for two lists. One is every migration, which by convention is
    called something like `0042_add_index.sql` and may be in any service's folder. The other is every place where
    application code invokes `raw_query`, which has no aliases. Nothing is to be modified until she has seen both. Which
    operations does the agent need?
  options:
    - text: Glob for the files by name.
      correct: true
      why: Migrations are recognised by a path pattern, which is what Glob matches.
    - text: Grep for the callers by content.
      correct: true
      why: Uses of a function are text inside files, which is what Grep searches.
    - text: Read and Write the file in full.
      why: That is the fallback for a change with no unique anchor. Nothing is to be changed yet.
    - text: Edit the file at a unique line.
      why: That makes a targeted change once its place is known. This request is for lists.
