"""What a selection on the map can do. The browser asks at every tap, and measures nothing itself."""

import dataclasses
from bisect import bisect_left
from dataclasses import dataclass

from combat.board import outlines, throws
from combat.board.cells import Cell, CellSet
from combat.board.distance import ruler
from combat.board.field import Field
from combat.board.movement import reachable
from combat.board.odometer import Odometer
from combat.board.spots import read_cell, read_point
from combat.board.vision import DARK
from combat.commands.maps.allowances import allowance_of, appraise
from combat.commands.maps.drawings import door_obstacle
from combat.commands.maps.moves import in_formation
from combat.commands.maps.outsiders import outsiders
from combat.models import Character
from combat.rules.battlefield import Allowance
from combat.rules.prompts import DECLARE, MOVE
from combat.rules.refusals import Refusal
from combat.rules.scene import FOES, PARTY
from combat.rules.views import Named, Viewer
from combat.screens import map_rooms, map_things
from combat.screens.knowledge import Knowledge
from combat.screens.region import Context
from combat.store.table import Table


@dataclass
class Look:
    map: str
    who: list[str] = dataclasses.field(default_factory=list)
    to: str = ""
    via: list[str] = dataclasses.field(default_factory=list)
    target: str = ""
    door: str = ""
    ruler: str = ""  # where a measurement to `to` starts
    shade: bool = False
    thing: str = ""  # the point at which the GM picks one
    stairs: str = ""  # the cell where he wants new ones
    eyes: bool = False  # he looks through the selected token's


def preview(table: Table, viewer: Viewer, look: Look) -> Context:
    knowledge = Knowledge.of(viewer)
    field = knowledge.open_field(table, look.map)
    group = [who for who in dict.fromkeys(look.who) if who in field.tokens and knowledge.can_act_for(who)]
    shown = {"look": look, "is_gm": knowledge.is_gm, "step": table.fight.step.id if table.fight else "", "kind": ""}
    if look.ruler:
        start, end = read_cell(field.drawn, look.ruler), read_cell(field.drawn, look.to)
        return shown | {"kind": "ruler", "start": start, "end": end, "metres": ruler(field.drawn, start, end)}
    if look.door and (door := _door(field, knowledge, look)):
        return shown | door
    if look.door or look.thing:  # a secret door is tapped like any other
        return shown | (map_things.thing(table, field, look.map, look.door or look.thing) if knowledge.is_gm else {})
    if look.stairs and knowledge.is_gm:
        return shown | map_things.new_stairs(table, field, look.map, look.stairs)
    if not group:
        return shown | (_place(table, field, look) if knowledge.is_gm and look.to else {})
    tokens = [field.tokens[who] for who in group]
    shown |= {
        "group": group,
        "places": [token.footprint for token in tokens],
        "can_declare": table.fight is not None and table.fight.step.kind == DECLARE,
        "names": [table.scene.name(who) for who in group],
        "is_limited": any(allowance_of(field, who) for who in group),
        "is_hidden": all(token.is_hidden for token in tokens),
        "is_waived": all(token.is_waived for token in tokens),
        "can_enrol": not set(group).isdisjoint(outsiders(field)),
        "can_raise": any(token.fate for token in tokens),
        "minds_line_of_fire": field.footing.minds_line_of_fire,
        "target": _target(field, group[0], look.target, knowledge),
    }
    if knowledge.is_gm and not (look.to or look.target):
        shown |= map_rooms.for_tokens(table, field, look.map, group)
    if len(group) > 1:
        wishes = in_formation(field, group, look.to) if look.to else {}
        return shown | {"kind": "group", "ends": [field.tokens[who].footprint.at(at) for who, at in wishes.items()]}
    shown["at_hand"] = map_things.at_hand(table, field, knowledge, look.map, group[0])
    shown["is_unplaced"] = bool(field.setting.sight) and tokens[0].is_unplaced and not knowledge.is_gm
    shown["is_groping"] = _is_groping(field, group[0]) and not knowledge.is_gm
    shown["can_look"] = knowledge.is_gm and bool(field.setting.sight)
    shown["blind"] = _hidden_from(field, group[0]) if shown["can_look"] and look.eyes else None
    return shown | _one(field, knowledge, look, group[0], is_targeting=shown["target"] is not None)


def _is_groping(field: Field, who: str) -> bool:
    return bool(field.setting.sight) and field.vision.gloom(field.eyes(who), field.tokens[who].footprint) == DARK


