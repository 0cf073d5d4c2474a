- id: 2.1-parcel-or-order
  task: "2.1"
  form: a
  scenario: support
  lesson: 04-tool-design
  section: A model chooses by name and description
  exercise: findable-descriptions
  stem: >-
    `track_parcel` and `lookup_order` both take an order number, and each description shows a sample and lists its
    fields. Asked "where is my order?", the agent calls `lookup_order` four times in ten and replies "dispatched",
    although the other call would have given the van's position. Every call is valid and returns one record. What should
    the description of `lookup_order` do that it does not do now?
  options:
    - text: Show the accepted form of the argument, with a sample.
      why: That helps when calls fail on a badly formed argument. These calls are all valid.
    - text: Say which requests belong to the neighbouring tool.
      correct: true
      why: >-
        Both tools sound plausible for this question. A stated boundary tells the model where one ends and the other
        begins.
    - text: List the fields that come back in a result.
      why: That helps when the model cannot tell what it will get. The fields are listed already.
    - text: State what the tool does when several records match.
      why: That helps when the model mishandles an ambiguous lookup. Each of these calls finds one record.
- id: 2.1-even-split
  task: "2.1"
  form: d
  scenario: research
  lesson: 04-tool-design
  section: A model chooses by name and description
  exercise: findable-descriptions
  stem: >-
    A subagent has four tools, all for studying sources, and each returns one fixed kind of result. Given the same PDF
    twenty times, it calls `inspect_source` eleven times and `review_source` nine, although the second was built for web
    pages. The split is the same when you rephrase the request, and when you run with an empty system prompt. What is
    the most likely cause?
  options:
    - text: Two of the descriptions cover the same ground.
      correct: true
      why: A near-even split on identical input suggests that the model has nothing by which to tell the two apart.
    - text: A standing instruction ties a word to one tool.
      why: >-
        That shows as misrouting that follows a particular word. Here it survives both rephrasing and an empty prompt.
    - text: One tool does several jobs under a single contract.
      why: That shows as unpredictable output from a correctly chosen tool. Each of these returns one kind of result.
    - text: The agent holds the tools of too many roles.
      why: That shows with a long, mixed tool list. This agent has four tools for one role.
- id: 2.1-three-shapes
  task: "2.1"
  form: c
  scenario: research
  lesson: 04-tool-design
  section: One tool should have one contract
  exercise: split-generic-tool
  stem: >-
    `study_paper(paper, instruction)` is the document subagent's one tool, and it is called whenever it should be.
    Depending on how the instruction is phrased, it sends back a table of figures, a paragraph of summary or a verdict
    on a claim. Downstream code breaks on one result in five, because a request for figures came back as prose. Which
    redesign addresses this?
  options:
    - text: Divide the tool into three, each with its own output.
      correct: true
      why: >-
        Extracting, summarising and verifying are separate jobs. As separate tools, each can promise one input and one
        kind of result.
    - text: Merge the tool with its closest neighbour.
      why: Merging suits two tools that do the same job. This one already does too many.
    - text: Reword the system prompt where it mentions the tool.
      why: That helps when an instruction draws calls to the wrong tool. The choice of tool is right here.
    - text: Rename the tool and describe it by its source.
      why: >-
        That helps when it is confused with a similar tool. A new name leaves the result as unpredictable as before.
- id: 2.1-missing-charge
  task: "2.1"
  form: b
  scenario: support
  lesson: 04-tool-design
  section: A model chooses by name and description
  exercise: findable-descriptions
  stem: >-
    Customers ask about card payments that were billed two or three years ago. The agent calls `get_statement` with a
    well-formed date, receives an empty list and tells them that no such payment was made. Staff can find each one in
    an archive that no tool reaches. Questions about last spring, or this morning, are answered correctly to the cent.
    Which sentence do you add to the description of `get_statement`?
  options:
    - text: '"Takes an ISO date, such as 2026-03-14."'
      why: That would stop malformed dates. The dates here are accepted.
    - text: '"For charges not yet billed, call `get_pending`."'
      why: That would redirect questions about payments too new for the statement. These were billed long ago.
    - text: '"Returns amounts in cents, before tax."'
      why: That would stop misquoted amounts. Amounts are quoted correctly.
    - text: '"Covers the last twelve months; older dates give no rows."'
      correct: true
      why: It states the tool's limit, so the agent can tell a date out of range from a payment that never happened.
