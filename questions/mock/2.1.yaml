- id: 2.1-parcel-or-order
  task: "2.1"
  form: a
  scenario: support
  lesson: 04-tool-design
  section: A model chooses by name and description
  exercise: findable-descriptions
  stem: >-
    `track_parcel` and `lookup_order` both take an order number, and each tool description shows a sample and lists the
    fields returned. Asked "where is my order?", the agent calls `lookup_order` four times in ten and replies
    "dispatched", although `track_parcel` would have given the van's position. Every call is valid and returns one
    record. What should you add to the description of `lookup_order`?
  options:
    - text: The input format that it accepts, with a sample identifier, so that the model builds the argument correctly.
      why: That helps when calls fail on a badly formed argument. These calls are all valid.
    - text: >-
        A boundary explanation saying which requests belong to the neighbouring tool, so that the model can separate
        them.
      correct: true
      why: >-
        Both tools sound plausible for this question. A stated boundary tells the model where one ends and the other
        begins.
    - text: The output half of its input/output contract, field by field, so that the model knows what will come back.
      why: That helps when the model cannot tell what it will get. The fields are listed already.
    - text: The edge case in which several records match, so that the model asks for a second identifier.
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
    twenty times, it calls `inspect_source` eleven times and `review_source`, which was built for web pages, nine. The
    split survives both rephrasing the request and emptying the system prompt. What is the most likely root cause of
    this misrouting?
  options:
    - text: >-
        Two tool descriptions cover the same ground, and their functional overlap leaves the model no basis for
        choosing.
      correct: true
      why: A near-even split on identical input suggests that the model has nothing by which to tell the two apart.
    - text: >-
        A keyword-sensitive standing instruction ties one word to one tool, and the association overrides the tool
        descriptions.
      why: >-
        That shows as misrouting that follows a particular word. Here it survives both rephrasing and an empty prompt.
    - text: >-
        One generic tool does several jobs under a single input/output contract, so the model cannot predict what it
        returns.
      why: That shows as unpredictable output from a correctly chosen tool. Each of these returns one kind of result.
    - text: >-
        The agent holds the tools of too many roles, and the added decision complexity makes tool selection unreliable.
      why: That shows with a long, mixed tool list. This agent has four tools for one role.
