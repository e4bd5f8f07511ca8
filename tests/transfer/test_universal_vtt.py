from base64 import b64encode
from math import nan

import pytest
from PIL import Image

from combat.board.furnishings import FLAME, Light
from combat.board.layout import MOST_SEGMENTS, Door, Layout
from combat.rules.refusals import Malformed
from combat.transfer.universal_vtt import MOST_VALUES, read_universal_vtt
from tests.transfer.samples import cause, encoded, png_claiming, points, universal_vtt


def test_walls_and_doors_are_placed_from_the_pictures_corner():
    imported = read_universal_vtt(
        universal_vtt(
            origin=(2, 12),
            line_of_sight=[points((2, 12), (4, 12), (4, 12), (4, 13.1)), points((50, 14), (51, 14))],
            objects_line_of_sight=[points((0, 14), (9, 14))],
            portals=[
                {"bounds": points((3, 13), (3, 14)), "closed": True},
                {"bounds": points((5, 13), (5, 14)), "closed": False},
                {"bounds": points((54, 17), (54, 16)), "closed": True},
            ],
        )
    )
    assert imported.layout == Layout(
        4,
        3,
        walls=((0, 0, 2, 0), (2, 0, 2, 1.1), (-2, 2, 7, 2)),
        doors=(Door((1, 1, 1, 2)),),
        windows=((3, 1, 3, 2),),
    )
    assert (imported.picture.columns, imported.picture.rows, imported.picture.pixels_per_cell) == (4, 3, 16)


@pytest.mark.parametrize(("size", "cells"), [((3.5, 2.02), (4, 3)), ((4.000002, 3.0), (4, 3))])
def test_a_fractional_size_is_rounded_up_for_both_layout_and_picture(size, cells):
    imported = read_universal_vtt(universal_vtt(size))
    assert (imported.layout.columns, imported.layout.rows) == (imported.picture.columns, imported.picture.rows) == cells


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_again_on_windows_reads_the_same(encoding):
    assert read_universal_vtt(universal_vtt().decode().encode(encoding)) == read_universal_vtt(universal_vtt())


def test_the_picture_may_be_a_data_url_or_left_out():
    url = "data:image/webp;base64," + b64encode(encoded(Image.new("RGB", (96, 72)), "WEBP")).decode()
    assert read_universal_vtt(universal_vtt(image=url)).picture.pixels_per_cell == 24
    assert read_universal_vtt(universal_vtt(image="", portals=None)).picture is None


BROKEN = {
    "is empty": b"",
    "breaks at line 1": universal_vtt()[:-30],
    "not readable JSON": b"\x89PNG\r\n\x1a\n",
    "readable JSON text": b"[" * 100_000,
    "no “resolution”": b"[]",
    "too many values": b"[" + b"0," * (MOST_VALUES + 1),
    "“resolution.map_size” is missing": universal_vtt(resolution={}),
    "at least one column": universal_vtt(size=(0, 3)),
    "5000×3 cells: the limit is 300×300": universal_vtt(size=(5000, 3)),
    "“line_of_sight.0.1.x” is not valid": universal_vtt(line_of_sight=[points((0, 0), (nan, 1))]),
    "“portals.0.bounds.1” is missing": universal_vtt(portals=[{"bounds": points((0, 0))}]),
    "walls are too long": universal_vtt(line_of_sight=[points((0, 0), (1e12, 1))]),
    "50001 walls and doors": universal_vtt(line_of_sight=[points(*[(n % 2, 1) for n in range(MOST_SEGMENTS + 2)])]),
    "damaged or incomplete": universal_vtt(image="abcde"),
    "not a PNG": universal_vtt(picture=b"words"),
    "the limit is 400 megapixels": universal_vtt(picture=png_claiming(50_000, 50_000)),
}


@pytest.mark.parametrize("words", BROKEN)
def test_a_refusal_names_its_cause(words):
    with pytest.raises(Malformed) as refused:
        read_universal_vtt(BROKEN[words])
    assert words in cause(refused)


def lamp(x, y, **figures):
    return {"position": {"x": x, "y": y}, "range": 2.5, "intensity": 1, "color": "80eccd8b", **figures}


def test_lights_are_placed_from_the_pictures_corner_and_their_alpha_is_dropped():
    lights = [lamp(3, 13), lamp(1, 13, color="FF0000FF", intensity=0), lamp(50, 13), lamp(3, 14, color=None), {}, 7]
    assert read_universal_vtt(universal_vtt(origin=(2, 12), lights=lights)).layout.lights == (
        Light(1, 1, 2.5, "#eccd8b"),
        Light(-1, 1, 2.5, "#0000ff", is_on=False),
        Light(1, 2, 2.5, FLAME),
    )


@pytest.mark.parametrize(
    ("lights", "colour", "ambient"),
    [
        (0, "ff000000", "lit"),
        (1, "ffffffff", "lit"),
        (1, "ff808080", "dim"),
        (1, "ff101020", "dark"),
        (1, None, "dark"),
    ],
)
def test_a_file_is_as_dark_as_its_ambient_light_unless_it_has_no_lights(lights, colour, ambient):
    file = universal_vtt(lights=[lamp(1, 1)] * lights, environment={"ambient_light": colour})
    assert read_universal_vtt(file).ambient == ambient


def test_baked_lighting_with_no_ambient_light_is_lit_and_a_light_needs_no_intensity():
    imported = read_universal_vtt(
        universal_vtt(lights=[lamp(1, 1, intensity=None)], environment={"baked_lighting": True})
    )
    assert (imported.ambient, imported.layout.lights[0].is_on) == ("lit", True)
