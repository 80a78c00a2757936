"""HTML for notebooks. All text is escaped here."""

import base64
from collections.abc import Iterable, Sequence
from html import escape


def paragraphs(lines: Iterable[str]) -> str:
    return "".join(f"<p>{escape(line)}</p>" for line in lines)


def preformatted(text: str) -> str:
    return f"<pre>{escape(text)}</pre>"


def picture(svg: str, description: str, style: str) -> str:
    """As an image, so that the notebook's styles and the figure's do not meet."""
    source = "data:image/svg+xml;base64," + base64.b64encode(svg.encode()).decode()
    return f'<img src="{source}" alt="{escape(description)}" style="{style}">'


def framed(page: str) -> str:
    """A whole page, whose styles stay inside its frame."""
    return f'<iframe sandbox srcdoc="{escape(page)}" style="width:100%;height:44em"></iframe>'


def table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    def line(tag: str, cells: Sequence[object]) -> str:
        return "<tr>" + "".join(f"<{tag}>{escape(str(cell))}</{tag}>" for cell in cells) + "</tr>"

    body = "".join(line("td", row) for row in rows)
    return f"<table><thead>{line('th', headings)}</thead><tbody>{body}</tbody></table>"
