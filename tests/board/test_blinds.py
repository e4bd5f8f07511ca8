"""What is seen from a cell, against brute force, and in the places where sight tends to leak."""

import random
from itertools import pairwise, product
from math import cos, dist, inf, pi, sin

import pytest

from combat.board import blinds
from combat.board.footprint import ANCHOR_X, ANCHOR_Y
from combat.board.layout import Door, Layout
from combat.board.segments import crosses, distance_to
from combat.board.welds import WIDEST_GAP, welds


def seen(layout, cell, radius=inf):
    return set(layout.grid.cells(layout.blinds.seen_from_cell(cell, radius)))


def cells_of(layout):
    return set(product(range(layout.columns), range(layout.rows)))


def line_between(start, end):
    return start[0] + ANCHOR_X, start[1] + ANCHOR_Y, end[0] + ANCHOR_X, end[1] + ANCHOR_Y


def loop(*points):
    return tuple((*start, *end) for start, end in pairwise([*points, points[0]]))


def random_layout(chance, snap):
    columns, rows = chance.randint(1, 22), chance.randint(1, 22)

    def wall():
        x, y = chance.uniform(-1, columns + 1), chance.uniform(-1, rows + 1)
        ends = x, y, x + chance.uniform(-6, 6), y + chance.uniform(-6, 6)
        return tuple(round(each / snap) * snap for each in ends)

    return Layout(columns, rows, walls=tuple(wall() for _ in range(chance.choice([0, 1, 5, 20, 70]))))


@pytest.mark.parametrize("snap", [1, 0.5, 0.001])
@pytest.mark.parametrize("seed", range(25))
def test_it_agrees_with_brute_force(seed, snap, monkeypatch):
    chance = random.Random(seed)
    monkeypatch.setattr(blinds, "MOST_PAIRS", chance.choice([10, 1_000_000]))
    layout = random_layout(chance, snap)
    ends = [end for wall in layout.walls for end in (wall[:2], wall[2:])]
    for viewer in chance.choices(sorted(cells_of(layout)), k=3):
        radius = chance.choice([inf, inf, 5])
        found = seen(layout, viewer, radius)
        for cell in cells_of(layout):
            line = line_between(viewer, cell)
            if dist(viewer, cell) > radius or any(crosses(line, wall) for wall in layout.walls):
                assert cell not in found
            elif cell not in found:  # only a weld can hide it, and each starts at a wall's end
                assert min(distance_to(line, end) for end in ends) <= WIDEST_GAP


@pytest.mark.parametrize("seed", range(10))
def test_each_sees_whoever_sees_him(seed):
    layout = random_layout(random.Random(seed), 0.5)
    views = {cell: seen(layout, cell) for cell in cells_of(layout)}
    assert all(viewer in views[cell] for viewer, view in views.items() for cell in view)


@pytest.mark.parametrize("seed", range(20))
def test_the_welds_are_those_that_a_search_of_every_pair_finds(seed):
    walls = random_layout(random.Random(seed), 0.01).walls
    ends = {end for wall in walls for end in (wall[:2], wall[2:])}
    gaps = [distance_to(wall, end) for end in ends for wall in walls]
    assert len(welds(walls)) == sum(1e-9 < gap <= WIDEST_GAP for gap in gaps)


@pytest.mark.parametrize("seed", range(30))
def test_nothing_gets_out_of_a_room_whose_walls_do_not_quite_meet(seed):
    chance = random.Random(seed)
    corners = [(10 + 7 * cos(turn * pi / 6), 10 + 7 * sin(turn * pi / 6)) for turn in range(12)]
    walls = tuple(tuple(each + chance.uniform(-0.035, 0.035) for each in wall) for wall in loop(*corners))
    layout = Layout(40, 40, walls=walls)
    for viewer in product(range(6, 14), repeat=2):
        assert all(dist(cell, (9.5, 9.5)) < 7.2 for cell in seen(layout, viewer))


def test_a_gap_in_the_very_line_between_two_cells_is_closed_and_an_arrow_slit_is_not():
    def through(gap):
        return (8, 4) in seen(Layout(9, 9, walls=((5, 0, 5, 4.5 - gap / 2), (5, 4.5 + gap / 2, 5, 9))), (1, 4))

    assert [through(gap) for gap in (0, 0.001, 0.09, 0.2)] == [False, False, False, True]


@pytest.mark.parametrize(
    "walls",
    [
        ((4.5, -1, 4.5, 10),),
        ((4.5, -1, 4.5, 4.5), (4.5, 4.5, 4.5, 10)),
        ((-1, 4.5, 4.5, 4.5), (4.5, 4.5, 10, 4.5)),
        ((-1, -1, 4.5, 4.5), (4.5, 4.5, 10, 10)),
        ((4.5, -1, 4.5, 4.5), (4.5, 4.5, -1, 4.5)),
    ],
)
def test_someone_on_a_wall_or_a_joint_sees_one_side_and_is_not_blind(walls):
    layout = Layout(9, 9, walls=walls)
    view = seen(layout, (4, 4))
    assert view == {cell for cell in cells_of(layout) if not any(crosses(line_between((4, 4), cell), w) for w in walls)}
    assert 40 <= len(view) < 70


@pytest.mark.parametrize("viewer", [(3, 3), (0, 0), (2, 2)])
def test_no_line_passes_between_two_pillars_that_touch_at_a_corner(viewer):
    pillars = loop((4, 3), (5, 3), (5, 4), (4, 4)) + loop((3, 4), (4, 4), (4, 5), (3, 5))
    assert not seen(Layout(9, 9, walls=pillars), viewer) & {(4, 4), (5, 5), (8, 8)}


def test_what_each_kind_of_line_stops():
    line, beyond = (4, 0, 4, 9), (7, 4)

    def sees_beyond(**lines):
        return beyond in seen(Layout(9, 9, **lines), (1, 4))

    assert sees_beyond(windows=(line,))
    assert sees_beyond(doors=(Door(line, closed=False),))
    assert not sees_beyond(doors=(Door(line),))
    assert not sees_beyond(curtains=(line,))
