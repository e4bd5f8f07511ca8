"""The faces on the stage, on a page that is already open."""

import re

from combat.commands import execution
from combat.commands.campaigns.descriptions import ChooseFace
from tests.web.secrets import seen_after


def play_a_round(cast):
    cast.fight("wolf", 1)
    cast.declare(cast.ana, "Nico", "attack", "Wolf")
    cast.declare(cast.bia, "Vick", "defend")
    cast.will_roll([1] * 20)
    cast.declare(cast.gm, "Wolf", "attack", "Nico")


def stage_in(push):
    found = re.search(r'hx-target="#stage".*?</hx-partial>', push, re.S)
    return found[0] if found else ""


def faces_in(push):
    return re.findall(r"/faces/([a-z-]+)\.", stage_in(push))


def test_a_face_on_the_stage_follows_its_portrait(cast):
    play_a_round(cast)
    assert faces_in(cast.screen(cast.bia)) == ["swordman", "wolf-head"]
    push = seen_after(cast, cast.bia, lambda: execution.execute(cast.gm, ChooseFace(cast.key("Wolf"), "owl")))
    assert faces_in("".join(push.pushes)) == ["swordman", "owl"]


def test_someone_who_is_no_longer_in_the_fight_wears_his_initials(cast):
    play_a_round(cast)
    seen = seen_after(cast, cast.bia, lambda: cast.send(cast.gm, "leave", who=cast.key("Wolf")))
    assert faces_in("".join(seen.pushes)) == faces_in(seen.first_paint) == ["swordman"]


def test_a_declaration_does_not_send_the_stage_again(cast):
    play_a_round(cast)
    [push] = seen_after(cast, cast.bia, lambda: cast.declare(cast.ana, "Nico", "defend")).pushes
    assert not stage_in(push)
