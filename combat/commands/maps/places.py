"""Keeps the shown map's tokens true to who is at the table, whatever command brought them or sent them away."""

from collections import Counter

from combat.board.cells import Cell
from combat.board.distance import gap
from combat.board.field import Field
from combat.board.following import nearest_free
from combat.board.footprint import MOST_SIZE
from combat.board.layout import Layout
from combat.board.mover import Mover
from combat.board.setting import Token
from combat.rules.scene import FOES, PARTY

APART = 4  # cells from the middle, for sides whose start the GM has not marked


def start_of(field: Field, side: str) -> Cell:
    return field.setting.starts.get(side, unmarked_start(field.drawn, side))


def unmarked_start(layout: Layout, side: str) -> Cell:
    x, y = layout.columns // 2, layout.rows // 2
    across, down = min(APART, x // 2), min(APART, y // 2)
    return {PARTY: (x - across, y), FOES: (x + across, y)}.get(side, (x, y - down))


def _room_near(field: Field, who: str, place: Cell) -> Cell:
    """Clear of the fallen and those under fog, but not of a hidden token, which his place would give away."""
    others = (other for other, token in field.tokens.items() if not token.is_hidden or field.sees(who, other))
    taken = tuple(field.tokens[other].footprint for other in others if other != who)
    return nearest_free(field.layout, Mover(field.tokens[who].footprint.at(place), allies=taken))


def put_near(field: Field, who: str, place: Cell) -> None:
    field.tokens[who].put(_room_near(field, who, place))


def _step_aside(field: Field) -> list[str]:
    """Someone may stand over the fallen, who then gets up. Returns those who had to make room."""
    crowds = Counter(cell for token in field.tokens.values() for cell in token.footprint.cells)
    sharing = [who for who, token in field.tokens.items() if any(crowds[cell] > 1 for cell in token.footprint.cells)]
    noticed = field.noticed() if sharing else set()
    standing = [who for who in sharing if field.is_standing(who) and who in noticed]
    moved = []
    for who in sorted(standing, key=field.is_players):  # the GM's give way first
        token = field.tokens[who]
        if any(other != who and gap(token.footprint, field.tokens[other].footprint) == 0 for other in standing):
            place = _room_near(field, who, token.footprint.place)
            if place == token.footprint.place:  # there is no room at all
                break
            token.put(place)
            moved.append(who)
    return moved


def add_token(field: Field, who: str, side: str, place: Cell, is_waiting: bool = False) -> None:
    cells = round(field.footing.metres_wide(field.scene, who) / field.drawn.metres_per_cell)
    size = max(1, min(cells, MOST_SIZE, field.drawn.columns, field.drawn.rows))
    field.tokens[who] = Token(0, 0, size, side, is_hidden=is_waiting, is_waiting=is_waiting)
    put_near(field, who, place)


def _arrive(field: Field, who: str, side: str) -> None:
    """With sight, a hero joins the others. Put down anywhere else, he would show them a room."""
    if not (field.setting.sight and field.is_players(who)):
        add_token(field, who, side, start_of(field, side))
        return
    friend = next((field.tokens[each] for each in field.heroes.keys if field.tokens[each].side == side), None)
    add_token(field, who, side, friend.footprint.place if friend else start_of(field, side))
    field.tokens[who].is_unplaced = friend.is_unplaced if friend else side not in field.setting.starts


def settle(field: Field) -> None:
    scene = field.scene
    fighters = scene.fight.fighters if scene.fight else {}
    sides = {each.key: PARTY for each in scene.party() if each.key not in fighters}
    present = {who: fighter.side for who, fighter in scene.fight.present().items()} if scene.fight else {}
    for who in list(field.tokens):
        if scene.characters[who].is_retired or (who in fighters and who not in present):
            del field.tokens[who]
    arrivals = []
    for who, side in (sides | present).items():
        token = field.tokens.get(who)
        if token is None:
            _arrive(field, who, side)
        elif token.is_waiting:
            token.is_waiting, token.is_hidden, token.side, token.fate = False, False, side, ""
            put_near(field, who, token.footprint.place)
        elif token.side != side or token.fate:
            token.side, token.fate = side, ""
        else:
            continue
        arrivals.append(who)
    arrivals += _step_aside(field)
    if scene.fight is None:
        field.clear_plans()
        field.clear_traces()
    elif arrivals:
        field.note_moved(arrivals)
    field.setting.overrules = [
        each
        for each in field.setting.overrules
        if all(who in field.tokens and field.tokens[who].footprint.place == at for who, at in each.places.items())
    ]
