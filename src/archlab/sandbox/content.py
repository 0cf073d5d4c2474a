"""The blocks of a tool result, a resource or a prompt, made ready to show."""

import base64
import json
import re
from typing import Literal

from msgspec import Struct

from archlab.sandbox.orders import Json

MEDIA_TYPE = re.compile(r"(image|audio)/[a-z0-9.+-]+")


class Block(Struct):
    """`about` is what the server says of it. `source` is a data URL, rebuilt from checked parts."""

    label: str
    about: str = ""
    text: str = ""
    media: Literal["image", "audio", ""] = ""
    source: str = ""


def blocks_of(result: Json) -> list[Block]:
    blocks = [_block(content) for content in result.get("content", [])]
    blocks += [_block({"type": "resource", "resource": content}) for content in result.get("contents", [])]
    blocks += [_block(message["content"], message["role"]) for message in result.get("messages", [])]
    # Text beside a structured result is, by the specification's advice, a copy of it.
    if "structuredContent" in result and not any(block.label == "text" for block in blocks):
        blocks.append(Block("structured", text=json.dumps(result["structuredContent"], indent=2, ensure_ascii=False)))
    return blocks


def _block(content: Json, role: str = "") -> Block:
    kind = content["type"].replace("_", " ")
    fields = content.get("resource", content)
    facts = [fields[key] for key in ("name", "uri", "mimeType") if fields.get(key)]
    block = Block(role or kind, text=fields.get("text") or fields.get("description", ""))
    if (encoded := fields.get("data", fields.get("blob"))) is not None:
        facts.append(_decode_into(block, encoded, fields.get("mimeType", "")))
    block.about = " · ".join([kind, *facts] if role and facts else facts)
    return block


def _decode_into(block: Block, encoded: str, mime_type: str) -> str:
    try:
        data = base64.b64decode("".join(encoded.split()), validate=True)
    except ValueError:
        return "not valid base64"
    essence = mime_type.partition(";")[0].strip().lower()
    if media := MEDIA_TYPE.fullmatch(essence):
        block.media = "image" if media[1] == "image" else "audio"
        block.source = f"data:{essence};base64,{base64.b64encode(data).decode()}"
    elif essence.startswith("text/") or essence == "application/json":
        block.text = data.decode(errors="replace")
    return f"{len(data):,} bytes"
