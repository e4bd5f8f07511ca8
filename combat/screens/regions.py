"""Every region of the table, by the id of its element. Equal data is rendered once and sent once."""

from collections.abc import Callable
from typing import cast

from combat.rules.game import Panel
from combat.rules.views import Pictured
from combat.screens import (
    aftermath,
    backdrop,
    belongings,
    checklist,
    composer,
    containers,
    demo,
    door,
    faceoff,
    growth,
    handouts,
    map_pins,
    map_regions,
    muster,
    notes,
    prep,
    previously,
    prompts,
    roster,
    secret_entries,
    sheet,
    stage,
    status,
    switches,
    traps,
)
from combat.screens.knowledge import Knowledge, viewer_for
from combat.screens.region import Region, region
from combat.screens.unseen import out_of_sight
from combat.screens.view import SCENE, TableView, reads
from combat.store.changes import CAMPAIGN


@reads(CAMPAIGN, "listing")
def knowledge_of(view: TableView, seat: int, focus: str, is_preview: bool) -> Knowledge:
    return viewer_for(view.table, view.table.seats[seat], focus, is_preview)


@region("table/campaign_name.html", "campaign_name")
def _campaign_name(view: TableView, knowledge: Knowledge) -> dict[str, object]:
    return {"name": view.table.campaign.name}


@reads(*SCENE)
def _game_panels(view: TableView, knowledge: Knowledge) -> dict[str, Region]:
    game = view.table.game
    panels = dict(game.panels(view.table.scene, knowledge))
    if progress := panels.get("progress"):  # it stands beside the reveal, and shows the same faces
        faces = stage.but_for(out_of_sight(view, knowledge), stage.public_faces(view))
        panels["progress"] = {**progress, "faces": faces}
    for change in cast(list[Panel], panels.get("asks", {}).get("changes", [])):
        if isinstance(menu := change["menu"], Pictured):
            menu.faces = stage.public_faces(view)
    return {name: Region(f"{game.key}/{name}.html", panel) for name, panel in panels.items()}


REGIONS: dict[str, Callable[[TableView, Knowledge], Region]] = {
    "handout": handouts.handout,
    "recital": notes.recital,
    "requests": growth.requests,
    "career": growth.career,
    "secrets": secret_entries.secrets,
    "given": handouts.given,
    "prep": prep.prep,
    "encounter": muster.encounter,
    "loot": belongings.loot,
    "belongings": belongings.belongings,
    "campaign_name": _campaign_name,
    "knocks": door.knocks,
    "status": status.status,
    "controls": status.controls,
    "typing": prompts.typing,
    "stage": stage.stage,
    "aftermath": aftermath.aftermath,
    "muster": muster.muster,
    "switches": switches.switches,
    "addressing": composer.addressing,
    "prompts": prompts.prompts,
    "proposals": prompts.proposals,
    "moves": prompts.moves,
    "mine": roster.mine,
    "sheet": sheet.sheet,
    "roster": roster.roster,
    "faceoff": faceoff.faceoff,
    "map_ground": map_regions.ground,
    "map_doors": map_regions.doors,
    "map_tokens": map_regions.tokens,
    "map_tools": map_regions.tools,
    "backdrop": backdrop.backdrop,
    "previously": previously.previously,
    "sprung": traps.sprung,
    "opened": containers.opened,
    "map_pins": map_pins.map_pins,
    "demo": demo.demo,
    "checklist": checklist.checklist,
}


def regions_of(view: TableView, knowledge: Knowledge) -> dict[str, Region]:
    return {name: build(view, knowledge) for name, build in REGIONS.items()} | _game_panels(view, knowledge)
