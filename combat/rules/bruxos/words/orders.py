"""A declaration in words."""

from combat.rules.bruxos.order import Order
from combat.rules.bruxos.tables import Modifier
from combat.rules.bruxos.terms import GLOSSARY
from combat.rules.glossary import signed
from combat.rules.prose import Icon, Span, Words, labelled, listed, quoted, spaced, styled
from combat.rules.results import in_metres
from combat.rules.words import Phrase, say

term = GLOSSARY.term

ICONS = {
    "attack": "sword",
    "manoeuvre": "zap",
    "defend": "shield",
    "spell": "sparkles",
    "power": "zap",
    "area": "flame",
    "aid": "bandage",
    "hide": "eye-off",
    "reload": "bow-arrow",
    "rearm": "swords",
    "finish": "skull",
    "flee": "footprints",
    "surrender": "flag-off",
    "other": "message-circle",
    "wait": "hourglass",
}


def action_icon(action: str) -> Icon:
    return Icon(ICONS[action])


def order(said: Order) -> Span:
    aim = said.target or (listed(said.caught) if said.caught else None)
    return styled(
        "order",
        action_icon("spell" if said.is_spell else said.action),
        said.power if said.action == "power" else term(said.action),
        spaced("→", aim) if aim else None,
        quoted(said.words),
        particulars(*_attack(said), *_move(said)),
    )


def particulars(*items: Words) -> Span:
    """The style sheet puts a dot between them."""
    return styled("particulars", *(styled("", item) for item in items if item))


def gait(key: str, moves_last: bool) -> Phrase:
    return say("%(move)s, afterwards", move=term(key)) if moves_last else term(key)


def modifier(each: Modifier) -> Span:
    return spaced(each.text, signed(each.amount))


def _attack(said: Order) -> list[Words]:
    off_hand = term("to_hit" if said.off_hand == "attack" else "armour_class")
    return [
        said.weapon,
        term(said.band) if said.band else None,
        in_metres(said.metres) if said.action == "area" else None,
        labelled(term("two_weapons"), off_hand) if said.off_hand else None,
        *map(modifier, said.modifiers),
        spaced(term("ruling"), signed(said.bonus)) if said.bonus else None,
        term("direct") if said.is_direct else None,
        said.terms.name if said.terms else None,
        said.power if said.action != "power" else None,
    ]


def _move(said: Order) -> list[Words]:
    return [
        gait(said.gait, said.moves_last) if said.gait else None,
        say("Towards the fight") if said.gait and said.comes_back else None,
        say("%(count)s rounds to go", count=said.rounds) if said.rounds > 1 else None,
    ]
