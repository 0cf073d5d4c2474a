- id: 2.3-stuck-drafts
  task: "2.3"
  form: a
  scenario: support
  lesson: 23-structured-output
  section: "`tool_choice` says who decides"
  exercise: steer-tool-choice
  stem: >-
    Before a drafted reply goes to a customer, a checking step makes one API request that offers `send_reply`,
    `return_to_drafter` and `hold_for_staff`. The code that follows understands only a tool call. The checker's
    decisions are sound, but for about 3% of drafts it writes a critique in prose, and the draft sits in the queue.
    Going by the exam guide, how should the request be configured?
  options:
    - text: >-
        Leave `tool_choice` at `"auto"`, so that the model can ask a clarifying question when it lacks what a call
        needs.
      why: That suits a conversation in which a text reply is acceptable. It is what permits these critiques.
    - text: >-
        Set `tool_choice` to `"any"`, accepting that the model will pick one of the offered tools even when it is
        unsure.
      correct: true
      why: The model must then call one of the tools, and still decides which.
    - text: >-
        Use forced tool selection, naming one tool in `tool_choice`, so that a mandatory check is guaranteed to run
        before anything else.
      why: That suits a step with one known action. Every draft would get the same verdict.
    - text: >-
        Set `tool_choice` to `"none"`, so that a closing turn summarises the results gathered and starts no further
        work.
      why: That suits a turn that should be text alone. No draft would move.
- id: 2.3-stray-pages
  task: "2.3"
  form: d
  scenario: research
  lesson: 04-tool-design
  section: An agent should hold only its role's tools
  exercise: tools-per-role
  stem: >-
    The document subagent has three tools, and opens its assigned papers with `fetch_url` some forty times a run. The
    papers all live in two repositories. Despite an instruction against it, the subagent also opens and cites blogs that
    the papers link to. It lacks nothing for its own job, and the coordinator is already the bottleneck. What do you
    change?
  options:
    - text: >-
        Add a scoped cross-role tool for checking citations, so that a frequent, simple need is met without a hand-off.
      why: >-
        That suits a subagent that lacks something it often needs. Adding a tool leaves the open-ended one in place.
    - text: >-
        Route the subagent's requests for material through the coordinator, which adds a hop but gives one point of
        control.
      why: That suits rare, involved requests. Forty a run would add to the bottleneck.
    - text: >-
        Apply scoped tool access, leaving web retrieval to the search subagent so that each agent works within its
        specialisation.
      why: That suits tools that the job does not need. Without a way to fetch, the subagent cannot open its papers.
    - text: >-
        Swap the subagent's download tool for one that checks addresses against a fixed list, which someone then has to
        maintain.
      correct: true
      why: >-
        A constrained alternative, such as a `load_document` that accepts addresses in the two repositories, keeps the
        needed ability and removes the misuse.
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
    - text: >-
        Use forced tool selection on the opening request, so that a prerequisite step runs first, then `"auto"` for the
        follow-up turns.
      why: That suits a fixed opening step followed by free work. Here the fixed step is at the end.
    - text: >-
        Open with `"any"`, so that the work starts from a lookup of the model's choosing, and relax to `"auto"`
        afterwards.
      why: >-
        That suits a flow that must open with some call. It would forbid plain talk at the start and guarantee nothing
        at the end.
    - text: >-
        Send `"any"` with each request, giving up conversational text so that your code is guaranteed a structured call.
      why: >-
        That suits a harness that cannot handle text. It forbids plain talk, and lets the last request pick another
        tool.
    - text: >-
        Leave `tool_choice` at its default of `"auto"` to begin with, then switch to naming one particular tool on the
        last request.
      correct: true
      why: >-
        The conversation stays free to use text or tools, and forced tool selection binds the last request to the one
        call that is required.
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
    - text: >-
        Replace it in place with a constrained alternative that accepts only approved sites, keeping the capability
        while preventing its misuse.
      why: That suits a role that needs a narrower form of the ability. Laying out a report needs no searching.
    - text: >-
        Move it into the definition of the collecting subagent, which will then have one more tool to choose among on
        each turn.
      correct: true
      why: >-
        An agent tends to misuse a tool from outside its speciality. Scoped tool access gives this one to the gatherer,
        which needs it and whose findings get checked.
    - text: >-
        Expand its tool description with input formats, example queries and edge cases, so that its calls are built
        correctly.
      why: That cures malformed calls. These searches are well formed, and should not happen here.
    - text: >-
        Put it behind an approval step, accepting some delay so that a person confirms each costly or sensitive query.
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
    - text: >-
        The agent has too many tools to choose among, and the added decision complexity makes tool selection less
        reliable.
      correct: true
      why: >-
        The guide holds that selection degrades as the list grows, and contrasts 18 tools with four or five. Today's
        product documentation puts the decline later, past 30 to 50.
    - text: >-
        The agent holds a tool from outside its specialisation, and without scoped tool access it tends to misuse it.
      why: That shows as an agent straying into another role's work. All eighteen are for billing.
    - text: The agent lacks a cross-role tool for a high-frequency need, and substitutes the nearest one that it has.
      why: That shows as workarounds or hand-backs. The original tools still cover these requests.
    - text: >-
        The agent runs with `tool_choice` at `"auto"`, which leaves it free to answer in conversational text when
        unsure.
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
    fifteen times a report to have a date or a name confirmed from outside the store, each time through the coordinator.
    When lent open-ended search, it began fresh research and neglected the synthesis. Which tool set should it have?
  options:
    - text: >-
        Just the reading tools that its role requires, with scoped tool access sending occasional outside checks through
        the coordinator.
      why: That suits a role whose outside questions are rare. Here it leaves fifteen round trips in every report.
    - text: >-
        Reading tools, and one further tool from another role's territory, which looks up a single fact and returns a
        short verdict.
      correct: true
      why: >-
        A scoped cross-role tool such as `verify_fact` meets the frequent, simple need without inviting open-ended
        research.
    - text: >-
        The web search tools as well as reading tools, so that it can find new sources for thin topics at some cost in
        time.
      why: That suits an agent whose job is to find sources. The trial showed this one being diverted by them.
    - text: >-
        No tools, with the complete findings and their sources passed in its prompt, so that it works from vetted
        material.
      why: That suits a small, complete body of material. This one does not fit in a prompt.
