"""A name in the log that opens its leaf."""

from combat.rules.prose import Span
from combat.rules.words import Text


def leaf_link(name: Text, address: str) -> Span:
    return Span([name], tag="button", style="link", attributes=[("type", "button"), ("data-leaf", address)])
