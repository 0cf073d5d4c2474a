- id: 5.6-two-vacancy-rates
  task: "5.6"
  form: a
  scenario: research
  lesson: 24-batches-and-provenance
  section: A disagreement is a finding
  exercise: keep-provenance
  stem: >-
    A client asks for a city's office vacancy rate. The synthesis agent holds two credible figures: 11.2% from the
    central bank and 16.8% from a university institute. Their records give the same quarter, district boundaries and
    definition of a vacant floor, and a follow-up search has found no correction or explanation from either. How should
    the report deal with this?
  options:
    - text: Print the values side by side with source attribution, and mark the difference between them as unresolved
      correct: true
      why: >-
        The conflict is real and unexplained. Showing each figure with its attribution tells the client what is known,
        without an arbitrary choice.
    - text: Present the values as a change over time, with temporal data so that readers do not see a contradiction
      why: That is right when the figures were collected at different times. These cover the same quarter.
    - text: >-
        Give each value its methodological context, and explain that the studies behind them measure different things
      why: That is right when the definitions or boundaries differ. These match.
    - text: >-
        State one value as a well-established finding, with a claim-source mapping that cites both institutions in
        support
      why: That is right when the sources agree. Here it would credit one of them with a figure that it never gave.
- id: 5.6-readers-two-complaints
  task: "5.6"
  form: a
  scenario: research
  lesson: 24-batches-and-provenance
  section: A disagreement is a finding
  exercise: keep-provenance
  stem: >-
    Readers of a market report can trace every statement to its document, and like the part that sets out open
    controversies. They have two complaints. One supposed controversy, over a firm's market share, was really two
    accurate surveys run four years apart. And six firms' quarterly revenues, the story of a merger and a set of
    technical limits all arrive as identical bullet points. Which changes answer them?
  options:
    - text: >-
        Require claim-source mappings from the subagents, and preserve that provenance through each stage of synthesis
      why: That is the repair when attribution is lost. Readers can trace every statement.
    - text: Require a publication or data collection date beside each figure in the subagents' structured output
      correct: true
      why: >-
        With temporal data in the subagents' output, the synthesis can recognise change over time and stop calling it a
        contradiction.
    - text: Structure the report with explicit sections that distinguish well-established findings from contested ones
      why: That is the repair when disputed claims read as settled. The report already separates them.
    - text: >-
        Have the synthesis agent render each content type in its own format, choosing among tables, prose and structured
        lists
      correct: true
      why: Revenues compare best in a table, a story reads best as prose, and technical limits suit a list.
- id: 5.6-two-contract-values
  task: "5.6"
  form: b
  scenario: extraction
  lesson: 24-batches-and-provenance
  section: A disagreement is a finding
  exercise: keep-provenance
  stem: >-
    A document analysis subagent is extracting a contract's value for a coordinator, which can also consult the purchase
    ledger. Page 2 gives the total as 480,000, and the payment schedule on page 19 gives 408,000. Both pages belong to
    one signed version and bear the same date, and no clause says which prevails. The other fields were read without
    difficulty. What should the subagent do with this field?
  options:
    - text: >-
        Return the later amount with its effective date, so that temporal data keeps an amendment from reading as a
        contradiction
      why: That is right when an amendment supersedes an earlier figure. These pages have one date.
    - text: Return null in a nullable field marked as not stated, so that no fabricated value reaches downstream systems
      why: That is right when the document gives no value. This one gives two, and both would be lost.
    - text: Return one total with references to the pages consulted, which records its provenance for later stages
      why: That is right when the pages agree. Here it would hide the discrepancy behind a false citation.
    - text: >-
        Return each figure found with source attribution and a conflict marker, leaving the record without a settled
        total
      correct: true
      why: >-
        The agent cannot tell which is right, and the coordinator may be able to. It should finish its work with both
        figures and their pages annotated.
