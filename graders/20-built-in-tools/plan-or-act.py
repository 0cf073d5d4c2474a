from archlab.grading import Decision, decisions

CHECKS, MISTAKES, ALTERNATIVES = decisions(
    {
        "future-date": Decision(
            "One condition in one function",
            correct="direct",
            feedback={
                "plan": "The plan would be as long as the change, with nothing in it to decide.",
                "direct": "The place and the change are both known.",
                "explore": "The stack trace has done the discovery already.",
            },
        ),
        "split-billing": Decision(
            "A new service boundary",
            correct="plan",
            feedback={
                "plan": "A wrong boundary is cheap to move in a plan, and expensive to move in code.",
                "direct": "The first edit would settle who owns the table, before anyone had weighed it.",
                "explore": "It can gather facts for the plan. It does not give you a design to approve.",
            },
        ),
        "where-money": Decision(
            "A search through 900 files",
            correct="explore",
            feedback={
                "plan": "Plan mode holds edits back. It does not by itself keep reads out of the conversation.",
                "direct": "The search would fill the context that the rest of the job needs.",
                "explore": "The reading stays in the subagent, and the list comes back.",
            },
        ),
        "agreed-rename": Decision(
            "An agreed rename",
            correct="direct",
            feedback={
                "plan": "Many files often mean open decisions. These twelve hold none.",
                "direct": "The change is understood, and the tests will show a miss.",
                "explore": "One Grep finds twelve uses, with little output to keep away.",
            },
        ),
        "label-format": Decision(
            "A layout that words do not convey",
            correct="examples",
            feedback={
                "examples": "Two or three addresses, each with its label, show what the prose could not.",
                "tests": "They would guard the layout later. Showing it is quicker than rounds of failures.",
                "interview": "You know the answer already, and it would come out as a fourth description.",
            },
        ),
        "gift-cards": Decision(
            "An unfamiliar domain",
            correct="interview",
            feedback={
                "examples": "You can show only the cases that you have thought of.",
                "tests": "Tests record requirements, and you do not have them yet.",
                "interview": "Questions about expiry, partial use and refunds come before there is code to redo.",
            },
        ),
        "tax-and-discount": Decision(
            "Two faults in one calculation",
            correct="together",
            feedback={
                "together": "One decision about where to round has to satisfy both.",
                "in-turn": "The first fix changes the input of the second, which may then undo it.",
            },
        ),
        "three-faults": Decision(
            "Three unrelated faults",
            correct="in-turn",
            feedback={
                "together": "That pays when fixes interact. Here it gives you one mixed change to verify.",
                "in-turn": "Each fix is small, and can be checked by itself.",
            },
        ),
    }
)
