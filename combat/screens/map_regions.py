"""What one seat is shown of the map. For a player it is built from the known layout and the seen tokens alone."""

from dataclasses import replace
from functools import lru_cache
from typing import TypedDict

from django.conf import settings

from combat.board import outlines
from combat.board.cells import Cell, CellSet
from combat.board.distance import ruler
from combat.board.field import Field
from combat.board.footprint import Footprint
from combat.board.labels import labels_for
from combat.board.layout import Layout
from combat.board.lookout import Watchers
from combat.board.odometer import Odometer
from combat.board.rooms import indoors
from combat.board.segments import Point, Segment, point_along
from combat.board.setting import Options, Pointer, Token
from combat.board.spots import written
from combat.commands.fights.encounters import plan_of
from combat.commands.maps.outsiders import in_sight, newcomers
from combat.commands.maps.places import start_of
from combat.commands.maps.sight import Mode, mode_of
from combat.models import BattleMap
from combat.rules.scene import FOES, PARTY
from combat.rules.views import Card, Named
from combat.rules.words import Text, in_language
from combat.screens import map_veil
from combat.screens.knowledge import Knowledge, Relation
from combat.screens.map_decor import Decor, ShownSketch, open_decor, secret_decor, shown_sketch
from combat.screens.map_explored import explored_ground
from combat.screens.map_tiles import LEAST_TILE_CELLS as LEAST_TILE_CELLS
from combat.screens.map_tiles import LEAST_TILE_PIXELS as LEAST_TILE_PIXELS
from combat.screens.map_tiles import WHOLE as WHOLE
from combat.screens.map_tiles import tile_cells as tile_cells
from combat.screens.map_tiles import tile_stamp as tile_stamp
from combat.screens.map_tiles import tiles_over
from combat.screens.region import Region, region
from combat.screens.rooms import sighted_encounters
from combat.screens.roster import card
from combat.screens.signs import signs_on
from combat.screens.view import CAST, SCENE, SIGHT, TableView, reads
from combat.store.changes import ORDER
from combat.store.portraits import portrait_of

FOG = ("shown_map", "setting:has_fog", "setting:revealed", "setting:sight")
SCENERY = (*FOG, "layout", "setting:swung")
Label = tuple[tuple[str, str], ...]  # a token's letters, by language


class Drawing(TypedDict):
    tile_cells: int
    tiles: list[tuple[int, int, str]]
    has_picture: bool
    floors: str
    walls: str
    windows: str
    curtains: str
    rough: str
    fog: str


class ShownGround(Drawing):
    map: str
    columns: int
    rows: int
    is_gm: bool
    picture: str
    decor: Decor
    secret_decor: Decor | None
    shown: str  # what the GM has painted into sight, and out of it
    shrouded: str


class Tools(TypedDict):
    map: str
    name: str
    is_draft: bool
    outsiders: list[Named]
    sighted: list[Named]
    encounters: list[Named]  # those to which the sighted belong
    party_at: str  # where those who have yet to be placed would start
    mode: Mode
    has_sight: bool
    has_picture: bool
    has_sketches: bool
    options: Options


class ShownDoor(TypedDict):
    line: str
    middle: Point
    at: str
    state: str


class Doors(TypedDict):
    doors: list[ShownDoor]


class Marks(TypedDict):
    starts: dict[str, Cell]
    blast: tuple[Cell, float] | None
    pointers: list[tuple[Pointer, float]]
    trails: list[tuple[str, str]]
    sketches: list[ShownSketch]
    can_sketch: bool


class PlannedMove(TypedDict):
    line: str
    end: Footprint
    metres: float


class ShownToken(TypedDict):
    card: Card
    letters: Text
    place: Footprint
    side: str
    portrait: str
    signs: list[str]
    is_mine: bool
    is_hidden: bool
    plan: PlannedMove | None


@lru_cache(maxsize=32)
def _drawing(layout: Layout, revealed: CellSet | None, pixels_per_cell: int, sees_under_fog: bool) -> Drawing:
    everywhere = CellSet.full(layout.columns, layout.rows)
    in_sight_of_all = everywhere if revealed is None else revealed
    cells, bits = tile_cells(pixels_per_cell or 1), in_sight_of_all.bits()
    seen = everywhere if sees_under_fog else in_sight_of_all
    tiles = [
        (across, down, WHOLE if sees_under_fog else tile_stamp(bits, across, down, cells))
        for across, down in tiles_over(layout.columns, layout.rows, cells)
    ]
    return Drawing(
        tile_cells=cells,
        tiles=[tile for tile in tiles if tile[2] and pixels_per_cell],
        has_picture=bool(pixels_per_cell),
        floors="" if pixels_per_cell else outlines.of_cells(indoors(layout, seen)),
        walls=outlines.of_segments(layout.walls),
        windows=outlines.of_segments(layout.windows),
        curtains=outlines.of_segments(layout.curtains),
        rough=outlines.of_cells(layout.difficult),
        fog="" if revealed is None else outlines.of_cells(everywhere - revealed),
    )