def _hidden_from(field: Field, who: str) -> str:
    view = field.vision.view(field.eyes(who))
    return outlines.of_cells(field.grid.cells(field.grid.everywhere & ~view))


def _door(field: Field, knowledge: Knowledge, look: Look) -> Context:
    if not (found := knowledge.known_door(field, read_point(look.door))):
        return {}
    piece, door = found
    return {
        "kind": "door",
        "state": knowledge.door_state(field, door),
        "obstacle": None if knowledge.is_gm else door_obstacle(field, piece.segment, list(knowledge.plays)),
    }


def _place(table: Table, field: Field, look: Look) -> Context:
    templates = table.campaign.characters.filter(role=Character.Role.TEMPLATE, is_retired=False)
    return {
        "kind": "place",
        "cell": read_cell(field.drawn, look.to),
        "stairs": map_things.stairs_for_the_gm(table, field, look.map, look.to),
        "has_sight": bool(field.setting.sight),
        "templates": [Named(*row) for row in templates.values_list("key", "name")],
        "sides": list(dict.fromkeys([FOES, PARTY, *(token.side for token in field.tokens.values())])),
        **map_rooms.for_place(table, field, look.map),
    }


def _one(field: Field, knowledge: Knowledge, look: Look, who: str, is_targeting: bool) -> Context:
    token, allowance, fight = field.tokens[who], allowance_of(field, who), field.scene.fight
    is_readable = who in knowledge.unsealed
    plan = token.plan if is_readable else None
    prompt = fight.step.prompts.get(who) if allowance and fight and fight.step.kind == MOVE else None
    shown: Context = {
        "kind": "one",
        "who": who,
        "size": token.size,
        "allowance": allowance,
        "plan": plan,
        "spent": Odometer(plan.ticks if plan else 0).metres(field.drawn),
        "is_phased": prompt is not None,
        "is_awaited": prompt is not None and prompt.is_open,
        "bands": _bands(field, who, allowance, is_readable) if look.shade and allowance else [],
        "move": None,
        "refusal": None,
        "offers": [],
        "burst": "",
    }
    if look.to:
        try:
            move = appraise(field, who, look.to, look.via, is_readable)
            end = token.footprint.at(move.route.cells[-1])
            shown |= {"move": move, "line": outlines.of_path(move.route.cells, token.size), "end": end}
        except Refusal as refusal:
            shown |= {"refusal": refusal.cause, "end": token.footprint.at(read_cell(field.drawn, look.to))}
        if allowance and is_readable and (offers := field.footing.offers_on(field.scene, who, look.to)):
            radius = min(offers[0].radius, throws.MOST_RADIUS_CELLS * field.drawn.metres_per_cell)
            burst = throws.burst(field.layout_for(who), read_cell(field.drawn, look.to), radius)
            shown |= {"offers": offers, "burst": outlines.of_cells(burst)}
    if is_targeting and allowance and is_readable and allowance_of(field, look.target):
        shown["offers"] = field.footing.offers_at(field.scene, who, look.target) + shown["offers"]
    sound = (offer for offer in shown["offers"] if not offer.obstacle and not offer.warning)
    return shown | {"suggested": None if look.to else next(sound, None)}


def _bands(field: Field, who: str, allowance: Allowance, as_planned: bool) -> list[str]:
    """The places that each pace adds to the one before."""
    if allowance.obstacle or field.tokens[who].is_waived:
        return []
    area = reachable(field.layout, field.mover(who, as_planned), allowance.paces[-1].metres)
    # A big token is led by its middle cell.
    middle, limits = (field.tokens[who].size - 1) // 2, [pace.metres for pace in allowance.paces]
    bands: list[list[Cell]] = [[] for _ in limits]
    for (x, y), metres in area.items():
        bands[bisect_left(limits, metres)].append((x + middle, y + middle))
    return [outlines.of_cells(CellSet.of(band)) for band in bands]


def _target(field: Field, who: str, target: str, knowledge: Knowledge) -> Context | None:
    span = field.span(who, target, who in knowledge.unsealed) if target != who else None
    if span is None:
        return None
    side, scene = field.tokens[who].side, field.scene
    return {
        "key": target,
        "name": scene.name(target),
        "span": span,
        "start": (field.standpoint(who, who in knowledge.unsealed)).centre,
        "place": field.tokens[target].footprint,
        "is_standing": field.is_standing(target),
        "is_outside": target in outsiders(field),
        "allies": [scene.name(each) for each in field.in_line(who, target) if field.tokens[each].side == side],
        "overrule": field.overrule(who, target) if knowledge.is_gm else None,
    }
