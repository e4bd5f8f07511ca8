"""Markdown as safe markup. It takes no raw HTML, links only to the web, and shows no picture from another host."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.common.utils import escapeHtml
from markdown_it.renderer import RendererHTML
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from markupsafe import Markup, escape

from combat.notes.links import LINK, Link

PICTURE = re.compile(r"picture:([\w-]{1,40})", re.ASCII)
PICTURE_LINE = re.compile(r"!\[[^\[\]\n]*\]\([^()\n]*\)")
WEB = re.compile(r"https?://|mailto:", re.IGNORECASE)
DICE = re.compile(r"(?<![\w/])(\d{0,2}[dD](?:100|20|12|10|[23468])(?: ?[+−-] ?\d{1,3}(?![\w/]))?)(?![\w/])")
HEADINGS_ABOVE = 2  # the table's own, and the page's name


def _as_words(link: Link) -> str:
    return escape(link.words)


def _as_description(key: str, description: str) -> str:
    return escape(description)


@dataclass(frozen=True)
class LiveParts:
    """Each returns markup. By default nothing can be pressed, and no picture is shown."""

    link: Callable[[Link], str] = _as_words
    dice: Callable[[str], str] = escape
    picture: Callable[[str, str], str] = _as_description


def _read_link(state: StateInline, is_silent: bool) -> bool:
    found = LINK.match(state.src, state.pos, state.posMax)
    if found is None:
        return False
    if not is_silent:
        state.push("wiki", "", 0).content = found[1]
    state.pos = found.end()
    return True


def _tame(state: StateCore) -> None:
    for token in state.tokens:
        token.attrs.pop("style", None)  # a table's alignment, which the content policy would refuse
        if token.type in ("heading_open", "heading_close"):
            token.tag = f"h{min(6, int(token.tag[1]) + HEADINGS_ABOVE)}"
        _tame_links(token.children or [])


def _tame_links(tokens: Sequence[Token]) -> None:
    """Any other address would take the reader off the table."""
    is_on_web = is_inside = False
    for token in tokens:
        if token.type == "link_open":
            is_inside, is_on_web = True, bool(WEB.match(str(token.attrs["href"])))
            token.attrs |= {"target": "_blank", "rel": "noreferrer"}
        if token.type in ("link_open", "link_close"):
            token.hidden = not is_on_web
        token.meta["is_in_link"] = is_inside
        is_inside &= token.type != "link_close"


def _live(token: Token, env: dict[str, Any]) -> LiveParts:
    return LiveParts(picture=env["live"].picture) if token.meta.get("is_in_link") else env["live"]


def _write_link(renderer: RendererHTML, tokens: Sequence[Token], at: int, options: object, env: dict[str, Any]) -> str:
    return str(_live(tokens[at], env).link(Link.read(tokens[at].content)))


def _write_text(renderer: RendererHTML, tokens: Sequence[Token], at: int, options: object, env: dict[str, Any]) -> str:
    pieces, dice = DICE.split(tokens[at].content), _live(tokens[at], env).dice
    return "".join(dice(piece) if place % 2 else escapeHtml(piece) for place, piece in enumerate(pieces))


def _write_image(renderer: RendererHTML, tokens: Sequence[Token], at: int, options: object, env: dict[str, Any]) -> str:
    token = tokens[at]
    if found := PICTURE.fullmatch(str(token.attrs["src"])):
        return str(env["live"].picture(found[1], token.content))
    return escapeHtml(token.content)


def _parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"html": False, "breaks": True}).enable(["table", "strikethrough"])
    parser.inline.ruler.before("link", "wiki", _read_link)
    parser.core.ruler.push("tame", _tame)
    for name, write in (("wiki", _write_link), ("text", _write_text), ("image", _write_image)):
        parser.add_render_rule(name, write)
    return parser


PARSER = _parser()


def html_of(text: str, live: LiveParts) -> Markup:
    return Markup(PARSER.render(text, {"live": live}))


def plain_html(text: str) -> Markup:
    return html_of(text, LiveParts())


def plain_lines(text: str) -> list[str]:
    """Its words with no markup, one paragraph to a line."""
    lines = (Markup(html).striptags() for html in re.split(r"</(?:p|li|tr|h\d)>|<br />", plain_html(text)))
    return [line for line in lines if line]


def without_pictures(text: str) -> str:
    return PICTURE_LINE.sub("", text).strip()


def pictures_in(text: str) -> set[str]:
    return set(PICTURE.findall(text))
