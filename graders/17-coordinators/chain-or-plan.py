from archlab.grading import Decision, decisions

CHECKS, MISTAKES, ALTERNATIVES = decisions(
    {
        "big-review": Decision(
            "A review of 16 files",
            correct="fan-out",
            feedback={
                "direct": "That suits a small change. It was tried here, and attention ran thin.",
                "chain": "Fixed steps are right. But does the second file's review need the first one's?",
                "fan-out": "Each file gets full attention, and the last pass looks for mismatches between them.",
                "adaptive": "That suits unknown parts. The change already lists its files.",
            },
        ),
        "legacy-tests": Decision(
            "Tests for an unknown system",
            correct="adaptive",
            feedback={
                "direct": "That suits one known function. This job has to be mapped before it can be done.",
                "chain": "Fixed steps cannot make room for a dependency that turns up half-way.",
                "fan-out": "That needs parts known to be independent, and would give trivial code the same effort.",
                "adaptive": "Map it, rank the risks, and revise the plan as dependencies appear.",
            },
        ),
        "warranty-length": Decision(
            "One fact on one page",
            correct="direct",
            feedback={
                "direct": "A coordinator should use only as much of its team as the question needs.",
                "chain": "Search, analysis and writing suit a report. What would the later steps add to one fact?",
                "fan-out": "That suits several sources or topics. There is one of each.",
                "adaptive": "That suits an open question. You know where this answer is.",
            },
        ),
        "listing": Decision(
            "A listing for each new product",
            correct="chain",
            feedback={
                "direct": "One request could draft it, but nothing would hold back a draft that fails the check.",
                "chain": "The steps are always the same, and each works on the last one's output.",
                "fan-out": "That suits independent parts. The translation has to wait for the check.",
                "adaptive": "Planning would arrive at the same four steps every time.",
            },
        ),
        "margin-drop": Decision(
            "A fall with no suspect",
            correct="adaptive",
            feedback={
                "direct": "That suits a figure that you can look up. This is a search through many possible causes.",
                "chain": "That suits the routine monthly report. Here you cannot write step 2 before you see step 1.",
                "fan-out": "That would suit a short list of suspects, once you have one.",
                "adaptive": "Each finding decides which subtask is worth doing next.",
            },
        ),
        "five-markets": Decision(
            "Five countries compared",
            correct="fan-out",
            feedback={
                "direct": "That suits one country. Five sets of rules would crowd one context, and take longer.",
                "chain": "That suits parts that feed each other. These would wait for nothing.",
                "fan-out": "One country each leaves no overlap, and the last pass compares them.",
                "adaptive": "That would suit finding which countries to enter. These are named.",
            },
        ),
    }
)