@reads(*SCENERY, "map_picture")
def ground(view: TableView, knowledge: Knowledge) -> Region:
    if not (key := knowledge.map_on_screen(view.table)):
        return Region("table/map_ground.html", {})
    field, row = view.table.maps.fields[key], view.table.maps.rows[key]
    if not field.setting.sight:
        return Region("table/map_ground.html", _whole_ground(field, row, knowledge))
    view.reads(*SIGHT)
    if not knowledge.sees_under_fog:
        return explored_ground(field, row, knowledge.watchers(field))
    veils = {"map-unknown": map_veil.unexplored(field), "map-light": map_veil.light_for_the_gm(field)}
    return Region("table/map_ground.html", _whole_ground(field, row, knowledge), veils)


def _whole_ground(field: Field, row: BattleMap, knowledge: Knowledge) -> ShownGround:
    layout, is_gm, has_picture = knowledge.known_layout(field), knowledge.sees_under_fog, bool(row.picture)
    shows_paint = is_gm and field.setting.sight
    return {
        "map": row.key,
        "columns": layout.columns,
        "rows": layout.rows,
        "is_gm": is_gm,
        "picture": row.picture,
        "decor": open_decor(field.drawn, None if is_gm else field.revealed, has_picture),
        "secret_decor": secret_decor(field.drawn, has_picture) if is_gm else None,
        "shown": outlines.of_cells(field.setting.shown) if shows_paint else "",
        "shrouded": outlines.of_cells(field.setting.shrouded) if shows_paint else "",
        **_drawing(field.drawn if is_gm else layout, field.revealed, row.pixels_per_cell, is_gm),
    }


@region("table/map_tools.html", "shown_map")
def tools(view: TableView, knowledge: Knowledge) -> Tools | None:
    table = view.table
    if not (knowledge.is_gm and (key := knowledge.map_on_screen(table))):
        return None
    view.reads(*SCENE, *SCENERY, "map_name", "setting:options", "setting:sighted", "setting:sketches", "token")
    field, fight = table.maps.fields[key], table.fight
    setting = field.setting
    # Those left from an earlier fight are offered only while the GM is choosing who is in this one.
    view.reads("plan")
    is_cast = fight and (fight.round or plan_of(table).encounter)
    offered = newcomers(field) if is_cast else in_sight(field)
    return Tools(
        map=key,
        name=table.maps.rows[key].name,
        is_draft=field is not table.maps.shown,
        outsiders=[Named(who, table.scene.name(who)) for who in sorted(offered, key=lambda who: table.rows[who].pk)],
        sighted=[Named(who, table.scene.name(who)) for who in setting.sighted if field is table.maps.shown],
        encounters=sighted_encounters(view),
        party_at=_proposed_start(field),
        mode=mode_of(field),
        has_sight=bool(setting.sight),
        has_picture=bool(table.maps.rows[key].picture),
        has_sketches=bool(setting.sketches),
        options=setting.options,
    )


def _proposed_start(field: Field) -> str:
    """Beside a hero whom the GM has placed, if there is one."""
    heroes = sorted((field.tokens[who] for who in field.heroes.keys), key=lambda token: token.is_unplaced)
    is_waiting = field.setting.sight and any(token.is_unplaced and token.side == PARTY for token in heroes)
    return written(heroes[0].footprint.place) if is_waiting else ""


@reads("shown_map")
def tokens(view: TableView, knowledge: Knowledge) -> Region:
    if not (key := knowledge.map_on_screen(view.table)):
        return Region("table/map_tokens.html", {})
    view.reads("token", "setting", "layout")
    field = view.table.maps.fields[key]
    if field.setting.sight:
        view.reads(*SIGHT)
    labels = _labels(view, key, field.heroes if knowledge.is_gm and field.setting.sight else knowledge.watchers(field))
    seen = [knowledge.relation(who) for who in knowledge.seen_tokens(field)]
    seen.sort(key=lambda each: (not _card(view, key, each).is_down, -field.tokens[each.who].size, each.who))
    pieces = {f"piece-{each.who}": _token(view, key, each, labels[each.who]) for each in seen}
    trailing = [field.tokens[each.who] for each in seen if field.tokens[each.who].trail]
    trails = [
        (token.side, outlines.of_path(token.trail, token.size))
        for token in trailing
        if knowledge.sees_cells(field, token.trail)
    ]
    return Region("table/map_tokens.html", _marks(view, knowledge, key, trails), pieces)


