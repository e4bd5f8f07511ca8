"""Blows that were rolled together land together, and so does whatever they set off."""

from combat.rules.bruxos import lines
from combat.rules.bruxos.death import harm
from combat.rules.bruxos.effects import Struck as Struck  # these two were released from here
from combat.rules.bruxos.effects import add_mark as add_mark
from combat.rules.bruxos.impacts import land_all
from combat.rules.bruxos.state import Scene, is_up
from combat.rules.bruxos.telling import show
from combat.rules.bruxos.triggers import after_hit, settle_falls
from combat.rules.play import Play

# Kinds of a table's outcomes, for programs that sort them. The rules look each one up in `effects.DEEDS`.
HARMFUL = ("damage", "wound", "slay")
MARKS = ("bleed", "to_hit", "armour_class", "movement", "stun", "prone", "hidden", "strength", "agility", "intellect")


def land(scene: Scene, play: Play) -> None:
    """Nobody falls until every blow has landed, so their order never matters."""
    fight = scene.ongoing
    struck: Struck = {}
    land_all(scene, play, fight.blows, struck)
    for blow in fight.blows:
        if blow.roll and blow.hits:
            after_hit(scene, play, blow, struck)
    if struck:
        settle_falls(scene, play, struck)
    for blow in fight.blows:
        if blow.roll and fight.fighters[blow.who].marks:
            fight.fighters[blow.who].unmark("hidden")
        if blow.engages and is_up(scene, blow.who) and is_up(scene, blow.victims[0]):
            fight.melees.put(blow.who, blow.victims[0])
    fight.blows = []


def bleed(scene: Scene, play: Play) -> None:
    for who, fighter in scene.ongoing.fighters.items():
        if fighter.marks and not fighter.gone:
            bleed_one(scene, play, who)


def bleed_one(scene: Scene, play: Play, who: str) -> None:
    if loss := sum(max(1, mark.amount) for mark in scene.ongoing.fighters[who].marks if mark.does == "bleed"):
        show(play, lines.Bled(name=scene.name(who)))
        harm(scene, play, who, loss, is_direct=True)
        settle_falls(scene, play, {who: True})
