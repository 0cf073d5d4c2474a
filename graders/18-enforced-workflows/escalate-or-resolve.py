from archlab.grading import Decision, decisions

CHECKS, MISTAKES, ALTERNATIVES = decisions(
    {
        "furious": Decision(
            "An angry customer with a cracked skillet",
            correct="resolve",
            feedback={
                "resolve": "Acknowledge the anger and offer the remedy. Escalate if they then ask for a person.",
                "ask": "That suits a missing fact. You know who, what and when.",
                "escalate": "That would be right if they had asked for a person. Anger does not make a case hard.",
            },
        ),
        "wants-a-person": Decision(
            "A plain request for a person",
            correct="escalate",
            feedback={
                "resolve": "An offer suits someone who is only frustrated. This customer has said what they want.",
                "ask": "Questions first would delay a clear request. Hand over with what you have.",
                "escalate": "Honour it at once, however easy the issue is.",
            },
        ),
        "two-accounts": Decision(
            "One name and two accounts",
            correct="ask",
            feedback={
                "resolve": "The recent order makes one account likely, not certain. A wrong guess opens a stranger's.",
                "ask": "A postcode settles it in one turn.",
                "escalate": "That is for when the customer cannot tell them apart either. They have not been asked.",
            },
        ),
        "rival-price": Decision(
            "Another shop's price",
            correct="escalate",
            feedback={
                "resolve": "The policy covers the shop's own prices. Either a yes or a no would be making up a rule.",
                "ask": "No detail from the customer can supply a rule that the shop has not made.",
                "escalate": "The policy is silent, and the agent's confidence does not fill the gap.",
            },
        ),
        "three-things": Decision(
            "Three issues in one message",
            correct="resolve",
            feedback={
                "resolve": "Each part is covered. Look into the three together, and give one answer.",
                "ask": "That suits an unclear request. These three are clear, and need not come one at a time.",
                "escalate": "Length and a low self-rating are not triggers. Which part does the policy leave open?",
            },
        ),
        "stuck": Decision(
            "A refund that cannot be paid",
            correct="escalate",
            feedback={
                "resolve": "Another try suits a passing fault. This one is not retryable.",
                "ask": "That suits something that the customer can supply. They cannot unfreeze the account.",
                "escalate": "The agent can make no progress. Hand over the amount, the error and what was tried.",
            },
        ),
    }
)
