"""What each release stored opens whole, and plays on. The numbered folders never change."""

import gzip
import json
from pathlib import Path

import pytest

from combat.commands import execution
from combat.commands.names import parse
from combat.store.table import Table
from combat.transfer.adventures.importing import import_adventure
from combat.transfer.character_file import in_terms_of, read_character
from tests.released.holdings import holdings
from tests.released.playing_on import play_on, summary
from tests.server import Server, manage
from tests.web.archives import arrive
from tests.web.note_files import another_gm

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/expected.json"))
WITH_ADVENTURES = [folder for folder in RELEASES if (folder / "holdings.json").exists()]
PLAY_ON = """
import json
from combat.models import Seat
from tests.released.playing_on import play_on, summary
seats = Seat.objects.filter(role="gm")
print(json.dumps({seat.campaign.game_key: summary(seat) for seat in seats}))
for seat in seats:
    play_on(seat)
"""
LIST_HOLDINGS = """
import json
from combat.models import Campaign
from tests.released.holdings import holdings
print(json.dumps({campaign.game_key: holdings(campaign) for campaign in Campaign.objects.all()}))
"""


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


def expected(release):
    return json.loads((release / "expected.json").read_bytes())


def held(release, game):
    return json.loads((release / "holdings.json").read_bytes())[game]


def ask_the_database(release, data, program):
    (data / "astellas.sqlite3").write_bytes(gzip.decompress((release / "database.sqlite3.gz").read_bytes()))
    on_sqlite = {"DATABASE_URL": ""}
    with Server(data, env=on_sqlite):  # which migrates it
        asked = manage(data, "shell", "--no-imports", "--command", program, env=on_sqlite)
    assert asked.returncode == 0, asked.stderr
    return json.loads(asked.stdout)


def test_the_database(release, tmp_path):
    assert ask_the_database(release, tmp_path, PLAY_ON) == expected(release)


@pytest.mark.parametrize("game", ["astellas", "bruxos"])
def test_the_export_files(db, release, game):
    seat = arrive((release / f"{game}.astellas").read_bytes())
    assert summary(seat) == expected(release)[game]
    play_on(seat)

    arrival = read_character((release / f"{game}-character.json").read_bytes())
    in_terms_of(arrival, Table.load(seat.campaign_id).scene.catalogue)
    execution.execute(seat, arrival)
    assert len(Table.load(seat.campaign_id).scene.party()) == 3


@pytest.mark.parametrize("release", WITH_ADVENTURES, ids=lambda folder: folder.name)
def test_the_adventures_in_the_database(release, tmp_path):
    found = ask_the_database(release, tmp_path, LIST_HOLDINGS)
    assert found == {game: held(release, game)["campaign"] for game in ("astellas", "bruxos")}


@pytest.mark.parametrize("release", WITH_ADVENTURES, ids=lambda folder: folder.name)
@pytest.mark.parametrize("game", ["astellas", "bruxos"])
def test_the_adventures_in_the_files(db, release, game):
    seat = arrive((release / f"{game}.astellas").read_bytes())
    assert holdings(seat.campaign) == held(release, game)["campaign"]

    gm = another_gm(game)
    with (release / f"{game}.adventure").open("rb") as file:
        import_adventure(gm.campaign, file)
    assert holdings(gm.campaign) == held(release, game)["adventure"]
    for encounter in gm.campaign.encounters.all():
        execution.execute(gm, parse(gm.campaign.game, "start_encounter", {"encounter": encounter.key}))
        fight = Table.load(gm.campaign_id).fight
        assert fight.fighters
        execution.execute(gm, parse(gm.campaign.game, "end_fight", {"fight": fight.id}))
