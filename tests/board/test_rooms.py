from combat.board.cells import CellSet
from combat.board.fog import known_layout
from combat.board.layout import Door, Layout
from combat.board.rooms import indoors

EVERYWHERE = CellSet.full(10, 8)
THREE_SIDES = ((2, 2, 6, 2), (6, 2, 6, 5), (2, 5, 6, 5))


def block(columns, rows):
    return {(x, y) for x in columns for y in rows}


def test_a_room_has_a_floor_with_its_door_open_or_shut():
    for is_closed in (True, False):
        layout = Layout(10, 8, walls=THREE_SIDES, doors=(Door((2, 2, 2, 3), is_closed),), windows=((2, 3, 2, 5),))
        assert set(indoors(layout, EVERYWHERE)) == block(range(2, 6), range(2, 5))


def test_walls_that_enclose_nothing_have_none():
    assert set(indoors(Layout(10, 8, walls=THREE_SIDES), EVERYWHERE)) == set()


def test_a_room_may_lie_along_the_maps_edge():
    walls = ((7, 0, 10, 0), (10, 0, 10, 8), (10, 8, 7, 8), (7, 8, 7, 0))
    assert set(indoors(Layout(10, 8, walls=walls), EVERYWHERE)) == block(range(7, 10), range(8))


def test_a_floor_does_not_tell_whether_a_room_is_closed_under_the_fog():
    seen = block(range(4, 6), range(2, 5))
    for walls in (THREE_SIDES, (*THREE_SIDES, (2, 2, 2, 5))):
        known = known_layout(Layout(10, 8, walls=walls), CellSet.of(seen))
        assert set(indoors(known, CellSet.of(seen))) == seen


def test_a_clearing_in_the_fog_has_no_floor_even_beside_a_wall():
    room, clearing = block(range(4, 6), range(2, 5)), block(range(6, 9), range(2, 7))
    seen = CellSet.of(room | clearing)
    assert set(indoors(known_layout(Layout(10, 8, walls=THREE_SIDES), seen), seen)) == room
