"""Importing this loads what the Anthropic client otherwise loads at its first request."""

import anthropic

with anthropic.Anthropic(api_key="unused") as _client:
    _loaded = _client.messages.batches
