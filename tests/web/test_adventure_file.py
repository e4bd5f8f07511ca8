import json
from io import BytesIO

import pytest

from combat.commands import execution
from combat.commands.campaigns.edits import EditEntry
from combat.models import Campaign, Picture
from combat.notes.links import links_in
from combat.store import deletion
from combat.store.links import Directory
from combat.store.pictures import keep, release
from combat.store.readers import readable
from combat.store.table import Table
from combat.transfer.adventures.exporting import export_adventure
from combat.transfer.adventures.importing import import_adventure
from combat.transfer.archive.parts import PARTS
from tests.web import archives
from tests.web.adventure import GAMES, Prepared
from tests.web.archives import members, tampered
from tests.web.note_files import another_gm, bring_in, take_out
from tests.web.secrets import seen_after
from tests.web.test_campaign_file import stored


@pytest.fixture
def cast(db):
    return Prepared()


def export(cast, **choice):
    return take_out(cast, cast.gm, "export/", name="The tomb", **choice)


def send(cast, gm, data):
    return bring_in(cast, gm, "import/", {"tomb.adventure": data})


def names(data, part):
    return [json.loads(line)["name"] for line in members(data)[f"{part}.jsonl"].splitlines()]


def followed(gm, text, page=None):
    return [Directory(gm).find(link, page) for link in links_in(text)]


@pytest.mark.parametrize("game", GAMES)
def test_an_adventure_is_played_in_another_campaign_as_it_was_prepared(db, game):
    cast, gm = Prepared(game), another_gm(game)
    campaign, templates = gm.campaign, gm.campaign.characters.filter(role="template").count()
    assert "only you can see it" in send(cast, gm, export(cast))

    inn, room = campaign.pages.all()
    crypt, pit = campaign.maps.all()
    guards, road = campaign.encounters.all()
    assert (inn.folder, inn.sharing, room.folder) == ("Village", "gm", "Tomb/Upper")
    assert [each.kind for each in followed(gm, inn.text, inn)] == ["villager", "handout", "table", "page"]
    chest = campaign.containers.get(name="Chest")
    assert [each.key for each in followed(gm, room.text, room)] == [guards.key, chest.key, crypt.key]
    assert [pin["target"] for pin in crypt.setting["pins"].values()] == ["", room.key, guards.key, chest.key]
    [down], [up] = crypt.layout["stairs"], pit.layout["stairs"]
    assert (down["map"], up["map"], down["id"]) == (pit.key, crypt.key, up["id"])
    marta, sign = campaign.villagers.get(), campaign.page_pictures.get(page=inn.key).picture
    assert (marta.page, marta.is_met, f"picture:{sign}" in inn.text) == (inn.key, False, True)
    pictures = {sign, marta.portrait, crypt.picture, campaign.handouts.get().picture}
    assert pictures == set(campaign.pictures.values_list("key", flat=True))
    assert campaign.characters.filter(role="template").count() == templates + 1
    assert campaign.characters.get(key=road.groups[0]["template"]).pack[0]["entry"] == "relic"
    assert campaign.equipment.get(key="relic").retired is False

    cast.gm = gm
    cast.send(gm, "start_encounter", encounter=guards.key)
    table = Table.load(campaign.pk)
    assert sorted(table.scene.name(who) for who in table.fight.fighters) == ["Shape 1", "Shape 2"]
    assert len(table.maps.shown.tokens) == 3 and "Shape" in cast.screen(gm)


@pytest.mark.parametrize("game", GAMES)
def test_play_leaves_no_mark_on_the_file(db, game):
    cast = Prepared(game)
    before = members(export(cast))
    cast.play()
    after = members(data := export(cast))
    assert {name: each for name, each in after.items() if each != before[name]} == {}
    assert names(data, "pages") == ["Inn", "Room 1"]
    assert not [word for word in (b'"Ana"', b'"Nico"', b'"Kara"', b"went in") if word in b"".join(after.values())]


def test_it_comes_twice_into_the_campaign_that_it_came_from(cast):
    campaign, data = cast.gm.campaign, export(cast)
    cast.gm.campaign.pages.filter(key="room").update(name="Renamed")
    before, templates = stored(campaign.pk), campaign.characters.filter(role="template").count()
    send(cast, cast.gm, data)
    pictures = campaign.pictures.count()
    assert "The tomb (2)" in send(cast, cast.gm, data)
    after = stored(campaign.pk)
    assert all(after[part][: len(rows)] == rows for part, rows in before.items() if part != "campaign")
    assert (after["equipment"], campaign.pictures.count()) == (before["equipment"], pictures)
    assert campaign.characters.filter(role="template").count() == templates
    room, guards = campaign.pages.get(folder="The tomb (2)/Tomb/Upper"), campaign.encounters.get(name="Guards (3)")
    assert [each.name for each in followed(cast.gm, room.text, room)] == ["Guards (3)", "Chest (3)", "Crypt (3)"]
    for text in (guards.notes, campaign.roll_tables.last().text):
        assert [each.key for each in followed(cast.gm, text)] == [room.key]


def test_the_campaigns_own_gear_is_used_and_never_changed(cast):
    gm, data = another_gm(), export(cast)
    own = gm.campaign.equipment.filter(kind="weapon").last()
    execution.execute(gm, EditEntry("weapon", own.key, {"name": "RELIC"}))
    before = stored(gm.campaign_id)["equipment"]
    import_adventure(gm.campaign, BytesIO(data))
    assert stored(gm.campaign_id)["equipment"] == before
    assert gm.campaign.characters.last().pack[0]["entry"] == own.key
    assert gm.campaign.containers.get(name="Chest").contents["stock"][-1]["item"]["entry"] == own.key


