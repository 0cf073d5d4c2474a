from archlab.grading import Decision, decisions

CHECKS, MISTAKES, ALTERNATIVES = decisions(
    {
        "weekly-audit": Decision(
            "8,000 pages by Monday",
            correct="batch",
            feedback={
                "batch": "Nobody is waiting, and the weekend has room for a resubmission.",
                "direct": "That doubles the price for speed that nobody uses.",
                "pilot": "Months of runs have already tested this prompt.",
            },
        ),
        "merge-check": Decision(
            "A review that blocks a merge",
            correct="direct",
            feedback={
                "batch": "Ten minutes was an observation. One slow batch would hold a merge for a day.",
                "direct": "Someone is blocked until the answer comes.",
                "pilot": "A better prompt would not make a batch's timing dependable.",
            },
        ),
        "old-invoices": Decision(
            "A new prompt for 400,000 invoices",
            correct="pilot",
            feedback={
                "batch": "You would learn of each flaw in the prompt after paying for it 400,000 times.",
                "direct": "There is a month to spare, and the prompt would still be untested.",
                "pilot": "A varied sample finds the flaws cheaply, so that most succeed in the first batch.",
            },
        ),
        "stock-agent": Decision(
            "Fifteen dependent calls in eight hours",
            correct="direct",
            feedback={
                "batch": "Each of your tool's results needs a new batch, and each batch may take a day.",
                "direct": "Your code has to answer between turns, fifteen times, before the morning.",
                "pilot": "The obstacle is the chain of turns, which no prompt removes.",
            },
        ),
        "interval": Decision(
            "The longest gap within 36 hours",
            correct="9",
            feedback={
                "6": "That is safe, with three hours to spare, so it is not the longest.",
                "9": "9 of waiting, 24 in the batch and 3 of filing make 36.",
                "12": "That leaves no time for the filing.",
                "33": "That leaves no time for the batch itself.",
            },
        ),
    }
)
