"""What friends and foes do to those who are down."""

from combat.rules.astellas.exchange import Deed, Exchange, Note
from combat.rules.astellas.state import Scene

FATES = {"capture": "captured", "knock_out": "unconscious", "finish": "dead"}  # mildest first


def rescue(scene: Scene, exchange: Exchange) -> None:
    for deed in exchange.deeds.values():
        if deed.action not in ("free", "wake"):
            continue
        target, condition = exchange.deeds[deed.target], scene.characters[deed.target].condition
        if deed.action == "wake":
            condition.unconscious = False
            target.notes.append(Note("woken", deed.name))
        elif any(each.action == "hold_hostage" and each.target == deed.target for each in exchange.deeds.values()):
            deed.notes.append(Note("hostage_held", target.name))
        else:
            condition.captured = scene.ongoing.fighters[deed.target].surrendered = False
            target.notes.append(Note("freed", deed.name))


def subdue(scene: Scene, exchange: Exchange) -> None:
    settled = set()
    subduers = [deed for deed in exchange.deeds.values() if deed.action in FATES]
    for action, fate in reversed(FATES.items()):
        for deed in subduers:
            if deed.action != action or deed.target in settled:
                continue
            target, condition = exchange.deeds[deed.target], scene.characters[deed.target].condition
            if not scene.ongoing.fighters[deed.target].down:
                deed.notes.append(Note("got_up_first", target.name))
            elif protection := _protection(scene, exchange, target, deed):
                deed.notes.append(protection)
            else:
                settled.add(deed.target)
                setattr(condition, fate, True)
                condition.disarmed |= action == "capture"
                target.notes.append(Note(fate, deed.name))


def _protection(scene: Scene, exchange: Exchange, fallen: Deed, foe: Deed) -> Note | None:
    """Why this foe cannot get at him, if he cannot."""
    if any(deed.action == "guard" and deed.target == fallen.who for deed in exchange.deeds.values()):
        return Note("guarded", fallen.name)
    for deed in exchange.deeds.values():
        if deed.action == "attack" and deed.target == foe.who and deed.side == fallen.side:
            return Note("held_off", fallen.name, deed.name)
    return Note("protected", fallen.name) if scene.ongoing.fighters[fallen.who].protected else None
