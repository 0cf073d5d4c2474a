import json

from anthropic import Anthropic
from course_model import MODEL
from summary import FORMAT, SYSTEM, sentences_in


def sort_claims(claims: list[dict]) -> dict:
    groups: dict[tuple[str, str], list[dict]] = {}
    for claim in claims:
        groups.setdefault((claim["topic"], claim["period"]), []).append(claim)
    sections = {"established": [], "contested": [], "single_source": []}
    for group in groups.values():
        if len({claim["value"] for claim in group}) > 1:
            sections["contested"].append(group)
        elif len({claim["source"] for claim in group}) > 1:
            sections["established"].append(group)
        else:
            sections["single_source"].append(group)
    return sections


def synthesise(client: Anthropic, claims: list[dict]) -> dict:
    sections = sort_claims(claims)
    messages = [{"role": "user", "content": json.dumps(sections)}]
    reply = client.messages.create(model=MODEL, max_tokens=8000, system=SYSTEM, messages=messages, output_config=FORMAT)
    known = {claim["id"] for claim in claims}
    disputes = [{claim["id"] for claim in group} for group in sections["contested"]]
    report = sections | {"summary": [], "rejected": []}
    for sentence in sentences_in(reply):
        cited = set(sentence["claim_ids"])
        one_sided = any(cited & dispute and not dispute <= cited for dispute in disputes)
        is_sound = cited and cited <= known and not one_sided
        report["summary" if is_sound else "rejected"].append(sentence)
    return report
