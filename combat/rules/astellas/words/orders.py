"""A declaration in words."""

from combat.rules.astellas.exchange import Order
from combat.rules.astellas.terms import GLOSSARY
from combat.rules.prose import Icon, Span, Words, bracketed, listed, spaced, styled, together

ICONS = {
    "attack": "sword",
    "shoot": "bow-arrow",
    "defend": "shield",
    "catch_breath": "wind",
    "close_in": "footprints",
    "technique": "sparkles",
    "guard": "shield",
    "command": "megaphone",
    "free": "lock-open",
    "wake": "bell",
    "capture": "lock",
    "hold_hostage": "hand",
    "knock_out": "hammer",
    "finish": "skull",
    "rearm": "swords",
    "contest": "scale",
    "flee": "footprints",
    "surrender": "flag-off",
    "other": "message-circle",
    "rally": "chevrons-up",
    "resist_pain": "bandage",
    "wait": "hourglass",
}


def action_icon(action: str) -> Icon:
    return Icon(ICONS[action])


def order(said: Order, with_weapon: bool = False) -> Span:
    return styled(
        "order",
        action_icon(said.action),
        _action(said),
        _stakes(said),
        spaced("→", listed([said.target, *said.others])) if said.target else None,
        bracketed(said.weapon) if with_weapon and said.weapon else None,
    )


def in_quotes(words: Words) -> Words:
    return together("“", words, "”") if words else None


def _action(said: Order) -> Words:
    if said.action == "other":
        return in_quotes(said.words)
    if said.action == "technique":
        return said.technique
    return listed([GLOSSARY.term(said.action), said.technique], " + ")


def _stakes(said: Order) -> Words:
    """Of a contest."""
    trait = GLOSSARY.term(said.attribute) if said.attribute else said.skill
    return spaced(bracketed(trait), in_quotes(said.words)) if trait else None
