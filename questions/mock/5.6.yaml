- id: 5.6-two-vacancy-rates
  task: "5.6"
  form: a
  scenario: research
  lesson: 24-batches-and-provenance
  section: A disagreement is a finding
  exercise: keep-provenance
  stem: >-
    A client asks for a city's office vacancy rate. The synthesis agent holds two credible figures: 11.2% from the
    central bank and 16.8% from a university institute. Both cover the same quarter, and their methodological context
    matches, down to the district boundaries and the definition of a vacant floor. A follow-up search has found no
    correction or explanation from either. How should the report deal with this?
  options:
    - text: Present both values side by side in the report, each attributed to the source that gave it
      correct: true
      why: >-
        The conflict is real and unexplained. Showing each figure with its attribution tells the client what is known,
        without an arbitrary choice.
    - text: Present the values as a change over time, running from the earlier figure to the later one
      why: That is right when the figures were collected at different times. These cover the same quarter.
    - text: Present the values as measures of different things, stating for each one what it is measuring
      why: That is right when the definitions or boundaries differ. These match.
    - text: Present one value for the figure in the report, and cite both of the sources in its support
      why: That is right when the sources agree. Here it would credit one of them with a figure that it never gave.
- id: 5.6-readers-two-complaints
  task: "5.6"
  form: a
  scenario: research
  lesson: 24-batches-and-provenance
  section: A disagreement is a finding
  exercise: keep-provenance
  stem: >-
    Claim-source mappings let readers of a market report trace every statement to its document, and they like having
    open controversies in a part of their own. They have two complaints. One supposed controversy, over a firm's market
    share, was really two accurate surveys run four years apart. And six firms' quarterly revenues, the story of a
    merger and a set of technical limits all arrive as identical bullet points. Which changes answer them?
  options:
    - text: Carry records linking each claim to its source through every stage, from the research to the report
      why: That is the repair when attribution is lost. Readers can trace every statement.
    - text: Require every figure in a subagent's output to come with the date on which it was collected
      correct: true
      why: >-
        With temporal data in the subagents' output, the synthesis can recognise change over time and stop calling it a
        contradiction.
    - text: Separate the findings that are settled from those that are disputed, grouping each kind apart in the report
      why: That is the repair when disputed claims read as settled. The report already separates them.
    - text: Choose a layout to suit each kind of content, deciding the format section by section in the report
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
    ledger. Page 2 gives the total as 480,000, and the payment schedule on page 19 gives 408,000. Temporal data does not
    help, as both pages belong to one signed version with one date, and no clause says which prevails. The other fields
    were read without difficulty. What should the subagent do with this field?
  options:
    - text: Return the later of the two values in the field, with the date that belongs to it
      why: That is right when an amendment supersedes an earlier figure. These pages have one date.
    - text: Return a null in the field, with a marker saying that the document does not state the value
      why: That is right when the document gives no value. This one gives two, and both would be lost.
    - text: Return one value in the field, with references to both of the pages attached to that value
      why: That is right when the pages agree. Here it would hide the discrepancy behind a false citation.
    - text: Return both of the values in the field, with a marker saying that they conflict with each other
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
    - text: A table that gives each measure its own column, with the values lined up in rows beneath
      why: That suits figures to be compared on the same dimensions. These claims have none in common.
    - text: A few paragraphs of connected prose that relate the points to one another in a continuous account
      why: That suits news or a sequence of events. It would make the status of each claim harder to see.
    - text: A structured list that sets out the findings separately, with each one given an entry of its own
      why: That suits independent technical findings of equal standing. It is the present form, and is what misleads.
    - text: One section for the claims that the sources agree on and another for those that they dispute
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
    - text: The exact passage that supports the statement, showing the words as they appear in the source
      why: That lets a reader check a paraphrase. The quotations are there, and both are accurate.
    - text: The date of the document that the statement came from, showing when that information was written
      correct: true
      why: >-
        With dates, the two records read as an earlier decision and a later one, and the guide can state the current
        value.
    - text: The name of the file that the statement came from, showing where that information is held
      why: That lets a reader find the source. The paths are there, and show no order.
    - text: The method by which the statement was established, showing what was done to arrive at it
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
    - text: In the search agent's output format, which defines the fields that it returns with each finding
      correct: true
      why: >-
        Claims and sources are never paired, even at the start. Later stages can preserve a claim-source mapping only if
        the first one supplies it.
    - text: In the step that condenses the findings, where they are shortened before being passed to the next stage
      why: That is the place when pairings go in and bare prose comes out. This step received none.
    - text: >-
        In the synthesis agent's merging of claims, where findings from the different sources are combined into one
        account
      why: >-
        That is the place when pairings are dropped as findings are combined. It receives none, so forbidding guesses
        here would still leave the claims unattributed.
    - text: In the report generator's layout rules, which govern how the content is set out in the final report
      why: That is the place when correct citations arrive but are not shown. The generator is faithful to its input.
