"""A page of the manual as markup, without its title."""

import re
from functools import lru_cache
from pathlib import PurePosixPath
from urllib.parse import unquote

from django.urls import reverse
from markdown_it.token import Token
from markupsafe import Markup
from PIL import Image

from combat.manual.addresses import leaf_address, site_address
from combat.manual.pages import ENGLISH, PARSER, Page, anchors_of, find_page, pictures

WEB = re.compile(r"https?://|mailto:", re.IGNORECASE)
TITLE_TOKENS = 3  # its opening, its words and its closing


def _raw(html: str) -> Token:
    return Token("html_inline", "", 0, content=html)


def _link_attributes(address: str, page: Page, is_leaf: bool) -> dict[str, str]:
    """None for a file that is not in the manual, such as source code."""
    if WEB.match(address):
        return {"href": address, "target": "_blank", "rel": "noreferrer"}
    path, _, anchor = unquote(address).partition("#")
    name = PurePosixPath(path).name.removesuffix(".md") or page.name
    if not find_page(name, ENGLISH):
        return {}
    attributes = {"href": site_address(name, anchor)}
    if is_leaf:
        attributes["data-leaf"] = leaf_address(name, anchor)
    return attributes


def _picture(token: Token) -> list[Token]:
    """Its size is given, or the heading that was asked for would be pushed away as it loads. A tap enlarges it."""
    name = PurePosixPath(str(token.attrs["src"])).stem
    if name not in pictures():
        return token.children or []
    address = reverse("manual_picture", args=[name])
    with Image.open(pictures()[name]) as picture:
        token.attrs |= {"src": address, "width": picture.width, "height": picture.height, "loading": "lazy"}
    return [_raw(Markup('<a href="%s" target="_blank">') % address), token, _raw("</a>")]


def _inline(tokens: list[Token], page: Page, is_leaf: bool) -> list[Token]:
    written = []
    is_only_words = False
    for token in tokens:
        if token.type == "link_open":
            token.attrs = dict(_link_attributes(str(token.attrs["href"]), page, is_leaf))
            is_only_words = not token.attrs
        if token.type in ("link_open", "link_close"):
            token.hidden = is_only_words
        written += _picture(token) if token.type == "image" else [token]
    return written


def _mark_headings(tokens: list[Token], page: Page, is_leaf: bool) -> None:
    """A leaf gives no ids, since the table has its own "log" and "tools"."""
    openings = [at for at, token in enumerate(tokens) if token.type == "heading_open"]
    for at, anchors in zip(openings, anchors_of(page), strict=True):
        opening, words, closing = tokens[at : at + TITLE_TOKENS]
        if is_leaf:
            opening.tag = closing.tag = f"h{min(6, int(opening.tag[1]) + 1)}"
            opening.attrs |= {"data-anchors": " ".join(anchors), "tabindex": "-1"}
        else:
            opening.attrs["id"] = anchors[0]
            others = [_raw(Markup('<span id="%s"></span>') % anchor) for anchor in anchors[1:]]
            words.children = [*others, *(words.children or [])]


@lru_cache(maxsize=128)
def html_of(page: Page, is_leaf: bool) -> Markup:
    tokens = PARSER.parse(page.text)
    _mark_headings(tokens, page, is_leaf)
    for token in tokens:
        token.attrs.pop("style", None)  # a column's alignment, which the content policy would refuse
        if token.type == "table_open":
            token.attrs["tabindex"] = "0"  # a wide one scrolls by itself
        if token.children:
            token.children = _inline(token.children, page, is_leaf)
    return Markup(PARSER.renderer.render(tokens[TITLE_TOKENS:], PARSER.options, {}))
