"""The bar above the table: where the round stands, and the GM's controls for moving it on."""

from typing import NotRequired, TypedDict

from combat.commands.people.nudges import awaited_players
from combat.rules.words import Text
from combat.screens.awaited import awaited, is_rolling
from combat.screens.knowledge import Knowledge
from combat.screens.region import region
from combat.screens.view import SCENE, TableView, reads
from combat.store.changes import CAMPAIGN, JOURNAL, ORDER, STEP
from combat.store.landmarks import Deed


class Status(TypedDict):
    round: int
    kind: str
    awaited: list[Text]
    is_gm: bool
    is_my_move: bool
    is_held: bool
    is_rolling: bool
    is_decided: bool
    cover_lifted: bool


class Controls(TypedDict):
    undo: Deed | None
    redo: int
    can_nudge: bool
    fight: str  # empty between fights, when the rest is left out
    step: NotRequired[str]
    kind: NotRequired[str]
    round: NotRequired[int]
    is_awaiting: NotRequired[bool]
    is_rolling: NotRequired[bool]
    is_decided: NotRequired[bool]
    has_rolled_blows: NotRequired[bool]
    rewind: NotRequired[int]


@reads(*SCENE)
def _is_decided(view: TableView) -> bool:
    return view.table.game.is_decided(view.table.scene)


@reads(*SCENE, ORDER, CAMPAIGN)
def _can_nudge(view: TableView) -> bool:
    return bool(awaited_players(view.table))


@region("table/status.html", STEP, CAMPAIGN)
def status(view: TableView, knowledge: Knowledge) -> Status | None:
    table = view.table
    if table.fight is None:
        return None
    waiting = awaited(view)
    return Status(
        round=table.fight.round,
        kind=table.fight.step.kind,
        awaited=[table.scene.name(who) for who in waiting],
        is_gm=knowledge.is_gm,
        is_my_move=not knowledge.plays.isdisjoint(waiting),
        is_held=table.campaign.is_held,
        is_rolling=is_rolling(view),
        is_decided=_is_decided(view),
        cover_lifted=table.campaign.cover_lifted,
    )


@region("table/controls.html")
def controls(view: TableView, knowledge: Knowledge) -> Controls | None:
    if not knowledge.is_gm:
        return None
    view.reads(JOURNAL, *SCENE)
    table, fight, landmarks = view.table, view.table.fight, view.table.landmarks
    undo = landmarks.last_deed(table.seats[knowledge.seat].name)
    if fight is None:
        return Controls(undo=undo, redo=landmarks.redo, can_nudge=_can_nudge(view), fight="")
    opened_at = int(fight.id.partition("-")[0])
    return Controls(
        undo=undo,
        redo=landmarks.redo,
        can_nudge=_can_nudge(view),
        fight=fight.id,
        step=fight.step.id,
        kind=fight.step.kind,
        round=fight.round,
        is_awaiting=bool(awaited(view)),
        is_rolling=is_rolling(view),
        is_decided=_is_decided(view),
        has_rolled_blows=table.game.has_rolled_blows(table.scene),
        rewind=landmarks.reveal if landmarks.reveal >= opened_at else 0,
    )