- id: 5.6-equally-sure
  task: "5.6"
  form: c
  scenario: research
  lesson: 24-batches-and-provenance
  section: A disagreement is a finding
  exercise: keep-provenance
  stem: >-
    A briefing on a food additive makes ten claims, each with source attribution and a date. Every study found supports
    six of them. On the other four, good studies reach opposite conclusions. The claims are qualitative, share no common
    measure and form no sequence of events. They appear as ten numbered points, and ministers who skim have been quoting
    all ten as settled. Which structure would serve them best?
  options:
    - text: A table with a row for each claim and a column for each measure, so that values can be compared at a glance
      why: That suits figures to be compared on the same dimensions. These claims have none in common.
    - text: >-
        Connected prose in order of publication, which preserves each source's own characterisation and its
        methodological context
      why: That suits news or a sequence of events. It would make the status of each claim harder to see.
    - text: >-
        A structured list that gives each finding its own entry, with a claim-source mapping to the studies behind it
      why: That suits independent technical findings of equal standing. It is the present form, and is what misleads.
    - text: >-
        Two shorter runs of points under separate headings, so that findings are grouped by how far their sources agree
      correct: true
      why: >-
        The structure itself then shows which findings are well established and which are contested, even to someone
        skimming.
- id: 5.6-thirty-or-ninety
  task: "5.6"
  form: c
  scenario: codegen
  lesson: 24-batches-and-provenance
  section: A disagreement is a finding
  exercise: keep-provenance
  stem: >-
    Subagents gather statements from a repository's design records, each with a quotation, a path and a note of how it
    was verified. Claude's merged architecture guide says that the team "disagrees" on whether tokens last 30 or 90
    minutes. In fact each record was right when written, and one decision replaced the other. Neither paths nor
    quotations reveal which. What else should the subagents' structured output carry?
  options:
    - text: The exact passage that supports each statement, copied from the source in place of a paraphrase
      why: That lets a reader check a paraphrase. The quotations are there, and both are accurate.
    - text: The date of each source document, held as temporal data so that statements can be listed in order
      correct: true
      why: >-
        With dates, the two records read as an earlier decision and a later one, and the guide can state the current
        value.
    - text: >-
        The document name and location for each claim, so that source attribution survives when findings are summarised
        and merged
      why: That lets a reader find the source. The paths are there, and show no order.
    - text: >-
        The methodological context of each finding, so that different ways of measuring are not misread as a
        contradiction
      why: >-
        That explains differences between measurements. It is supplied already, and these statements differ only in
        time.
- id: 5.6-wrong-citations
  task: "5.6"
  form: d
  scenario: research
  lesson: 24-batches-and-provenance
  section: A source that is dropped once is gone
  exercise: keep-provenance
  stem: >-
    A report's citations are often wrong, so you trace one claim's provenance through the logs. The search subagent
    returns five findings in a paragraph, followed by a list of eight URLs. The summarisation step shortens the
    paragraph and keeps all eight. The synthesis agent keeps whatever pairings it is given, and guesses when it has
    none. The report generator prints what it receives. Where should the repair be made?
  options:
    - text: In the search subagent's output format, by changing it to a list with one finding and its URL in each entry
      correct: true
      why: >-
        Claims and sources are never paired, even at the start. Later stages can preserve a claim-source mapping only if
        the first one supplies it.
    - text: >-
        In the summarisation step's prompt, by requiring it to preserve claim-source mappings as it compresses the
        findings
      why: That is the place when pairings go in and bare prose comes out. This step received none.
    - text: >-
        In the synthesis agent's instructions, by having it merge the claim-source mappings of findings that it combines
      why: >-
        That is the place when pairings are dropped as findings are combined. This agent keeps those that it is given,
        and here it is given none.
    - text: >-
        In the report generator's template, by moving source attribution from a closing bibliography to a place beside
        each claim
      why: That is the place when correct citations arrive but are not shown. The generator is faithful to its input.