def test_the_gm_chooses_folders_and_maps(cast):
    parts = ("pages", "maps", "encounters", "handouts", "containers", "villagers", "roll_tables")
    village, crypt = export(cast, folder="Village"), export(cast, map="crypt")
    assert [names(village, part) for part in parts] == [["Inn"], [], [], ["Letter"], [], ["Marta"], ["Rumours"]]
    assert [names(crypt, part) for part in parts] == [["Room 1"], ["Crypt"], ["Guards"], [], ["Chest"], [], []]
    for data in (village, crypt):
        assert "only you can see it" in send(cast, another_gm(), data)


def test_a_disguised_npcs_true_face_is_kept_and_travels(cast):
    campaign, gm = cast.gm.campaign, another_gm()
    face = keep(campaign, archives.picture("black"))
    campaign.characters.filter(key=cast.foe).update(portrait=face)
    cast.do("place_npcs", who=cast.foe, at="2,5", encounter="guards", alias="Hood")
    campaign.characters.filter(key=cast.foe).update(portrait="")
    release(campaign, face)
    send(cast, gm, export(cast))
    assert gm.campaign.pictures.filter(key=gm.campaign.encounters.first().run["disguises"][-1]["portrait"]).exists()


def test_players_learn_nothing_of_an_import(cast):
    whole, village = export(cast), export(cast, folder="Village")
    one = seen_after(cast, cast.bia, lambda: send(cast, cast.gm, whole))
    assert one == seen_after(cast, cast.bia, lambda: send(cast, cast.gm, village))


def test_a_file_cannot_bring_anything_that_is_already_shown(cast):
    data = tampered(export(cast), "pages.jsonl", lambda rows: rows[0].update(sharing="everyone"))
    data = tampered(data, "handouts.jsonl", lambda rows: rows[0].update(shown_at=1, is_on_table=True))
    send(cast, cast.gm, data)
    assert (cast.gm.campaign.handouts.count(), cast.gm.campaign.handouts.readable_by(cast.bia).count()) == (2, 0)
    assert not readable(cast.bia).filter(name="Inn")


def test_a_wrong_or_damaged_file_is_refused_whole(cast, monkeypatch):
    data, gm = export(cast), another_gm()
    before, pictures = stored(gm.campaign_id), Picture.objects.count()

    def changed(member, **values):
        return tampered(data, member, lambda rows: rows[-1].update(values))

    for sent, cause in (
        (changed("astellas.json", game="bruxos"), "is for Bruxos & Bárbaros, and this campaign plays Astellas"),
        (changed("astellas.json", format=2), "from a newer Astellas"),
        (archives.export(cast), "holds a whole campaign"),
        (data[:-50], "not an adventure's file"),
        (changed("encounters.jsonl", map="nowhere"), "“maps.nowhere” is missing"),
        (changed("encounters.jsonl", key="guards"), "Two rows have the same key"),
        (changed("characters.jsonl", role="player"), "“role” is not valid"),
        (changed("characters.jsonl", pack=[{"entry": "nothing"}]), "“equipment.nothing” is missing"),
        (changed("roll_tables.jsonl", text=""), "damaged, in roll_tables.jsonl"),
        (changed("pages.jsonl", text="a" * 50_001), "A page holds at most"),
    ):
        assert cause in send(cast, gm, sent)
    monkeypatch.setattr("combat.commands.campaigns.edits.MOST_ENTRIES", 1)  # which only the last step finds
    assert "An armoury holds" in send(cast, gm, data)
    assert (stored(gm.campaign_id), Picture.objects.count(), Campaign.objects.count()) == (before, pictures, 2)
    assert "holds an adventure" in archives.send(data).text


def test_it_keeps_to_the_limits(cast, settings):
    data, campaign = export(cast), cast.gm.campaign
    for number in range(197):
        campaign.maps.create(name=str(number), layout={})
    assert "Maps: the campaign has 199 and the file brings 2, but the limit is 200." in send(cast, cast.gm, data)
    settings.STORAGE_MB = 0
    assert "There is no room" in send(cast, another_gm(), data)


@pytest.mark.parametrize("game", GAMES)
def test_one_of_everything_survives_the_campaigns_own_file_and_is_erased_with_it(db, game):
    cast = Prepared(game)
    send(cast, cast.gm, export(cast))
    cast.play()
    before = stored(cast.gm.campaign_id)
    arrived = archives.arrive(archives.export(cast))
    after = stored(arrived.campaign_id)
    assert all(before.values()) and after | {"journal": []} == before | {"journal": []}
    assert len(after["journal"]) == len(before["journal"])

    deletion.delete(arrived.campaign)
    deletion.erase(arrived.campaign)
    assert all(part.model._base_manager.count() == len(before[name]) for name, part in PARTS.items())


def test_a_program_may_keep_its_seat_and_campaign_while_the_armoury_grows(cast):
    data, gm = export(cast), another_gm()
    for _ in range(2):
        import_adventure(gm.campaign, BytesIO(data))
    assert gm.campaign.equipment.filter(key="relic").count() == 1
    export_adventure(gm, again := BytesIO())
    assert "Relic" in names(again.getvalue(), "equipment")