- id: 2.1-since-tuesday
  task: "2.1"
  form: b
  scenario: productivity
  lesson: 04-tool-design
  section: A tool has to be found before it can be chosen
  exercise: findable-descriptions
  stem: >-
    Two teams have each deployed an assistant on the same model, with the same MCP server and no other tools. The
    platform team's chooses well between `search_docs` and `search_incidents`. The on-call team's has, since its own
    release on Tuesday, sent nearly everything that mentions production to `search_incidents`, even requests for a setup
    guide. None of its calls fails. What do you examine first?
  options:
    - text: The two tool descriptions, read side by side
      why: >-
        Start there when two tools are confused wherever they are used. The same descriptions work for the other team.
    - text: The wording of the deployed system prompt
      correct: true
      why: >-
        It is what differs between the two assistants. An instruction built round a keyword can outweigh good
        descriptions.
    - text: The parameter types in the input schema
      why: Those matter when the right tool is called with bad arguments. Here the wrong tool is called.
    - text: The error text that the tool sends back
      why: That matters when the agent recovers badly from a failure. No call fails here.
- id: 2.1-two-word-labels
  task: "2.1"
  form: d
  scenario: support
  lesson: 04-tool-design
  section: A model chooses by name and description
  exercise: findable-descriptions
  stem: >-
    A support agent has four tools and needs them all in most conversations, in no fixed order. `find_account` is
    documented as "Finds accounts" and `find_subscription` as "Finds subscriptions". It picks the wrong one for a
    quarter of billing questions. The two return different data, and other teams' clients depend on both interfaces
    staying as they are. What is the best first step?
  options:
    - text: Write out each tool's purpose, inputs and limits.
      correct: true
      why: >-
        Descriptions are the model's main evidence for choosing, and these give almost none. Fuller ones change no
        interface.
    - text: Put the two lookups behind a single tool.
      why: >-
        That suits two tools that do the same job and whose interfaces you may change. These differ, and others rely on
        them.
    - text: Move one of the tools to another subagent.
      why: That suits an overloaded agent with separable roles. This one has four tools and uses them together.
    - text: Force the first call with `tool_choice`.
      why: That suits a workflow that has a fixed opening step. Here the order varies.
- id: 2.1-patent-syntax
  task: "2.1"
  form: c
  scenario: research
  lesson: 04-tool-design
  section: A model chooses by name and description
  exercise: findable-descriptions
  stem: >-
    The search subagent turns to `query_patents` on the right occasions, and reads its results correctly. The index is
    current, but it expects expressions such as `ti:(solid AND electrolyte) AND yr:>2020`. The subagent sends whole
    English sentences, which match next to nothing. The description says what the index holds, and that `q` is a string.
    What would improve the description most?
  options:
    - text: A few sample queries in the tool's own syntax
      correct: true
      why: The model has no way to guess a private query language. Examples show it what a working input looks like.
    - text: A note on how fresh the indexed material is
      why: That helps when stale material is taken for current. This index is up to date.
    - text: A line on when a sibling tool is the better choice
      why: That helps when the wrong tool is chosen. The choice is right, and the argument is wrong.
    - text: An outline of the structure of each result
      why: That helps when results are misread. These are read correctly.
- id: 2.1-one-in-six
  task: "2.1"
  form: a
  scenario: research
  lesson: 04-tool-design
  section: A model chooses by name and description
  exercise: findable-descriptions
  stem: >-
    `analyse_files` once handled uploads, but now does nothing except pull results out of web pages. Its summary, its
    one parameter and its output were all rewritten to say so. Uploads belong to `read_upload`. The agent's instructions
    mention neither tool, yet requests to go through "these files" still land on the web tool one time in six. Which
    part of the design do you change next?
  options:
    - text: The tool's name
      correct: true
      why: >-
        It is the one part that still advertises the old job. Something like `extract_web_results` removes the overlap.
    - text: The description of its parameter
      why: That is the place to fix malformed arguments. It already describes web pages.
    - text: The agent's system prompt
      why: That is the place when an instruction steers the choice. These instructions mention neither tool.
    - text: The shape of its result
      why: That matters when the output is hard to use. It is seen after the choice has been made.
- id: 2.1-two-misroutes
  task: "2.1"
  form: a
  scenario: support
  lesson: 04-tool-design
  section: A tool has to be found before it can be chosen
  exercise: findable-descriptions
  stem: >-
    An audit finds two patterns. `start_return` and `start_exchange`, aptly named and each with one job, both say "Use
    when a customer wants to send an item back", and are chosen about equally for either wish. Separately, every message
    containing "charge" reaches `dispute_payment`, even questions about batteries; that stops when the operator's
    standing instructions are left out. Which changes address these findings?
  options:
    - text: Rename one tool after the material that it handles.
      why: That helps when a name misleads. These names already fit their jobs.
    - text: Say in each description when the other tool applies.
      correct: true
      why: The two texts claim the same requests. A boundary in each gives the model grounds for choosing.
    - text: Rewrite the keyword rule in the system prompt.
      correct: true
      why: The misrouting follows a word and disappears with the instructions, so the instructions are its source.
    - text: Break the general tool into single-purpose ones.
      why: That suits a tool with several jobs. Each of these has one.
