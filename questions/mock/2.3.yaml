- id: 2.3-stuck-drafts
  task: "2.3"
  form: a
  scenario: support
  lesson: 23-structured-output
  section: "`tool_choice` says who decides"
  exercise: steer-tool-choice
  stem: >-
    A checking step makes one API request per drafted reply, offering `send_reply`, `return_to_drafter` and
    `hold_for_staff`. The code that follows understands only a tool call. The checker's decisions are sound, but for
    about 3% of drafts it writes a critique in prose, and the draft sits in the queue. Its model accepts every
    `tool_choice` setting, forced tool selection included. Going by the exam guide, how should the request be
    configured?
  options:
    - text: Leave `tool_choice` at `auto`, letting the model decide whether to call a tool or respond in text
      why: That suits a conversation in which a text reply is acceptable. It is what permits these critiques.
    - text: Set `tool_choice` to `any`, requiring the model to call a tool of its own choosing in its response
      correct: true
      why: >-
        The model must then call one of the tools, and still decides which. In the product, Sonnet 5 accepts this
        setting and Sonnet 5.6 refuses it.
    - text: Name one tool in `tool_choice`, requiring the model to call that particular tool in its response
      why: >-
        That is forced tool selection, which suits a step with one known action. Every draft would get the same verdict.
    - text: Set `tool_choice` to `none`, requiring the model to respond in text without calling any of the tools
      why: That suits a turn that should be text alone. No draft would move.
- id: 2.3-stray-pages
  task: "2.3"
  form: d
  scenario: research
  lesson: 04-tool-design
  section: An agent should hold only its role's tools
  exercise: tools-per-role
  stem: >-
    Under scoped tool access, the document subagent has just the three tools that its job needs. It opens its assigned
    papers, which all live in two repositories, with `fetch_url` some forty times a run. Despite an instruction against
    it, the subagent also opens and cites blogs that the papers link to. The coordinator is already the bottleneck. What
    do you change?
  options:
    - text: Give the subagent one narrow lookup tool that it calls directly in the course of its own work
      why: >-
        That suits a subagent that lacks something it often needs. Adding a tool leaves the open-ended one in place.
    - text: Route the subagent's requests through the coordinator, which arranges the work and passes the results back
      why: That suits rare, involved requests. Forty a run would add to the bottleneck.
    - text: Withdraw from the subagent's tool list the tools that lie outside the role it has been assigned
      why: >-
        That suits tools that the job does not need. All three belong to this role, and `fetch_url` is how it opens its
        papers.
    - text: Swap the subagent's general tool for one that checks the input of each call before acting on it
      correct: true
      why: >-
        A `load_document` that accepts addresses in the two repositories keeps the needed ability and removes the
        misuse.
- id: 2.3-closing-record
  task: "2.3"
  form: b
  scenario: support
  lesson: 23-structured-output
  section: "`tool_choice` says who decides"
  exercise: steer-tool-choice
  stem: >-
    An agent works on a ticket in two stages. In the first it may look things up or only talk with the customer, as the
    case requires. When the customer leaves, your code makes one more request with the same five tools, which has to
    produce a `log_outcome` call and no other. Going by the exam guide, how do you set `tool_choice` across the stages?
  options:
    - text: Force a named tool first to require that call, then use `auto` to let the model decide
      why: That suits a fixed opening step followed by free work. Here the fixed step is at the end.
    - text: Use `any` first to require a call to some tool, then use `auto` to let the model decide
      why: >-
        That suits a flow that must open with some call. It would forbid plain talk at the start and guarantee nothing
        at the end.
    - text: Use `any` on each of the requests to require a call to some tool at every stage
      why: >-
        That suits a harness that cannot handle text. It forbids plain talk, and lets the last request pick another
        tool.
    - text: Use `auto` first to let the model decide, then force a named tool to require that call
      correct: true
      why: >-
        The conversation stays free to use text or tools, and the last request is bound to the one call that is
        required. In the product, Sonnet 5 accepts forced tool selection and Sonnet 5.6 refuses it.
- id: 2.3-writer-goes-looking
  task: "2.3"
  form: d
  scenario: research
  lesson: 04-tool-design
  section: An agent should hold only its role's tools
  exercise: tools-per-role
  stem: >-
    The report subagent lays out findings that have already been checked, and receives all that it needs. It also holds
    `web_search`, left over from a prototype. The subagent that gathers sources is limited to a library index, and
    misses recent news. Reports now contain unvetted claims that the report subagent found with well-formed searches of
    its own. Runs are unattended. What do you do about `web_search`?
  options:
    - text: Replace the tool with one that checks the target of each call and accepts only approved targets
      why: That suits a role that needs a narrower form of the ability. Laying out a report needs no searching.
    - text: Move the tool out of this agent's tool list and into the list of a different subagent
      correct: true
      why: >-
        An agent tends to misuse a tool from outside its speciality. The gatherer needs this one, and its findings get
        checked.
    - text: Describe the tool's inputs in more detail, setting out in its definition what each one should contain
      why: That cures malformed calls. These searches are well formed, and should not happen here.
    - text: Have a person review each call to the tool and approve it before the call is run
      why: That suits rare, costly actions with someone on hand. These runs are unattended.
