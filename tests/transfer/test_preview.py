import json

import pytest
from django.core.management import call_command

from combat.transfer.limits import MOST_MAP_BYTES
from tests.transfer.samples import points, universal_vtt


@pytest.fixture(autouse=True)
def in_english(monkeypatch):
    monkeypatch.setenv("LC_ALL", "C")


@pytest.fixture
def cellar(tmp_path):
    path = tmp_path / "cellar.dd2vtt"
    door = {"bounds": points((2, 1), (2, 2)), "closed": True}
    path.write_bytes(universal_vtt(line_of_sight=[points((2, 0), (2, 1))], portals=[door]))
    return path


def failure(path, capsys):
    with pytest.raises(SystemExit) as stopped:
        call_command("preview", str(path), "--json")
    assert stopped.value.code == 1
    return capsys.readouterr().err


def test_json_lists_what_an_import_would_create(cellar, capsys):
    call_command("preview", str(cellar), "--json")
    expected = {"columns": 4, "rows": 3, "walls": [[2, 0, 2, 1]], "doors": [[2, 1, 2, 2]]}
    assert json.loads(capsys.readouterr().out) == expected


def test_the_summary_is_for_people(cellar, capsys):
    call_command("preview", str(cellar))
    assert capsys.readouterr().out.startswith("A map of 4×3 cells.\nWalls: 1. Doors: 1.\n")


def test_a_missing_file_fails_with_the_cause(tmp_path, capsys):
    assert "cannot be read" in failure(tmp_path / "none.uvtt", capsys)


def test_an_oversized_file_fails_with_the_limit(cellar, capsys):
    with cellar.open("r+b") as file:
        file.truncate(MOST_MAP_BYTES + 1)
    assert "the limit is 100 MB" in failure(cellar, capsys)


def test_from_a_cell_it_adds_what_is_seen_there(cellar, capsys):
    call_command("preview", str(cellar), "--from", "1,0", "--json")
    assert json.loads(capsys.readouterr().out)["seen"] == [[x, y] for y in range(3) for x in range(2)]


@pytest.mark.parametrize(
    ("viewer", "cause"), [("4,0", "That is off the map."), ("a", "“a” is not a place on the map.")]
)
def test_a_viewer_who_is_not_on_the_map_fails_with_the_cause(cellar, capsys, viewer, cause):
    with pytest.raises(SystemExit):
        call_command("preview", str(cellar), "--from", viewer)
    assert cause in capsys.readouterr().err
