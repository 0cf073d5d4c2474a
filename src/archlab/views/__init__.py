"""Drawing results as HTML and as plain text. Templates escape everything; only course text is Markdown."""

import json
import re
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from markupsafe import Markup, escape

from archlab.views.plain import clip, shorten_paths

if TYPE_CHECKING:
    import jinja2

TEMPLATES = Path(__file__).parent / "templates"
# Terminal escape sequences and other control characters, which a hook's output could carry.
CONTROLS = re.compile(r"\x1b\[[0-9;]*m|[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def prepare(*templates: str) -> None:
    """Compile now, so that the first result is drawn at once."""
    for template in templates:
        _environment().get_template(template)


def printable(content: str) -> str:
    return CONTROLS.sub("", content)


def html(template: str, **values: Any) -> str:
    """A self-contained fragment, which follows JupyterLab's theme where there is one."""
    return f"<style>{stylesheet('archlab')}</style>{fragment(template, **values)}"


def fragment(template: str, **values: Any) -> str:
    return framed(_environment().get_template(f"{template}.html").render(values))


def framed(content: str) -> str:
    return f'<div class="al mathjax_ignore tex2jax_ignore">{printable(content)}</div>'


def document(title: str, body: str) -> str:
    """A whole page. It needs no script and no network, so it is allowed neither."""
    return _environment().get_template("document.html").render(title=title, body=Markup(body))


def text(template: str, **values: Any) -> str:
    return printable(_environment().get_template(f"{template}.txt").render(values)).rstrip()


@cache
def stylesheet(name: str) -> str:
    return " ".join((TEMPLATES / f"{name}.css").read_text(encoding="utf-8").split())


@cache
def markdown(source: str, inline: bool = False) -> Markup:
    from markdown_it import MarkdownIt

    parser = MarkdownIt("js-default")
    return Markup(parser.renderInline(source) if inline else parser.render(source))


def with_code(source: str) -> Markup:
    """Escaped text in which only `backticks` mean anything, so it is safe for text that quotes a learner."""
    return Markup(re.sub(r"`([^`\n]+)`", r"<code>\1</code>", str(escape(source))))


@cache
def _environment() -> "jinja2.Environment":
    import jinja2

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES),
        autoescape=jinja2.select_autoescape(["html"]),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters.update(
        markdown=markdown,
        with_code=with_code,
        clip=clip,
        paths=shorten_paths,
        pretty=lambda value: json.dumps(value, indent=2, ensure_ascii=False),
        number=lambda value: f"{value:g}",
        thousands=lambda number: f"{number:,}",
    )
    return environment
