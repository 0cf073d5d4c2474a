"""nbgrader brings panels for instructors and for learners on a shared machine. Nobody else should meet them."""

from pathlib import Path
from typing import Any

from jupyter_core.paths import jupyter_config_path

FOR_INSTRUCTORS = ["formgrader", "course-list", "create-assignment"]
FOR_AN_EXCHANGE = ["assignment-list", "menu"]


def hide_needless_ones(server: Any) -> None:
    folders = [Path(folder) for folder in (server.root_dir, *jupyter_config_path())]
    if any((folder / "nbgrader_config.py").exists() for folder in folders):
        return
    has_an_exchange = any((folder / "nbgrader_config.json").exists() for folder in folders)
    hidden = [f"@jupyter/nbgrader:{name}" for name in FOR_INSTRUCTORS + FOR_AN_EXCHANGE * (not has_an_exchange)]
    earlier = server.web_app.settings.get("page_config_hook") or (lambda _, config: config)

    def without_them(handler: Any, config: dict[str, Any]) -> dict[str, Any]:
        config = earlier(handler, config)
        return {**config, "disabledExtensions": [*config.get("disabledExtensions", []), *hidden]}

    server.web_app.settings["page_config_hook"] = without_them
