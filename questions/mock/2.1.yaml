- id: 2.1-parcel-or-order
  task: "2.1"
  form: a
  scenario: support
  lesson: 04-tool-design
  section: A model chooses by name and description
  exercise: findable-descriptions
  stem: >-
    `track_parcel` and `lookup_order` both take an order number. Each tool description gives the input/output contract,
    with a sample argument and the meaning of every field returned. Asked "where is my order?", the agent calls
    `lookup_order` four times in ten and replies "dispatched", although `track_parcel` would have given the van's
    position. Every call is valid and returns one record. What should you add to the description of `lookup_order`?
  options:
    - text: Show the form in which the tool accepts its argument, with a sample value written in that form
      why: That helps when calls fail on a badly formed argument. These calls are all valid.
    - text: Say which kinds of request belong to the neighbouring tool, naming it as the one to call
      correct: true
      why: >-
        Both tools sound plausible for this question. A stated boundary tells the model where one ends and the other
        begins.
    - text: List the fields that come back in a result, naming each one and saying what it holds
      why: That helps when the model cannot tell what it will get. The fields are explained already.
    - text: State what the tool does and sends back when several records match the argument it was given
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
    pages. The split survives both rephrasing the request and emptying the system prompt. What is the most likely root
    cause of this misrouting?
  options:
    - text: Two of the tool descriptions cover the same ground, each laying claim to the same kind of request
      correct: true
      why: A near-even split on identical input suggests that the model has nothing by which to tell the two apart.
    - text: A standing instruction in the agent's prompt ties a particular word in the request to one tool
      why: >-
        That shows as misrouting that follows a particular word. Here it survives both rephrasing and an empty prompt.
    - text: One tool does several different jobs, all of them under a single contract for its input and output
      why: That shows as unpredictable output from a correctly chosen tool. Each of these returns one kind of result.
    - text: The agent holds the tools of too many roles and chooses among them all on each request
      why: That shows with a long, mixed tool list. This agent has four tools for one role.
- id: 2.1-three-shapes
  task: "2.1"
  form: c
  scenario: research
  lesson: 04-tool-design
  section: One tool should have one contract
  exercise: split-generic-tool
  stem: >-
    The document subagent calls `study_paper(paper, instruction)` whenever it should, and a review found no functional
    overlap with any other tool. Depending on how the instruction is phrased, it gets back a table of figures, a summary
    paragraph or a verdict on a claim. Downstream code breaks on one result in five, because a request for figures came
    back as prose. Which redesign addresses this?
  options:
    - text: Divide the tool into three separate tools, each doing one job and returning its own defined output
      correct: true
      why: >-
        Extracting, summarising and verifying are separate jobs. As separate tools, each can promise one input and one
        kind of result.
    - text: Merge the tool with its closest neighbour, giving the agent one tool that does the work of both
      why: Merging suits two tools that do the same job. This one overlaps with none, and already does too many.
    - text: Reword the system prompt at the points where its instructions mention the tool to the agent
      why: That helps when an instruction draws calls to the wrong tool. The choice of tool is right here.
    - text: Rename the tool and rewrite its description in terms of the source that its material comes from
      why: >-
        That helps when it is confused with a similar tool. A new name and description leave the result as unpredictable
        as before.
- id: 2.1-missing-charge
  task: "2.1"
  form: b
  scenario: support
  lesson: 04-tool-design
  section: A model chooses by name and description
  exercise: findable-descriptions
  stem: >-
    Customers ask about card payments billed two or three years ago. The agent calls `get_statement` with a well-formed
    date, receives an empty list and says that no such payment was made. Staff find each one in an archive that no tool
    reaches. Questions about this year's payments, even this morning's, are answered correctly to the cent. What do you
    add to the tool description?
  options:
    - text: >-
        "Takes a date in ISO format, written as year, month and day, such as 2026-03-14."
      why: That would stop malformed dates. The dates here are accepted.
    - text: >-
        "For a request about charges that have not yet been billed, call `get_pending` in place of this tool."
      why: That would redirect questions about payments too new for the statement. These were billed long ago.
    - text: >-
        "Returns each amount as a number of cents, stated as it stands before any tax is added."
      why: That would stop misquoted amounts. Amounts are quoted correctly.
    - text: >-
        "Covers the last twelve months; a call made with any older date gives a result with no rows."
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
    Two teams each run an assistant on the same model, with the same MCP server and no other tools. The platform team's
    chooses well between `search_docs` and `search_incidents`. Since its own release on Tuesday, the on-call team's has
    sent nearly everything that mentions production to `search_incidents`, even requests for a setup guide. No call
    fails. What do you examine first?
  options:
    - text: The two tool descriptions, read side by side to compare what each says its tool is for
      why: >-
        Start there when two tools are confused wherever they are used. The same descriptions work for the other team.
    - text: The wording of the deployed system prompt, read for the instructions that it gives to the agent
      correct: true
      why: >-
        It is what differs between the two assistants. An instruction built round a keyword can outweigh good
        descriptions.
    - text: The type declared for each parameter in the input schema that the agent fills in when calling
      why: Those matter when the right tool is called with bad arguments. Here the wrong tool is called.
    - text: The error text that the tool sends back to the agent in the result of a failed call
      why: That matters when the agent recovers badly from a failure. No call fails here.