- id: 2.3-conflicting-trials
  task: "2.3"
  form: c
  scenario: research
  lesson: 04-tool-design
  section: An agent should hold only its role's tools
  exercise: tools-per-role
  stem: >-
    A synthesis subagent has `verify_fact`, which confirms one date or figure against one public source. In every
    report, it stops to ask which of the conflicting clinical trials the client has ruled out. The coordinator gets that
    short list from the client before assigning any work. It is published nowhere, and does not change during the job.
    How should the system meet this need?
  options:
    - text: >-
        Route the question back through the coordinator as a complex case, and invoke the subagent again with the reply.
      why: >-
        That is right for a rare, involved question that cannot be foreseen. Here it is a needless round trip in every
        report.
    - text: Have the subagent settle it with its scoped cross-role tool, making one call for each trial in the conflict.
      why: That is right for a single public date or figure. The list is in no source that the tool can reach.
    - text: >-
        Add a purpose-specific lookup to the subagent's tool set, which it calls to fetch the exclusions when needed.
      why: >-
        That is right for frequent lookups whose answers cannot be known beforehand. This would widen the tool set to
        fetch a fixed, short list.
    - text: >-
        Have the coordinator write the exclusions into the prompt that spawns the subagent, next to the findings to be
        combined.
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
    - text: >-
        Introduce scoped tool access, restricting each subagent's tool set to its own role to prevent misuse across
        specialisations.
      why: >-
        That cures misuse of tools from another speciality. It has been done, and the analyst does need to download.
    - text: >-
        Lend the synthesiser a small cross-role tool that checks a single fact, as an exception to the division of work.
      correct: true
      why: Confirming a year is common and small, so a narrow cross-role tool saves the round trips.
    - text: >-
        Route complex verification cases through the coordinator, which delegates them to the search subagent and
        returns the answer.
      why: That is the right path for hard questions, and they already take it.
    - text: Swap the general fetch tool for one that inspects each URL and refuses those outside a list of publishers.
      correct: true
      why: >-
        A constrained alternative that validates its addresses keeps the downloads that the role needs and refuses the
        rest.
- id: 2.3-claim-in-two-steps
  task: "2.3"
  form: d
  scenario: support
  lesson: 23-structured-output
  section: "`tool_choice` says who decides"
  exercise: steer-tool-choice
  stem: >-
    A warranty pipeline makes two API requests per claim, each offering `read_receipt`, `approve`, `reject` and `refer`.
    The receipt has to be read first, yet the model sometimes approves straight away. The second request has to end in
    one of the three decisions, yet it sometimes yields a paragraph of advice. Going by the exam guide, which changes do
    you make?
  options:
    - text: Use forced tool selection on the opening request, which leaves the model no say in which tool runs there.
      correct: true
      why: Naming `read_receipt` guarantees that it comes first, and its result is there for the next request.
    - text: >-
        Return to `"auto"` for the follow-up, so that the model can act on the first result or ask for missing details.
      why: That suits follow-up turns in which text is acceptable. It is what allows the paragraph of advice.
    - text: Send `"any"` with the second request, so that the reply is a call to whichever tool the model picks.
      correct: true
      why: That rules out a reply of prose alone, and leaves the decision to the model.
    - text: >-
        Apply scoped tool access, removing the tools that belong to other roles so that tool selection becomes more
        reliable.
      why: That helps an agent that holds tools from other roles. All four are used here.
