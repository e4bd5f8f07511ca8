"""The odds as a browser asks for them. They must not differ between tables that differ only in a secret."""

import pytest
from django.db import transaction

from combat import shapes
from combat.commands import execution
from combat.commands.campaigns.edits import EditEntry
from combat.models import Character
from tests.web.cast import Cast
from tests.web.secrets import seen_after


def ask(cast, seat, *commands, language="en", query=""):
    response = cast.client(seat, language).post(f"/table/{seat.key}/odds/{query}", list(commands), "application/json")
    return [" ".join(each["full"].split()) for each in response.json()]


def wish(cast, action="attack", who="Nico", target="Torsten", **details):
    return {
        "command": "declare",
        "step": cast.step.id,
        "who": cast.key(who),
        "action": action,
        "target": cast.key(target),
        **details,
    }


def told_after(cast, seat, change, commands, **options):
    with transaction.atomic():
        change()
        told = ask(cast, seat, *commands, **options)
        transaction.set_rollback(True)
    return told


def rewrite(cast, name, part, **values):
    character = cast.table.scene.characters[cast.key(name)]
    Character.objects.filter(key=character.key).update(**{part: shapes.dump(getattr(character, part)) | values})


def test_the_texts_duel_in_words(cast):
    cast.fight()
    [english] = ask(cast, cast.ana, wish(cast))
    assert "If the two of you trade blows, you deal about 0.8 Vigor and 0.2 Health" in english
    assert "Loosen the shield: 66%. Defending instead: lose 1.0 Vigor and 0.5 Health, fall 2%." in english
    assert "≥0.6%" in english
    assert "0,8 de Vigor e 0,2 de Saúde" in ask(cast, cast.ana, wish(cast), language="pt-br")[0]


def test_no_secret_of_an_npc_shows_in_a_players_odds(cast):
    cast.fight()
    torsten = cast.key("Torsten")
    commands = [wish(cast), wish(cast, "contest", trait="strength")]
    secrets = [
        lambda: rewrite(cast, "Torsten", "condition", vigor=1),
        lambda: rewrite(cast, "Torsten", "condition", health=1),
        lambda: rewrite(cast, "Torsten", "condition", wounds=[{"id": "old", "severity": 3}]),
        lambda: rewrite(cast, "Torsten", "sheet", strength=9),
    ]
    plain, for_the_gm = ask(cast, cast.ana, *commands), ask(cast, cast.gm, *commands)
    assert all(plain)
    for secret in secrets:
        assert told_after(cast, cast.ana, secret, commands) == plain
        assert told_after(cast, cast.gm, secret, commands, query=f"?as={cast.ana.key}") == plain
        assert told_after(cast, cast.gm, secret, commands) != for_the_gm
    for sealed in (
        lambda: cast.declare(cast.gm, "Torsten", "attack", "Nico"),
        lambda: cast.declare(cast.gm, "Torsten", "flee"),
        lambda: cast.declare(cast.bia, "Vick", "attack", "Torsten"),
        lambda: cast.send(cast.gm, "set_verdict", who=torsten, success=True),
    ):
        assert told_after(cast, cast.ana, sealed, commands) == plain
        assert told_after(cast, cast.gm, sealed, commands) == for_the_gm


def test_a_secret_weapon_effect_is_not_in_a_players_odds(cast):
    cast.fight()
    plain, for_the_gm = ask(cast, cast.ana, wish(cast)), ask(cast, cast.gm, wish(cast))
    venom = {"name": "Venom", "secret": True, "unlocked_by": 4, "clauses": [{"does": "damage", "amount": 9}]}
    venom["proficiencies"] = list(cast.table.scene.characters[cast.key("Torsten")].sheet.proficiencies)
    execution.execute(cast.gm, EditEntry("effect", "venom", venom))
    assert ask(cast, cast.ana, wish(cast)) == plain
    assert ask(cast, cast.gm, wish(cast)) != for_the_gm


def test_shown_numbers_make_the_foes_fall_exact(cast):
    cast.fight()
    cast.send(cast.gm, "switch_table", switch="npc_numbers", on=True)
    rewrite(cast, "Torsten", "condition", vigor=1)
    assert "Foe falls</span> <b>100%</b>" in ask(cast, cast.ana, wish(cast))[0]


def test_no_secret_shows_in_the_second_games_odds(db):
    cast = Cast("bruxos", ("kara", "maruk"))
    cast.fight("bandit")
    commands = [wish(cast, who="Kara", target="Bandit")]
    [plain] = ask(cast, cast.ana, *commands)
    assert "Critical 5%, fumble 5%." in plain
    for secret in (
        lambda: cast.declare(cast.gm, "Bandit", "defend"),
        lambda: rewrite(cast, "Bandit", "condition", blood=1, resistance=0),
    ):
        assert told_after(cast, cast.ana, secret, commands) == [plain]


def test_odds_are_only_for_commands_that_the_seat_could_send(cast):
    spectator = cast.seat("Caio", "spectator")
    cast.fight()
    test = {"command": "roll_test", "who": cast.key("Torsten"), "trait": "strength"}
    assert ask(cast, cast.ana, wish(cast, who="Torsten", target="Nico"), test, wish(cast, who="Vick")) == [""] * 3
    assert ask(cast, cast.ana, test, query=f"?as={cast.gm.key}") == ask(cast, spectator, wish(cast)) == [""]
    assert "Success" in ask(cast, cast.gm, test)[0]


@pytest.mark.usefixtures("stopped_clock")
def test_a_campaign_can_turn_them_off(cast):
    cast.fight()

    def turn_off():
        cast.send(cast.gm, "switch_table", switch="shows_odds", on=False)

    assert "data-shows-odds" in cast.screen(cast.ana)
    assert "data-shows-odds" not in seen_after(cast, cast.ana, turn_off)
    assert told_after(cast, cast.ana, turn_off, [wish(cast)]) == [""]


def test_bad_questions(cast):
    cast.fight()
    nonsense = [
        {},
        {"command": "undo"},
        wish(cast) | {"target": "x"},
        wish(cast) | {"who": "x"},
        wish(cast, weapon=[1]),
    ]
    assert ask(cast, cast.gm, *nonsense) == [""] * 5
    client, address = cast.client(cast.ana), f"/table/{cast.ana.key}/odds/"
    assert client.post(address, "[1]", "application/json").status_code == 400
    assert b"at most 24" in client.post(address, [{}] * 25, "application/json").content
