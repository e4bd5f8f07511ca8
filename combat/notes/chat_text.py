"""Markdown as text to paste into a chat app. WhatsApp and Discord both know *stars*, _underscores_ and dashes."""

import re
from collections.abc import Iterator

from markdown_it.tree import SyntaxTreeNode

from combat.notes.links import Link
from combat.notes.markdown import PARSER, WEB
from combat.notes.passages import passages_of

AROUND = {"strong": "*", "em": "_", "s": "~"}


def chat_text(title: str, text: str) -> str:
    """Without the GM's passages, and without pictures."""
    passages = [each.text for each in passages_of(text) if each.kind != "gm"]
    blocks = [block for each in passages for block in _blocks(SyntaxTreeNode(PARSER.parse(each)))]
    return re.sub(r"\n{3,}", "\n\n", "\n".join([f"*{title}*\n", *blocks])).strip()


def _blocks(parent: SyntaxTreeNode) -> Iterator[str]:
    """Each ends in a line break if a blank line should follow it."""
    for node in parent.children:
        match node.type:
            case "heading":
                yield f"*{_words(node).strip('*')}*"
            case "paragraph":
                yield _words(node) + "\n"
            case "bullet_list" | "ordered_list":
                yield "".join(map(_item, node.children))
            case "tr":
                yield " · ".join(map(_words, node.children))
            case "fence" | "code_block":
                yield node.content
            case _:
                yield "\n".join(_blocks(node)).rstrip() + "\n"


def _item(item: SyntaxTreeNode) -> str:
    mark = f"{item.info}." if item.info else "-"
    lines = "\n".join(block.rstrip() for block in _blocks(item))
    return f"{mark} " + lines.replace("\n", "\n  ") + "\n"


def _words(node: SyntaxTreeNode) -> str:
    match node.type:
        case "text" | "code_inline":
            return node.content
        case "softbreak" | "hardbreak":
            return "\n"
        case "wiki":
            return Link.read(node.content).words
        case "image":
            return ""
    inside, mark = "".join(map(_words, node.children)), AROUND.get(node.type, "")
    address = str(node.attrs["href"]) if node.type == "link" else ""
    return f"{inside} ({address})" if WEB.match(address) and address != inside else f"{mark}{inside}{mark}"