@reads(*CAST, *FOG, "token")
def _labels(view: TableView, key: str, watchers: Watchers) -> dict[str, Label]:
    """Tokens that these do not see choose last, so that they change no label that is seen."""
    table, field = view.table, view.table.maps.fields[key]
    fighters, seen = table.fight.fighters if table.fight else {}, field.seen_by(watchers)
    if field.setting.sight:
        view.reads(*SIGHT)

    def rank(who: str) -> tuple[bool, int]:
        is_known = field.is_players(who) or who in fighters or who in seen
        return not is_known, table.rows[who].pk

    order = sorted(field.tokens, key=rank)
    names = [table.scene.name(who) for who in order]
    labels = {code[:2]: labels_for(tuple(in_language(name, code) for name in names)) for code, _ in settings.LANGUAGES}
    return {who: tuple((code, each[place]) for code, each in labels.items()) for place, who in enumerate(order)}


def _marks(view: TableView, knowledge: Knowledge, key: str, trails: list[tuple[str, str]]) -> Marks:
    field = view.table.maps.fields[key]
    setting, blast = field.setting, field.setting.blast
    marked = list(setting.starts) if knowledge.is_gm else []
    if knowledge.is_gm and field is not field.scene.ground:
        marked += [PARTY, FOES]
    shown_blast = None
    if blast and knowledge.sees_cells(field, [blast.centre]):
        shown_blast = blast.centre, blast.radius / field.drawn.metres_per_cell
    pointers = filter(knowledge.sees_pointer, setting.pointers)
    return Marks(
        starts={side: start_of(field, side) for side in sorted(marked)},
        blast=shown_blast,
        pointers=[(each, ruler(field.drawn, each.start, each.end)) for each in pointers],
        trails=trails,
        sketches=[
            shown_sketch(each.drawing) for each in setting.sketches if knowledge.is_gm or not each.drawing.is_secret
        ],
        can_sketch=setting.options.players_draw,
    )


@region("table/map_doors.html", *SCENERY, "setting:locked")
def doors(view: TableView, knowledge: Knowledge) -> Doors | None:
    if not (key := knowledge.map_on_screen(view.table)):
        return None
    field = view.table.maps.fields[key]
    if field.setting.sight and not knowledge.sees_under_fog:
        view.reads(*SIGHT)
    known = [_door(door.segment, knowledge.door_state(field, door)) for door in knowledge.known_doors(field)]
    return Doors(doors=known + [_door(each, "secret") for each in field.drawn.secret_doors if knowledge.is_gm])


@lru_cache(maxsize=2048)
def _door(segment: Segment, state: str) -> ShownDoor:
    x, y = (round(each, 3) for each in point_along(segment, 0.5))
    return ShownDoor(line=outlines.of_few([segment]), middle=(x, y), at=written((x, y)), state=state)


@reads()
def _card(view: TableView, key: str, relation: Relation) -> Card:
    view.reads(f"token:{relation.who}")
    shown, fate = card(view, relation), view.table.maps.fields[key].tokens[relation.who].fate
    if fate and not shown.is_down:
        return replace(shown, order=None, is_down=True, status=fate)
    return replace(shown, order=None)


@region("map/token.html", "layout")
def _token(view: TableView, key: str, relation: Relation, label: Label) -> ShownToken:
    field, who = view.table.maps.fields[key], relation.who
    token = field.tokens[who]
    view.reads(f"token:{who}", f"{ORDER}:{who}")
    shown = _card(view, key, relation)
    return ShownToken(
        card=shown,
        letters=dict(label),
        place=token.footprint,
        side=token.side,
        portrait=portrait_of(view.table.game.key, view.table.rows[who]),
        signs=signs_on(view.table.game, shown, token.is_hidden),
        is_mine=relation.is_gm or relation.plays_him,
        is_hidden=token.is_hidden,
        plan=_planned_move(field, token) if relation.reads_his_orders else None,
    )


def _planned_move(field: Field, token: Token) -> PlannedMove | None:
    if token.plan is None:
        return None
    line = outlines.of_path([token.footprint.place, *token.plan.path], token.size)
    return PlannedMove(line=line, end=token.planned, metres=Odometer(token.plan.ticks).metres(field.drawn))
