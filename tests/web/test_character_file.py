import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from combat import shapes
from combat.commands import execution
from combat.commands.campaigns.edits import EditCharacter, EditEntry
from combat.commands.campaigns.foundation import found_campaign
from combat.rules.games import GAMES
from combat.rules.inventory import Item
from tests.web.archives import picture

COLUMNS = ("name", "role", "sheet", "condition", "pack", "notes")


def export(cast, key, seat=None):
    seat = seat or cast.gm
    return cast.client(seat).get(f"/table/{seat.key}/files/characters/{key}.json")


def send(cast, seat, data):
    return cast.client(seat).post(f"/table/{seat.key}/files/characters/", {"file": SimpleUploadedFile("a.json", data)})


@pytest.fixture
def other(cast):
    return found_campaign(cast.gm.user, "Other", "astellas")


@pytest.fixture
def nico(cast):
    """His file: hurt, with a portrait, and with a weapon and a proficiency that no other campaign has."""
    key, campaign = cast.key("Nico"), cast.table.campaign
    execution.execute(cast.gm, EditEntry("proficiency", "tools", {"name": "Ferramentas"}))
    execution.execute(cast.gm, EditEntry("weapon", "scythe", {"name": "Foice", "proficiency": "tools", "light": 4}))
    execution.execute(cast.gm, EditCharacter(key, {"weapons": ["scythe"], "proficiencies.tools": 2}))
    cast.send(cast.gm, "set_score", who=key, score="vigor", value=2)
    face = campaign.pictures.create(media_type="image/jpeg", data=picture("red")).key
    pack = [shapes.dump(Item("longsword", quantity=2)), shapes.dump(Item(text="Pão"))]
    campaign.characters.filter(key=key).update(portrait=face, notes="Órfão", pack=pack)
    return export(cast, key, cast.ana).content


def test_a_character_arrives_whole_with_what_he_needs(cast, nico, other):
    assert send(cast, other, nico).status_code == 302
    row = other.campaign.characters.last()
    assert (row.condition["vigor"], row.is_retired) == (2, False)
    assert other.campaign.equipment.get(key="scythe").figures["light"] == 4
    assert export(cast, row.key, other).content == nico


def test_he_uses_the_armourys_entry_of_the_same_name(cast, nico, other):
    execution.execute(other, EditEntry("proficiency", "theirs", {"name": "FERRAMENTAS"}))
    send(cast, other, nico)
    ratings = other.campaign.characters.last().sheet["proficiencies"]
    assert ratings["theirs"] == 2 and "tools" not in ratings
    assert other.campaign.equipment.get(key="scythe").figures["proficiency"] == "theirs"


@pytest.mark.parametrize("game", GAMES)
def test_every_starter_character_travels(cast, game):
    source, target = (found_campaign(cast.gm.user, name, game) for name in "AB")
    for row in source.campaign.characters.values("key", *COLUMNS):
        assert send(cast, target, export(cast, row.pop("key"), source).content).status_code == 302
        assert target.campaign.characters.values(*COLUMNS).last() == row


def test_a_player_moves_only_his_own_and_adds_nothing_to_the_armoury(cast, nico):
    assert export(cast, "wolf", cast.ana).status_code == export(cast, cast.key("Nico"), cast.bia).status_code == 404
    stranger = nico.replace(b"scythe", b"sickle").replace(b"Foice", b"Gadanha")
    assert "the armoury lacks: Gadanha" in send(cast, cast.bia, stranger).text
    send(cast, cast.bia, export(cast, "wolf").content)
    row = cast.table.campaign.characters.last()
    assert (row.role, row.seat, row.name["en"]) == ("player", cast.bia, "Wolf")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_by_a_text_editor_is_the_same(cast, nico, other, encoding):
    send(cast, other, nico.decode().replace("\n", "\r\n").encode(encoding))
    assert export(cast, other.campaign.characters.last().key, other).content == nico


def test_a_newer_or_damaged_file_is_refused_whole(cast, nico, other):
    plain, counts = json.loads(nico), (other.campaign.characters.count(), other.campaign.equipment.count())
    changes = {
        "from a newer Astellas": {"format": 2},
        "not a character": {"holds": "campaign"},
        "“sheet.level” must be at most 20": {"sheet": plain["sheet"] | {"level": 21}},
        "“concept” is not valid": {"sheet": plain["sheet"] | {"concept": {"fr": "x"}}},
        "“condition.vigor” is missing": {"condition": {}},
        "“entries.": {"entries": []},
        "The picture is damaged": {"portrait": plain["portrait"][:1000]},
    }
    files = {cause: json.dumps(plain | change).encode() for cause, change in changes.items()}
    barbarian = found_campaign(cast.gm.user, "B", "bruxos")
    files |= {"not valid JSON": nico[:-9], "is for Bruxos": export(cast, "bandit", barbarian).content}
    for cause, data in files.items():
        response = send(cast, other, data)
        assert response.status_code == 422 and cause in response.text, cause
    assert (other.campaign.characters.count(), other.campaign.equipment.count()) == counts
