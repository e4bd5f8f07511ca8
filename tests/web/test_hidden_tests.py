import pytest

from combat.commands.dice.real_dice import awaited_rolls
from combat.commands.names import parse
from combat.commands.pins.tests import is_test, read_test
from combat.rules.games import GAMES
from combat.rules.hazards import Check
from combat.screens.knowledge import viewer_for
from tests.web.cast import Cast
from tests.web.mapped import refusal
from tests.web.secrets import seen_after

pytestmark = pytest.mark.usefixtures("db")
CASTS = {"astellas": ("nico", "vick"), "bruxos": ("kara", "ilo")}
EASY_AND_HARD = [
    ("astellas", "Percepção 0", "Percepção 9"),
    ("bruxos", "Agilidade fácil", "Agilidade muito difícil"),
    ("bruxos", "Save 2", "Save 30"),
]


def cast_of(game, has_real_dice=False):
    cast = Cast(game, CASTS[game])
    cast.hero = cast.table.held_by(cast.ana)[0]
    if has_real_dice:
        cast.send(cast.gm, "switch_table", switch="real_dice", on=True)
        cast.send(cast.ana, "switch_seat", switch="real_dice", on=True)
    return cast


def ask(cast, text, secrecy):
    cast.send(cast.gm, "ask_in_words", text=text, who=cast.hero, secrecy=secrecy)


@pytest.mark.parametrize(
    ("game", "text", "check"),
    [
        ("astellas", "Percepção 3", Check("perception", "3")),
        ("astellas", "  teste de PERCEPCAO, dificuldade 3", Check("perception", "3")),
        ("astellas", "Perception test (0)", Check("perception", "0")),
        ("astellas", "Força de Vontade 4", Check("willpower", "4")),
        ("astellas", "Força", Check("strength", "2")),
        ("astellas", "Atletismo 1", Check("athletics", "1")),
        ("astellas", "Percepção 21", None),
        ("astellas", "Percepção -1", None),
        ("astellas", "Força bruta", None),
        ("astellas", "", None),
        ("bruxos", "Agilidade (muito difícil)", Check("agility", "very_hard")),
        ("bruxos", "Sorte moderada", Check("luck", "moderate")),
        ("bruxos", "Intellect", Check("intellect", "moderate")),
        ("bruxos", "Jogada de Proteção contra 14", Check("save", "14")),
        ("bruxos", "JP14", Check("save", "14")),
        ("bruxos", "Saving throw", Check("save", "12")),
        ("bruxos", "Agility 3", None),
    ],
)
def test_a_test_is_read_as_people_write_it(game, text, check):
    assert read_test(GAMES[game], text, cast_of(game).table.scene.catalogue) == check


def test_an_attribute_is_known_without_a_campaign():
    assert is_test(GAMES["astellas"], "Percepção 3") and not is_test(GAMES["astellas"], "Tomb")


@pytest.mark.parametrize("has_real_dice", [False, True])
@pytest.mark.parametrize(("game", "text", "_"), EASY_AND_HARD)
def test_of_a_secret_test_players_are_sent_nothing(game, text, _, has_real_dice):
    cast = cast_of(game, has_real_dice)
    assert seen_after(cast, cast.ana, lambda: ask(cast, text, "secret")) == seen_after(cast, cast.ana, lambda: None)
    ask(cast, text, "secret")
    assert "A secret test" in cast.screen(cast.gm) and "verdict" in cast.screen(cast.gm)
    assert not cast.table.scene.world.calls and not awaited_rolls(cast.table)


def test_undoing_a_secret_test_does_not_tell_of_it():
    cast = cast_of("astellas")

    def ask_and_undo():
        ask(cast, "Percepção 3", "secret")
        cast.send(cast.gm, "undo", entry=cast.table.campaign.version)

    assert seen_after(cast, cast.ana, ask_and_undo) == seen_after(cast, cast.ana, lambda: None)


@pytest.mark.usefixtures("stopped_clock")
@pytest.mark.parametrize("has_real_dice", [False, True])
@pytest.mark.parametrize(("game", "easy", "hard"), EASY_AND_HARD)
def test_a_hidden_difficulty_and_its_verdict_reach_no_player(game, easy, hard, has_real_dice):
    cast = cast_of(game, has_real_dice)

    def seen(text):
        def play():
            cast.will_roll([4] * 40)
            group = [each.key for each in cast.table.scene.party()]
            cast.send(cast.gm, "ask_in_words", text=text, who=group, secrecy="hidden")
            cast.send(cast.ana, "answer_call", call=cast.table.scene.world.calls[0].id, who=cast.hero)
            for awaited in awaited_rolls(cast.table):
                [roll] = awaited.needed
                cast.send(cast.ana, "type_faces", roll=awaited.id, who=cast.hero, faces="4 " * roll.count)

        return seen_after(cast, cast.ana, play)

    assert seen(easy) == seen(hard)
    assert "Only the GM knows the outcome." in seen(hard)


@pytest.mark.parametrize(("game", "text", "_"), EASY_AND_HARD)
def test_the_odds_of_a_hidden_difficulty_are_the_gms(game, text, _):
    ask(cast := cast_of(game), text, "hidden")
    table = cast.table
    answer = parse(table.game, "answer_call", {"call": table.scene.world.calls[0].id, "who": cast.hero})
    assert table.game.odds(table.scene, viewer_for(table, cast.ana), answer) is None
    assert table.game.odds(table.scene, viewer_for(table, cast.gm), answer)


def test_the_leaf_ticks_the_party_or_says_what_is_wrong():
    cast = cast_of("astellas")
    address, client = f"/table/{cast.gm.key}/pins/test/", cast.client(cast.gm)
    page = client.get(address, {"text": "Percepção 3"}).text
    assert "Perception, at difficulty 3" in page and page.count(" checked") == 2
    assert "is not a test of this game" in client.get(address, {"text": "Tomb"}).text
    assert "is not a test of this game" in refusal(ask, cast, "Tomb", "open")