- id: 2.1-two-word-labels
  task: "2.1"
  form: d
  scenario: support
  lesson: 04-tool-design
  section: A model chooses by name and description
  exercise: findable-descriptions
  stem: >-
    A support agent needs all four of its tools in most conversations, in no fixed order. `find_account` is documented
    as "Finds accounts" and `find_subscription` as "Finds subscriptions", and tool selection is wrong for a quarter of
    billing questions. The two return different data, and other teams' clients depend on the server's list of tools and
    schemas staying as it is. What is the most effective first step?
  options:
    - text: Write out in each tool's description the purpose it serves, the inputs it takes and its limits
      correct: true
      why: >-
        Descriptions are the model's main evidence for choosing, and these give almost none. Fuller ones change no
        interface.
    - text: Put the two lookups behind a single tool that receives each call and runs the matching lookup
      why: >-
        That suits two tools that do the same job, on a server that you may reshape. These differ, and others rely on
        the list as it stands.
    - text: Move one of the tools out of this agent's tool list and assign it to another subagent
      why: That suits an overloaded agent with separable roles. This one has four tools and uses them together.
    - text: Force the first call by setting `tool_choice` on the opening request that is sent to the model
      why: That suits a workflow that has a fixed opening step. Here the order varies.
- id: 2.1-patent-syntax
  task: "2.1"
  form: c
  scenario: research
  lesson: 04-tool-design
  section: A model chooses by name and description
  exercise: findable-descriptions
  stem: >-
    The search subagent calls `query_patents` on the right occasions and reads its results correctly. The index is
    current, but expects expressions such as `ti:(solid AND electrolyte) AND yr:>2020`. The subagent sends whole English
    sentences, which match next to nothing. The tool description says what the index holds, and that `q` is a string.
    Which addition would improve it most?
  options:
    - text: A few sample queries in the tool's own syntax, written just as the agent would submit them
      correct: true
      why: The model has no way to guess a private query language. Examples show it what a working input looks like.
    - text: A note on how fresh the indexed material is, telling the agent how recent the results can be
      why: That helps when stale material is taken for current. This index is up to date.
    - text: A line that names a sibling tool and says for which requests it is the better choice
      why: That helps when the wrong tool is chosen. The choice is right, and the argument is wrong.
    - text: An outline of the structure of each result, naming its parts and showing how they are arranged
      why: That helps when results are misread. These are read correctly.
- id: 2.1-one-in-six
  task: "2.1"
  form: a
  scenario: research
  lesson: 04-tool-design
  section: A model chooses by name and description
  exercise: findable-descriptions
  stem: >-
    `analyse_files` once handled uploads, but now only pulls results out of web pages. Its tool description, its one
    parameter and its output were all rewritten to say so. Uploads belong to `read_upload`. The system prompt mentions
    neither tool and has no keyword-sensitive instructions, yet requests to go through "these files" still reach the web
    tool one time in six. What do you change next to stop the misrouting?
  options:
    - text: The tool's name, which the agent sees in its tool list and uses when making a call
      correct: true
      why: >-
        It is the one part that still advertises the old job. Something like `extract_web_results` removes the overlap.
    - text: The description of the tool's parameter, which tells the agent in the input schema what value to pass
      why: That is the place to fix malformed arguments. It already describes web pages.
    - text: The agent's system prompt, including the wording of the standing instructions that it reads on every request
      why: >-
        That is the place when an instruction steers the choice. This prompt names neither tool and ties nothing to a
        keyword.
    - text: The shape of the tool's result, including the fields that come back and how they are arranged
      why: That matters when the output is hard to use. It is seen after the choice has been made.
- id: 2.1-two-misroutes
  task: "2.1"
  form: a
  scenario: support
  lesson: 04-tool-design
  section: A tool has to be found before it can be chosen
  exercise: findable-descriptions
  stem: >-
    An audit of three aptly named, purpose-specific tools finds two kinds of misrouting. `start_return` and
    `start_exchange` both say "Use when a customer wants to send an item back", and are chosen about equally for either
    wish. Separately, every message containing "charge" reaches `dispute_payment`, even questions about batteries; that
    stops when the operator's standing instructions are left out. Which changes address these findings?
  options:
    - text: Rename one of the tools, choosing a name that states the kind of material that it handles
      why: That helps when a name misleads. These names already fit their jobs.
    - text: Say in the description of each tool which requests call for the other tool to be used
      correct: true
      why: The two texts claim the same requests. A boundary in each gives the model grounds for choosing.
    - text: Rewrite the rule in the system prompt that directs the agent whenever a request contains a keyword
      correct: true
      why: The misrouting follows a word and disappears with the instructions, so the instructions are its source.
    - text: Break the general tool into several single-purpose tools, each taking over one of the jobs it does
      why: That suits a tool with several jobs. Each of these already has a single purpose.