- id: 2.3-grown-list
  task: "2.3"
  form: b
  scenario: support
  lesson: 04-tool-design
  section: Five tools can do the work of twenty
  exercise: twenty-to-five
  stem: >-
    A billing support agent with five tools picked the right one 96% of the time. It now has eighteen, all for billing
    work and each with a distinct, thorough description. On the original test requests, which the first five still
    cover, it calls a tool every time but is right in 78% of cases. How does the exam guide account for the drop?
  options:
    - text: The agent has too many tools to choose among each time it decides which one to call
      correct: true
      why: >-
        The guide holds that selection degrades as the list grows, and contrasts 18 tools with four or five. Today's
        product documentation puts the decline later, past 30 to 50.
    - text: The agent holds a tool from another speciality, meant for work that lies outside its own role
      why: That shows as an agent straying into another role's work. All eighteen are for billing.
    - text: The agent lacks a tool that it often needs in the course of carrying out its own work
      why: That shows as workarounds or hand-backs. The original tools still cover these requests.
    - text: The agent is free on each request to answer in text without calling any of its tools
      why: That shows as text where a call was wanted. This agent calls a tool every time.
- id: 2.3-dates-and-names
  task: "2.3"
  form: a
  scenario: research
  lesson: 04-tool-design
  section: An agent should hold only its role's tools
  exercise: tools-per-role
  stem: >-
    A synthesis subagent combines findings held in a document store too large for any prompt. In trials it stopped about
    fifteen times a report to have a date or a name confirmed from outside the store, and these trips through the
    coordinator doubled the run time. When lent open-ended search, it began fresh research and neglected the synthesis.
    Which tool set should it have?
  options:
    - text: Tools for opening and reading the documents, with its tool list limited to those and no others
      why: That suits a role whose outside questions are rare. Here it leaves fifteen round trips in every report.
    - text: Tools for reading the documents, plus a checking tool that verifies a single fact on each call
      correct: true
      why: A scoped tool such as `verify_fact` meets the frequent, simple need without inviting open-ended research.
    - text: Tools for reading the documents, plus the web search tools for running its own queries online
      why: That suits an agent whose job is to find sources. The trial showed this one being diverted by them.
    - text: No tools, with the material that it works from supplied directly in its prompt when it starts
      why: That suits a small, complete body of material. This one does not fit in a prompt.
- id: 2.3-conflicting-trials
  task: "2.3"
  form: c
  scenario: research
  lesson: 04-tool-design
  section: An agent should hold only its role's tools
  exercise: tools-per-role
  stem: >-
    A synthesis subagent has a scoped cross-role tool, `verify_fact`, which confirms one date or figure against one
    public source. In every report, it stops to ask which of the conflicting clinical trials the client has ruled out.
    The coordinator gets that short list from the client before assigning any work. It is published nowhere, and does
    not change during the job. How should the system meet this need?
  options:
    - text: Have the subagent send the request back to the coordinator, which decides how to get it answered
      why: >-
        That is right for a rare, involved question that cannot be foreseen. Here it is a needless round trip in every
        report.
    - text: Have the subagent answer it directly by calling the scoped tool that is already in its list
      why: That is right for a single public date or figure. The list is in no source that the tool can reach.
    - text: Add a tool that serves this need to the subagent's list, for the subagent to call itself
      why: >-
        That is right for frequent lookups whose answers cannot be known beforehand. This would widen the tool set to
        fetch a fixed, short list.
    - text: Supply the answer in the opening brief that the subagent receives before it begins its work
      correct: true
      why: >-
        The need is predictable and the coordinator already has the answer, so it takes neither a tool nor a round
        trip.
- id: 2.3-two-findings
  task: "2.3"
  form: c
  scenario: research
  lesson: 04-tool-design
  section: An agent should hold only its role's tools
  exercise: tools-per-role
  stem: >-
    Each of four subagents holds only the tools that its job requires, and hard questions already go back to the
    coordinator. Two problems remain. The synthesiser hands back control a dozen times a report to have a publication
    year confirmed. The analyst, which has to download papers, sometimes uses the same tool to pull in shopping sites.
    Which changes deal with these problems?
  options:
    - text: Limit the tool list of each subagent to the tools that belong to its own assigned role
      why: >-
        That cures misuse of tools from another speciality. It has been done, and the analyst does need to download.
    - text: Add a scoped tool that the subagent calls directly whenever the frequent, simple need comes up
      correct: true
      why: Confirming a year is common and small, so a narrow cross-role tool saves the round trips.
    - text: Send the involved cases through the coordinator, which delegates the work and passes the results back
      why: That is the right path for hard questions, and they already take it.
    - text: Constrain what the general fetch tool will accept, checking the input of each call before it fetches
      correct: true
      why: A loader that validates its addresses keeps the downloads that the role needs and refuses the rest.
- id: 2.3-claim-in-two-steps
  task: "2.3"
  form: d
  scenario: support
  lesson: 23-structured-output
  section: "`tool_choice` says who decides"
  exercise: steer-tool-choice
  stem: >-
    A warranty pipeline makes two API requests per claim, each offering `read_receipt`, `approve`, `reject` and `refer`,
    all in daily use. The receipt has to be read first, yet the model sometimes approves straight away. The second
    request has to end in one of the three decisions; it never rereads the receipt, but sometimes yields a paragraph of
    advice. Going by the exam guide, which changes do you make?
  options:
    - text: Force the named tool through `tool_choice` on the opening request, requiring the model to call it first
      correct: true
      why: >-
        Naming `read_receipt` guarantees that it comes first, and its result is there for the next request. In the
        product, Sonnet 5 accepts forced tool selection and Sonnet 5.6 refuses it.
    - text: Return `tool_choice` to `auto` on the requests that follow, letting the model decide whether to call a tool
      why: That suits follow-up turns in which text is acceptable. It is what allows the paragraph of advice.
    - text: Set `tool_choice` to `any` on the request that files the outcome, requiring a call to some tool
      correct: true
      why: That rules out a reply of prose alone, and leaves the decision to the model.
    - text: Remove from the `tools` list the tools that the role does not use, leaving those that it does
      why: That helps an agent that holds tools from other roles. All four are used here.
