"""The demo's bar, above the GM's scene: play a round, see it as a player, and go on to an adventure."""

from typing import TypedDict

from django.conf import settings

from combat.commands.fights.demo import is_demo_fight
from combat.models import Seat
from combat.rules.words import say
from combat.screens.awaited import awaited, is_rolling
from combat.screens.knowledge import Knowledge
from combat.screens.region import region
from combat.screens.view import SCENE, TableView
from combat.store.table import Table
from combat.wording import show, speaking

TRIAL_PLAYER = say("Trial player")


class DemoBar(TypedDict):
    step: str  # empty once the demo's fight has ended
    fight: str
    is_decided: bool
    is_waiting: bool  # for players or real dice, with nothing left that the table could play
    has_trial_player: bool  # still, after the fight


def trial_player(table: Table) -> Seat | None:
    """He may have sat down in another browser, and been named in another language."""
    names = set()
    for language, _ in settings.LANGUAGES:
        with speaking(language):
            names.add(show(TRIAL_PLAYER))
    return next((each for each in table.seats.values() if each.role == Seat.Role.PLAYER and each.name in names), None)


@region("table/demo.html")
def demo(view: TableView, knowledge: Knowledge) -> DemoBar | None:
    table = view.table
    if not (knowledge.is_gm and table.campaign.is_demo):
        return None
    view.reads(*SCENE)
    if table.fight is None:
        return DemoBar(
            step="", fight="", is_decided=False, is_waiting=False, has_trial_player=bool(trial_player(table))
        )
    if not is_demo_fight(table):
        return None
    waiting = [table.scene.characters[who] for who in awaited(view)]
    return DemoBar(
        step=table.fight.step.id,
        fight=table.fight.id,
        is_decided=table.game.is_decided(table.scene),
        is_waiting=is_rolling(view) or (bool(waiting) and all(each.is_seated for each in waiting)),
        has_trial_player=False,
    )
