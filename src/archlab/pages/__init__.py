"""A Jupyter Server extension that serves our pages. They need no kernel, and are behind Jupyter's own sign-in."""

from typing import Any


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: Any) -> None:
    from tornado.web import StaticFileHandler

    from archlab.pages.teaching import ClassPage
    from archlab.views import TEMPLATES

    root = f"{server.base_url}archlab"
    routes = [
        (rf"{root}/static/(archlab\.css|pages\.css|pages\.js)", StaticFileHandler, {"path": TEMPLATES}),
        (f"{root}/class", ClassPage),
    ]
    server.web_app.add_handlers(".*$", routes)
