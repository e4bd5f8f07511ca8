"""The demo's bar, above the GM's scene: play a round, see it as a player, and go on to an adventure."""

from typing import TypedDict

from combat.commands.fights.demo import is_demo_fight
from combat.screens.awaited import awaited, is_rolling
from combat.screens.knowledge import Knowledge
from combat.screens.region import region
from combat.screens.view import SCENE, TableView


class DemoBar(TypedDict):
    step: str  # empty once the demo's fight has ended
    fight: str
    is_decided: bool
    is_waiting: bool  # for players or real dice, with nothing left that the table could play


@region("table/demo.html")
def demo(view: TableView, knowledge: Knowledge) -> DemoBar | None:
    table = view.table
    if not (knowledge.is_gm and table.campaign.is_demo):
        return None
    view.reads(*SCENE)
    if table.fight is None:
        return DemoBar(step="", fight="", is_decided=False, is_waiting=False)
    if not is_demo_fight(table):
        return None
    waiting = [table.scene.characters[who] for who in awaited(view)]
    return DemoBar(
        step=table.fight.step.id,
        fight=table.fight.id,
        is_decided=table.game.is_decided(table.scene),
        is_waiting=is_rolling(view) or (bool(waiting) and all(each.is_seated for each in waiting)),
    )
