import random

import pytest
from django.contrib.auth.models import User
from django.urls import reverse

from combat.commands.campaigns.foundation import demo_seat
from combat.commands.dice.real_dice import chance
from combat.models import Seat
from combat.rules.refusals import Refusal

GAMES = pytest.mark.parametrize("game", ["astellas", "bruxos"])


def open_demo(cast, game="astellas", seed=1):
    chance.source = random.Random(seed)
    cast.gm = demo_seat(User.objects.create_user("alone"), game)
    return cast.client(cast.gm), f"/table/{cast.gm.key}/demo/"


def play_a_round(cast):
    cast.send(cast.gm, "advance", whole_round=True)


@GAMES
@pytest.mark.parametrize("seed", range(3))
def test_each_press_plays_one_round_until_the_fight_is_decided(cast, game, seed):
    open_demo(cast, game, seed)
    for number in range(2, 60):
        assert "Play a round for me" in cast.screen(cast.gm)
        play_a_round(cast)
        table = cast.table
        assert (table.fight.round, cast.step.kind) == (number, "declare")
        if table.game.is_decided(table.scene):
            break
    assert "Finish the demo" in cast.screen(cast.gm)
    cast.send(cast.gm, "end_fight", fight=table.fight.id)
    assert f"/?game={game}&amp;adventure=ready#new-campaign" in cast.screen(cast.gm)


@GAMES
def test_the_home_page_opens_the_demo_and_returns_to_it_until_it_ends(cast, game):
    browser, address = cast.client(cast.gm), f"/campaigns/demo/{game}/"
    assert f'formaction="{address}"' in browser.get("/").text
    first = browser.post(address).url
    assert "Play a round for me" in browser.get(first).text
    assert browser.post(address).url == first
    cast.gm = Seat.objects.get(campaign__is_demo=True, campaign__game_key=game)
    cast.send(cast.gm, "end_fight", fight=cast.table.fight.id)
    assert browser.post(address).url != first
    assert browser.post("/campaigns/demo/chess/").status_code == 404


def test_roll_now_has_the_unheld_attack_and_keeps_the_gms_orders(cast):
    open_demo(cast)
    cast.declare(cast.gm, "Vick", "catch_breath")
    cast.send(cast.gm, "advance")
    stage = str(cast.table.landmarks.stage["events"])
    assert "'attack'" in stage and "catch_breath" in stage


def test_later_fights_and_other_campaigns_are_not_played_for_the_gm(cast):
    def is_an_ordinary_fight():
        cast.fight()
        with pytest.raises(Refusal, match="Only the demo"):
            play_a_round(cast)
        cast.send(cast.gm, "advance")
        return "only defend" in cast.screen(cast.gm) and "demo-bar" not in cast.screen(cast.gm)

    assert is_an_ordinary_fight()
    assert cast.client(cast.gm).post(f"/table/{cast.gm.key}/demo/").status_code == 404
    open_demo(cast)
    cast.send(cast.gm, "end_fight", fight=cast.table.fight.id)
    assert is_an_ordinary_fight()


def test_the_round_waits_for_the_trial_player_until_he_stops_playing(cast):
    browser, leaf = open_demo(cast)
    for _ in range(2):
        browser.post(leaf)
    player = cast.gm.campaign.seats.get(role=Seat.Role.PLAYER)
    assert cast.table.held_by(player) == [cast.key("Nico")]
    assert f'src="/table/{player.key}/"' in browser.get(leaf).text
    play_a_round(cast)
    assert [who for who, prompt in cast.step.prompts.items() if prompt.is_open] == [cast.key("Nico")]
    assert "Waiting for a player" in cast.screen(cast.gm)
    assert "demo-bar" not in cast.screen(player)
    browser.post(leaf, {"do": "leave"})
    play_a_round(cast)
    assert cast.table.fight.round == 2
    assert list(cast.table.seats.values()) == [cast.gm]
    for each in (browser, cast.client(cast.gm)):
        each.post(leaf)
    _, again = cast.table.seats.values()
    assert cast.table.held_by(again) == [cast.key("Nico")]


def test_after_the_demo_the_trial_player_is_removed_in_any_language(cast):
    browser, leaf = open_demo(cast)
    browser.post(leaf, headers={"accept-language": "pt-BR"})
    caio = cast.seat("Caio")
    cast.send(cast.gm, "end_fight", fight=cast.table.fight.id)
    assert "Remove the trial player" in cast.screen(cast.gm)
    for _ in range(2):
        assert cast.client(cast.gm).post(leaf, {"do": "dismiss"}).status_code == 204
    assert list(cast.table.seats.values()) == [cast.gm, caio]
    assert "Remove the trial player" not in cast.screen(cast.gm)


def test_someone_who_joined_in_the_gms_browser_keeps_his_seat_when_he_stops_playing(cast):
    browser, leaf = open_demo(cast)
    caio = cast.seat("Caio")
    browser.get(reverse("sit_down", args=[caio.token]))
    browser.post(leaf)
    assert cast.table.held_by(caio)
    browser.post(leaf, {"do": "leave"})
    assert caio.pk in cast.table.seats and not cast.table.held_by(caio)


def test_the_hero_who_is_offered_is_on_his_feet_and_is_the_one_who_is_given(cast):
    browser, leaf = open_demo(cast)
    cast.send(cast.gm, "set_score", who=cast.key("Nico"), score="vigor", value=0)
    assert "Play Vick" in browser.get(leaf).text
    browser.post(leaf)
    assert "You are Vick" in browser.get(leaf).text
    assert "Trial player" not in browser.get("/").text
    assert "Play Vick" in cast.client(cast.gm).get(leaf).text  # in another browser


def test_only_a_demos_player_can_be_framed_and_only_by_our_pages(cast):
    def framers(seat):
        response = cast.client(seat).get(f"/table/{seat.key}/")
        return response["X-Frame-Options"], response["Content-Security-Policy"].split("frame-ancestors ")[1][:6]

    open_demo(cast)
    assert framers(cast.seat("Caio")) == ("SAMEORIGIN", "'self'")
    assert framers(cast.gm) == framers(cast.ana) == ("DENY", "'none'")


def test_the_qr_code_waits_for_an_address_that_a_phone_can_reach(cast, settings):
    browser, leaf = open_demo(cast)
    local = browser.get(leaf, headers={"host": "127.0.0.1:8000"}).text
    assert "QR code appears here" in local and 'class="qr"' not in local
    assert 'class="qr"' not in browser.get(f"/table/{cast.gm.key}/people/", headers={"host": "127.0.0.1:8000"}).text
    settings.SHARED_ADDRESS = "http://192.168.0.7:8000"
    shared = browser.get(leaf, headers={"host": "127.0.0.1:8000"}).text
    assert 'class="qr"' in shared and f"http://192.168.0.7:8000/join/{cast.gm.campaign.invite_token}/" in shared
