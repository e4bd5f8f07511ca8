"""The faces and the tests on the stage, on a page that is already open."""

import re

import pytest

from combat.commands import execution
from combat.commands.campaigns.descriptions import ChooseFace
from tests.web.cast import Cast
from tests.web.secrets import seen_after, watching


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


@pytest.mark.parametrize("is_parley", [False, True])
@pytest.mark.parametrize(
    ("game", "heroes", "test"),
    [("astellas", ["Nico", "Vick"], "Strength 1"), ("bruxos", ["Kara", "Ilo"], "Intellect hard")],
)
def test_the_open_rolls_of_one_request_share_the_stage(db, game, heroes, test, is_parley):
    cast = Cast(game, [name.lower() for name in heroes])
    cast.rolls_freely()
    keys = [cast.key(name) for name in heroes]
    if is_parley:
        cast.send(cast.gm, "start_fight")

    def ask(secrecy="open"):
        cast.send(cast.gm, "ask_in_words", text=test, who=keys, secrecy=secrecy)

    def staged_after_roll(who):
        call = cast.table.scene.world.calls[-1].id
        seen = watching(cast, cast.bia, lambda: cast.send(cast.gm, "answer_call", call=call, who=who))
        return [name for name in heroes if name in stage_in("".join(seen.pushes))]

    ask()
    assert staged_after_roll(keys[0]) == heroes[:1]
    assert not stage_in("".join(watching(cast, cast.bia, lambda: ask("secret")).pushes))
    assert staged_after_roll(keys[1]) == heroes
    ask("hidden")
    assert staged_after_roll(keys[0]) == []
    ask()
    assert staged_after_roll(keys[1]) == heroes[1:]
