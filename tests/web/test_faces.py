import json
import re
from pathlib import Path

import pytest

from combat.commands import execution
from combat.commands.campaigns.copies import CopyCharacter
from combat.commands.campaigns.descriptions import ChooseFace
from combat.commands.campaigns.edits import EditCharacter
from combat.commands.campaigns.foundation import found_campaign
from combat.rules.astellas.view import signs as astellas_signs
from combat.rules.bruxos.view import signs as bruxos_signs
from combat.rules.faces import all_faces, entry_face, starter_face
from combat.rules.games import GAMES
from combat.rules.starter_set import content_of
from tests.web.mapped import Mapped
from tests.web.secrets import seen_after
from tests.web.test_character_file import export, send
from tests.web.test_portraits_and_notes import portray, post, row

ROOT = Path(__file__).resolve().parents[2]


def faces_in(html):
    return re.findall(r"/faces/([a-z-]+)\.", html)


def picker(cast, seat, who, query=""):
    return cast.client(seat).get(f"/table/{seat.key}/characters/{who}/face/", {"q": query}).text


def signs(cast, seat, name):
    token = re.search(rf'id="token-{cast.key(name)}".*?</svg>', cast.screen(seat), re.S)[0]
    return re.findall(r'href="#i-([a-z-]+)"', token)


def test_every_face_has_a_file_and_a_credit():
    assert {path.stem for path in (ROOT / "static/faces").iterdir()} == set(all_faces())
    sections = (ROOT / "static/vendor/faces.LICENSE.txt").read_text("utf-8").split("Icons made by ")[1:]
    credits = dict(each.split(":") for each in sections)
    credited = {key.strip(): author for author, keys in credits.items() for key in keys.split(",")}
    assert credited == {face.key: face.author for face in all_faces().values()}


@pytest.mark.parametrize("game", GAMES)
def test_every_starter_character_and_piece_of_gear_has_a_picture(game):
    content = content_of(game)
    worn = [starter_face(game, key, "") for role in ("ready", "template") for key in content[role]]
    assert len(set(worn)) == len(worn)
    worn += [entry_face(game, key) for kind in ("weapon", "armour", "shield") for key in content[kind]]
    assert set(worn) <= set(all_faces())


def test_those_made_before_there_were_faces_have_theirs(cast):
    cast.send(cast.gm, "start_fight")
    cast.send(cast.gm, "recruit", who="wolf", count=2)
    characters = cast.gm.campaign.characters
    characters.update(portrait="")
    assert faces_in(cast.screen(cast.ana)).count("wolf-head") == 4  # each in the roster and on the scene
    assert "swordman" in faces_in(cast.screen(cast.bia))
    assert not characters.exclude(portrait="").exists()


def test_a_renamed_hero_keeps_his_face(cast):
    execution.execute(cast.gm, EditCharacter(cast.key("Nico"), {}, "Nicolau"))
    assert "swordman" in faces_in(cast.screen(cast.bia))


@pytest.mark.parametrize("query", ["werewolf", "LOBISOMEM"])
def test_the_picker_searches_both_languages(cast, query):
    assert faces_in(picker(cast, cast.ana, cast.key("Nico"), query)) == ["werewolf"]


def test_a_chosen_face_replaces_an_upload_and_reaches_open_pages(cast):
    portray(cast, cast.ana, nico := cast.key("Nico"))
    assert "/faces/owl." in seen_after(cast, cast.bia, lambda: post(cast, cast.ana, nico, "face", face="owl"))
    post(cast, cast.ana, nico, "face", face="owl")
    assert not cast.gm.campaign.pictures.exists()


def test_a_face_that_does_not_exist_is_refused(cast):
    before = row(cast, nico := cast.key("Nico")).portrait
    assert "There is no face called" in post(cast, cast.ana, nico, "face", face="../x").text
    assert row(cast, nico).portrait == before
    damaged = json.loads(export(cast, nico).content) | {"face": "nobody"}
    assert "There is no face called" in send(cast, cast.gm, json.dumps(damaged).encode()).text


def test_a_face_from_a_later_release_falls_back(cast):
    cast.gm.campaign.characters.filter(key=cast.key("Nico")).update(portrait="face-unheard-of")
    assert "swordman" in faces_in(cast.screen(cast.bia))


def test_a_face_travels_in_a_file_and_in_a_copy(cast):
    other = found_campaign(cast.gm.user, "Other", "astellas")
    execution.execute(cast.gm, ChooseFace("wolf", "owl"))
    send(cast, other, export(cast, "wolf").content)
    execution.execute(other, CopyCharacter(row(cast, "wolf")))
    assert other.campaign.characters.filter(portrait="face-owl").count() == 2


def test_the_face_of_someone_in_ambush_is_secret(db, stopped_clock):
    cast = Mapped()
    cast.do("lay_ambush", who="wolf", at="9,9", count=1)

    def wearing(face):
        return lambda: execution.execute(cast.gm, ChooseFace(cast.key("Wolf"), face))

    assert seen_after(cast, cast.ana, wearing("owl")) == seen_after(cast, cast.ana, wearing("hydra"))
    assert "/faces/hydra." in seen_after(cast, cast.gm, wearing("hydra"))


def test_a_token_tells_by_icons_only_what_the_roster_tells(db):
    cast = Mapped().muster("bandit", {"Nico": (1, 1), "Vick": (2, 2), "Bandit": (9, 9)})
    assert signs(cast, cast.ana, "Bandit") == []
    cast.send(cast.gm, "set_score", who=cast.key("Bandit"), score="vigor", value=1)
    assert (signs(cast, cast.ana, "Bandit"), signs(cast, cast.gm, "Bandit")) == (["wind"], [])


@pytest.mark.parametrize("module", [astellas_signs, bruxos_signs])
def test_every_sign_is_in_the_sprite(module):
    sprite = (ROOT / "templates/parts/icons.svg").read_text("utf-8")
    named = [*module.STATUS_ICONS.values(), *module.FLAG_ICONS.values(), *module.MARK_ICONS.values()]
    assert [name for name in named if f'id="i-{name}"' not in sprite] == []