- id: 2.1-three-shapes
  task: "2.1"
  form: c
  scenario: research
  lesson: 04-tool-design
  section: One tool should have one contract
  exercise: split-generic-tool
  stem: >-
    The document subagent calls its one tool, `study_paper(paper, instruction)`, whenever it should. Depending on how
    the instruction is phrased, it gets back a table of figures, a summary paragraph or a verdict on a claim. Downstream
    code breaks on one result in five, because a request for figures came back as prose. Which redesign addresses this?
  options:
    - text: >-
        Split it into purpose-specific tools for extracting, summarising and verifying, each with a defined input/output
        contract.
      correct: true
      why: >-
        Extracting, summarising and verifying are separate jobs. As separate tools, each can promise one input and one
        kind of result.
    - text: >-
        Consolidate it with the most similar tool in the system, so that one interface replaces two with functional
        overlap.
      why: Merging suits two tools that do the same job. This one already does too many.
    - text: >-
        Reword the system prompt where it mentions the tool, so that no keyword-sensitive instruction sways tool
        selection.
      why: That helps when an instruction draws calls to the wrong tool. The choice of tool is right here.
    - text: >-
        Rename it after the kind of source that it reads, and rewrite the tool description to set it apart from similar
        tools.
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
    Customers ask about card payments billed two or three years ago. The agent calls `get_statement` with a well-formed
    date, receives an empty list and says that no such payment was made. Staff find each one in an archive that no tool
    reaches. Questions about last spring, or this morning, are answered correctly to the cent. What do you add to the
    tool description?
  options:
    - text: >-
        An input format: "Takes one ISO date, such as 2026-03-14; month names and relative dates are rejected."
      why: That would stop malformed dates. The dates here are accepted.
    - text: >-
        A boundary with a similar tool: "For charges that are authorised but not yet billed, call `get_pending`
        instead."
      why: That would redirect questions about payments too new for the statement. These were billed long ago.
    - text: >-
        A note on the output: "Returns each amount as a whole number of cents, before tax is added."
      why: That would stop misquoted amounts. Amounts are quoted correctly.
    - text: >-
        An edge case: "Covers the last twelve months; an older date gives no rows, whatever was charged then."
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
    - text: >-
        The two tool descriptions, read side by side, for functional overlap that would leave tool selection to chance.
      why: >-
        Start there when two tools are confused wherever they are used. The same descriptions work for the other team.
    - text: >-
        The deployed system prompt, for a keyword-sensitive instruction that creates an unintended association with one
        tool.
      correct: true
      why: >-
        It is what differs between the two assistants. An instruction built round a keyword can outweigh good
        descriptions.
    - text: The parameter types in each input schema, for a loose definition that lets badly formed arguments through.
      why: Those matter when the right tool is called with bad arguments. Here the wrong tool is called.
    - text: >-
        The error text that the documentation search sends back, for wording that steers the agent's recovery to another
        tool.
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
    billing questions. The two return different data, and other teams' clients depend on both interfaces staying as they
    are. What is the most effective first step?
  options:
    - text: >-
        Expand each tool description with its purpose, expected inputs and limits, so that the model has more to go on.
      correct: true
      why: >-
        Descriptions are the model's main evidence for choosing, and these give almost none. Fuller ones change no
        interface.
    - text: >-
        Replace the two lookups with a single `find_record` tool that works out from the identifier which backend to
        query.
      why: >-
        That suits two tools that do the same job and whose interfaces you may change. These differ, and others rely on
        them.
    - text: Move one lookup to a separate subagent, so that scoped tool access leaves each agent fewer similar choices.
      why: That suits an overloaded agent with separable roles. This one has four tools and uses them together.
    - text: >-
        Use forced tool selection, naming the account lookup in `tool_choice`, so that it runs before any other call.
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
    - text: >-
        A few example queries written in the syntax that the index expects, so that there is a working input format to
        imitate.
      correct: true
      why: The model has no way to guess a private query language. Examples show it what a working input looks like.
    - text: A note on how recently the indexed material was refreshed, so that the model can allow for missing filings.
      why: That helps when stale material is taken for current. This index is up to date.
    - text: >-
        A boundary explanation of when a sibling search tool is the better choice, so that misrouting becomes less
        likely.
      why: That helps when the wrong tool is chosen. The choice is right, and the argument is wrong.
    - text: >-
        An outline of the fields in each result, so that the model knows the output half of the input/output contract.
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
    parameter and its output were all rewritten to say so. Uploads belong to `read_upload`. The agent's instructions
    mention neither tool, yet requests to go through "these files" still reach the web tool one time in six. What do you
    change next to stop the misrouting?
  options:
    - text: >-
        Rename the tool after the job that it does today, so that nothing suggests a functional overlap with its
        neighbour.
      correct: true
      why: >-
        It is the one part that still advertises the old job. Something like `extract_web_results` removes the overlap.
    - text: >-
        Expand its parameter's description with an input format and a sample URL, so that arguments arrive well formed.
      why: That is the place to fix malformed arguments. It already describes web pages.
    - text: >-
        Revise the agent's system prompt to take out keyword-sensitive wording, so that the descriptions decide tool
        selection.
      why: That is the place when an instruction steers the choice. These instructions mention neither tool.
    - text: >-
        Restructure its result into named fields for title, address and excerpt, so that it has a defined input/output
        contract.
      why: That matters when the output is hard to use. It is seen after the choice has been made.
- id: 2.1-two-misroutes
  task: "2.1"
  form: a
  scenario: support
  lesson: 04-tool-design
  section: A tool has to be found before it can be chosen
  exercise: findable-descriptions
  stem: >-
    An audit finds two kinds of misrouting. `start_return` and `start_exchange`, aptly named and each with one job, both
    say "Use when a customer wants to send an item back", and are chosen about equally for either wish. Separately,
    every message containing "charge" reaches `dispute_payment`, even questions about batteries; that stops when the
    operator's standing instructions are left out. Which changes address these findings?
  options:
    - text: >-
        Rename one of the paired tools after the material that it handles, so that the names suggest no functional
        overlap.
      why: That helps when a name misleads. These names already fit their jobs.
    - text: >-
        Add a boundary to both tool descriptions, so that each states the requests for which the other should be used.
      correct: true
      why: The two texts claim the same requests. A boundary in each gives the model grounds for choosing.
    - text: >-
        Rewrite the keyword-sensitive rule in the system prompt, so that it turns on what the customer is asking for.
      correct: true
      why: The misrouting follows a word and disappears with the instructions, so the instructions are its source.
    - text: >-
        Split the most generic tool into purpose-specific tools, so that each has its own defined input/output contract.
      why: That suits a tool with several jobs. Each of these has one.
