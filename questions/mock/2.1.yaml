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
    - text: The input formats that it accepts, with an example of each, so that the model forms a valid call first time.
      why: That helps when calls fail on a badly formed argument. These calls are all valid.
    - text: >-
        A sentence that sends one kind of request to the other tool, and that has to be kept up to date as that tool
        changes.
      correct: true
      why: >-
        Both tools sound plausible for this question. A boundary explanation tells the model where one ends and the
        other begins.
    - text: >-
        What it returns, field by field, as an input/output contract against which the model can judge whether it fits.
      why: That helps when the model cannot tell what it will get. The fields are listed already.
    - text: >-
        The edge case in which several customers' records match, so that the model asks for a second identifier before
        acting.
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
        Divide it into narrower tools, one for each kind of output, at the price of a longer list for the model to
        choose from.
      correct: true
      why: >-
        Extracting, summarising and verifying are separate jobs. As purpose-specific tools, each can have a defined
        input/output contract.
    - text: >-
        Consolidate it with its closest neighbour behind one input/output contract, so that two tools stop competing for
        the same work.
      why: Merging suits two tools that do the same job. This one already does too many.
    - text: >-
        Reword the system prompt where it mentions the tool, since a keyword-sensitive instruction can override a good
        description.
      why: That helps when an instruction draws calls to the wrong tool. The choice of tool is right here.
    - text: >-
        Rename it `analyse_journal_article` and describe it by that source, eliminating its functional overlap with a
        tool for web pages.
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
        An input format: "Takes an ISO date, such as 2026-03-14; convert phrases like 'last Friday' first."
      why: That would stop malformed dates. The dates here are accepted.
    - text: >-
        A boundary explanation: "Billed charges only; for one that the bank still shows as a hold, call `get_pending`."
      why: That would redirect questions about payments too new for the statement. These were billed long ago.
    - text: >-
        A warning about output: "Amounts are in cents and before tax, so they may differ from the customer's receipt."
      why: That would stop misquoted amounts. Amounts are quoted correctly.
    - text: >-
        A note on coverage: "Holds the account's activity for the last twelve months, and returns no rows for other
        dates."
      correct: true
      why: It states an edge case, so the agent can tell a date out of range from a payment that never happened.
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
        The two tool descriptions, side by side, since they are the main basis for tool selection and may have a
        functional overlap.
      why: >-
        Start there when two tools are confused wherever they are used. The same descriptions work for the other team.
    - text: >-
        The wording of the deployed system prompt, line by line, since the model reads it alongside the tool list on
        each request.
      correct: true
      why: >-
        It is what differs between the two assistants. A keyword-sensitive instruction can outweigh good descriptions.
    - text: >-
        The parameter types in each input schema, since a free-text field invites values that an enum would rule out.
      why: >-
        Those matter when the right tool is called with bad arguments. Here the wrong tool is called, and both teams
        have the same schemas.
    - text: >-
        The error text that each tool sends back, since a bare failure message leaves the agent to guess at an
        alternative.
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
        Write a longer text for each tool, covering purpose, inputs and limits, which adds some tokens to every request.
      correct: true
      why: >-
        Tool descriptions are the model's main evidence for choosing, and these give almost none. Fuller ones change no
        interface.
    - text: >-
        Consolidate the lookups into one `find_record` tool, a larger change that removes functional overlap at its
        source.
      why: >-
        That suits two tools that do the same job and whose interfaces you may change. These differ, and others rely on
        them.
    - text: Give one lookup to a specialist subagent, so that scoped tool access keeps each agent within its own role.
      why: That suits an overloaded agent with separable roles. This one has four tools and uses them together.
    - text: >-
        Use forced tool selection on the opening request, guaranteeing that the customer is identified before any step
        that depends on it.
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
        A few example queries, copied from searches that worked, for the model to use as patterns when it writes its
        own.
      correct: true
      why: The model has no way to guess a private query language. Examples show it what a working input looks like.
    - text: A note on when the index was last refreshed, so that an empty result is not taken as proof of novelty.
      why: That helps when stale material is taken for current. This index is up to date.
    - text: >-
        A boundary explanation that sends questions about journal papers to the literature search, so that similar tools
        are told apart.
      why: That helps when the wrong tool is chosen. The choice is right, and the argument is wrong.
    - text: >-
        An outline of each result's fields, marking the filing date and the grant date, so that reports cite the right
        one.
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
        Give the tool a different name, and update the permission rules, hook matchers and client code that refer to the
        present one.
      correct: true
      why: >-
        The name is the one part that still advertises the old job. Something like `extract_web_results` removes the
        functional overlap.
    - text: >-
        Expand its parameter's description with the input format and a sample URL, so that bare domains stop arriving as
        arguments.
      why: That is the place to fix malformed arguments. It already describes web pages.
    - text: >-
        Revise the system prompt to remove keyword-sensitive wording, which can override even a well-written tool
        description.
      why: That is the place when an instruction steers the choice. These instructions mention neither tool.
    - text: >-
        Restructure its result into named fields for title, address and excerpt, so that claims keep their sources
        downstream.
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
        Rename one tool after the material that it handles, so that its name signals no functional overlap with a
        neighbour.
      why: That helps when a name misleads. These names already fit their jobs.
    - text: Add a sentence to two of the tool descriptions, naming the requests for which the other one is meant.
      correct: true
      why: The two texts claim the same requests. A boundary in each gives the model grounds for choosing.
    - text: Reword one of the rules in the system prompt, so that it turns on what the customer is asking for.
      correct: true
      why: >-
        The misrouting follows a word and disappears with the instructions, so a keyword-sensitive rule there is its
        source.
    - text: >-
        Split the most generic tool into purpose-specific tools, so that each has its own defined input/output contract.
      why: That suits a tool with several jobs. Each of these has one.
