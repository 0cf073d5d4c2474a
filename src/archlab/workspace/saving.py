"""A Jupyter Server extension. A widget dies with its kernel, so a notebook is saved with a still of it instead."""

from typing import Any

WIDGET = "application/vnd.jupyter.widget-view+json"
# In an output's metadata: its HTML is the still.
HAS_STILL = "archlab_still"


def keep_stills(model: dict[str, Any], **_: Any) -> None:
    if model.get("type") == "notebook":
        for cell in (model.get("content") or {}).get("cells", []):
            for output in cell.get("outputs", []):
                if output.get("metadata", {}).get(HAS_STILL):
                    output["data"].pop(WIDGET, None)


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: Any) -> None:
    server.contents_manager.register_pre_save_hook(keep_stills)
