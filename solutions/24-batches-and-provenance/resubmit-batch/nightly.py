from anthropic import Anthropic
from batching import halves, run_batch


def summarise_all(client: Anthropic, documents: dict[str, str]) -> dict:
    pending, done, failed = dict(documents), {}, []
    for _ in range(3):
        if not pending:
            break
        sent, pending = pending, {}
        for entry in run_batch(client, sent):
            # BEGIN SOLUTION: Put this entry in done, in failed, or in pending for the next batch.
            name, result = entry.custom_id, entry.result
            if result.type == "succeeded":
                if result.message.stop_reason == "end_turn":
                    done[name] = "".join(block.text for block in result.message.content if block.type == "text")
                else:
                    failed.append(name)
            elif result.type == "errored" and result.error.error.type == "invalid_request_error":
                if "too long" in result.error.error.message:
                    pending[f"{name}-1"], pending[f"{name}-2"] = halves(sent[name])
                else:
                    failed.append(name)
            elif result.type == "canceled":
                failed.append(name)
            else:
                pending[name] = sent[name]
            # END SOLUTION
    return {"done": done, "failed": [*failed, *pending]}
