from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from combat.commands import execution
from combat.commands.campaigns.handouts import EditHandout
from combat.commands.village.villagers import AddVillager
from combat.models import Picture, Villager
from combat.rules.refusals import Forbidden, Refusal
from combat.store import pages, villagers
from combat.store.links import Directory, Link
from tests.web.secrets import seen_after


def png(colour="red"):
    Image.new("RGB", (64, 48), colour).save(data := BytesIO(), "PNG")
    return data.getvalue()


def upload(colour="red"):
    return {"upload": SimpleUploadedFile("picture.png", png(colour))}


def at(seat, address):
    return f"/table/{seat.key}/village/{address}"


def get(cast, seat, address):
    return cast.client(seat).get(at(seat, address))


def post(cast, address, values=None):
    return cast.client(cast.gm).post(at(cast.gm, address), values)


def add(cast, name, key="ze"):
    execution.execute(cast.gm, AddVillager(key, name))


def say(cast, text, **values):
    cast.send(cast.gm, "chat", text=text, **values)
    return cast.gm.campaign.journal.latest("number").events[0]["facts"]


def test_a_name_typed_with_as_is_remembered_once_however_it_is_spelt(cast):
    say(cast, '/as "Old Zé" Halt!')
    assert say(cast, "/como old ze Who goes there?")["voice"] == "Old Zé"
    assert [each.name for each in Villager.objects.all()] == ["Old Zé"]
    assert "As Old Zé" in cast.screen(cast.gm)
    assert "As Old Zé" not in cast.screen(cast.ana)


@pytest.mark.parametrize("text", ["/as Zé", "/as Zé /r 1dx", "/as Zé /ooc hello", "/as Nico hello"])
def test_slips_and_heroes_are_not_remembered(cast, text):
    try:
        say(cast, text)
    except Refusal:
        assert "hello" not in text
    assert not Villager.objects.exists()


def test_a_character_wins_a_name_that_fits_a_villager_too(cast):
    add(cast, "Torsten")
    cast.send(cast.gm, "choose_villager_face", villager="ze", face="barbarian")
    cast.fight("torsten")
    assert "portrait" not in say(cast, "/as Torsten Yield!")


def test_a_full_village_refuses_more_and_still_lets_the_gm_speak(cast, monkeypatch):
    monkeypatch.setattr(villagers, "MOST_VILLAGERS", 1)
    add(cast, "Zé")
    assert "at most 1 villagers" in post(cast, "", {"name": "Rosa"}).text
    assert say(cast, "/as Rosa Hello")["voice"] == "Rosa"


@pytest.mark.parametrize(
    ("name", "cause"), [(" \0 ", "needs a name"), ("x" * 61, "limit is 60"), (" ze ", "already a villager called “Zé”")]
)
def test_a_bad_name_is_refused_with_its_cause(cast, name, cause):
    add(cast, "Zé")
    assert cause in post(cast, "", {"name": name}).text
    assert Villager.objects.count() == 1


def test_players_learn_nothing_of_a_villager_who_has_not_spoken_to_them(cast, stopped_clock):
    def prepare(name, face):
        add(cast, name)
        cast.send(cast.gm, "choose_villager_face", villager="ze", face=face)
        say(cast, "Psst", who="ze", to=cast.bia.key)

    one = seen_after(cast, cast.ana, lambda: prepare("Zé", "barbarian"))
    assert one == seen_after(cast, cast.ana, lambda: prepare("The lich", "swordman"))
    add(cast, "Zé")
    with pytest.raises(Forbidden, match="not yours"):
        cast.send(cast.ana, "chat", text="Hello", who="ze")
    with pytest.raises(Refusal, match="not yours"):
        cast.send(cast.ana, "chat", text="/as Zé Hello")


def test_a_portrait_reaches_those_he_spoke_to_and_old_lines_keep_theirs(cast):
    def fetchers(picture):
        seats = (cast.ana, cast.bia)
        return [seat.name for seat in seats if get(cast, seat, f"portraits/{picture}/").status_code == 200]

    add(cast, "Zé")
    post(cast, "ze/face/", upload("green"))
    post(cast, "ze/face/", upload())
    first = Picture.objects.get().key
    cast.send(cast.ana, "chat", text=first)
    assert fetchers(first) == []
    say(cast, "Psst", who="ze", to=cast.bia.key)
    assert fetchers(first) == ["Bia"]
    say(cast, "Welcome", who="ze")
    post(cast, "ze/face/", upload("blue"))
    assert (fetchers(first), fetchers(Villager.objects.get().portrait)) == (["Ana", "Bia"], [])
    assert f'src="village/portraits/{first}/"' in cast.screen(cast.ana)


def test_his_page_is_made_once_and_renaming_keeps_links_to_him(cast):
    inn = pages.create(cast.gm.campaign, "GM", "Inn", text="Ask [[villager: Zé]].")
    add(cast, "Zé")
    assert post(cast, "ze/page/")["Astellas-Opens"] == post(cast, "ze/page/")["Astellas-Opens"]
    assert "Edit the page" in get(cast, cast.gm, "ze/").text
    cast.send(cast.gm, "rename_villager", villager="ze", name="José")
    inn.refresh_from_db()
    assert Directory(cast.gm).find(Link("villager: Zé"), inn).name == "José"


def test_a_retired_villager_leaves_the_list_and_comes_back(cast):
    add(cast, "Zé")
    cast.send(cast.gm, "retire_villager", villager="ze", on=True)
    assert "As Zé" not in cast.screen(cast.gm)
    assert "Retired villagers" in get(cast, cast.gm, "").text
    say(cast, "/as zé I am back")
    assert not Villager.objects.get().is_retired


def test_only_the_backdrop_in_use_can_be_fetched(cast):
    def can_fetch(picture):
        return get(cast, cast.ana, f"backdrops/{picture}/").status_code == 200

    execution.execute(cast.gm, EditHandout("letter", {"name": "Letter"}, png()))
    letter = Picture.objects.get().key
    assert letter in get(cast, cast.gm, "backdrop/").text
    post(cast, "backdrop/", upload() | {"place": "The inn"})
    inn = cast.table.campaign.fight.backdrop
    assert (can_fetch(inn), can_fetch(letter)) == (True, False)
    assert "The scene changes: The inn." in cast.screen(cast.ana)
    post(cast, "backdrop/", {"picture": inn, "place": "The Salt Inn"})
    assert can_fetch(inn)
    assert "The scene changes: The Salt Inn." in cast.screen(cast.ana)
    post(cast, "backdrop/", {"picture": letter})
    assert (can_fetch(inn), can_fetch(letter)) == (False, True)
    cast.send(cast.gm, "remove_backdrop")
    assert not can_fetch(letter)
    assert Picture.objects.get().key == letter


@pytest.mark.parametrize("values", [{}, {"picture": "other"}, {"upload": SimpleUploadedFile("a.png", b"no picture")}])
def test_a_bad_backdrop_leaves_the_old_one(cast, values):
    post(cast, "backdrop/", upload())
    assert post(cast, "backdrop/", values).status_code == 422
    assert cast.table.campaign.fight.backdrop == Picture.objects.get().key
