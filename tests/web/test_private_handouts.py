import pytest

from combat.models import Seat
from combat.rules.refusals import Refusal
from tests.web.secrets import seen_after
from tests.web.test_handouts import reach, sketch, write


def leaf(cast, seat, handout, **headers):
    return cast.client(seat).get(f"/table/{seat.key}/adventures/handouts/{handout.key}/", headers=headers)


def give(cast, handout, seat):
    cast.send(cast.gm, "give_handout", handout=handout.key, seat=seat.key)


def test_a_new_handout_is_markdown_and_keeps_the_gms_passages_from_players(cast):
    letter = write(cast, text="Meet me at the **mill**\n\n> [!gm] It is a forgery")
    cast.send(cast.gm, "move_handout", handout=letter.key, does="show")
    client, base = cast.client(cast.ana), f"/table/{cast.ana.key}/handouts/"
    for html in (cast.screen(cast.ana), client.get(f"{base}{letter.key}/").text, leaf(cast, cast.ana, letter).text):
        assert ("<strong>mill</strong>" in html, "forgery" in html) == (True, False)
    assert "forgery" not in client.get(base).text


def test_one_from_an_earlier_release_reads_as_it_did_until_the_gm_says_otherwise(cast):
    old = cast.gm.campaign.handouts.create(name="Prices", text="1. *Ale*", shown_at=1, is_on_table=True)
    editor = f"/table/{cast.gm.key}/adventures/handouts/{old.key}/edit/"
    cast.client(cast.gm).post(editor, {"name": "Prices", "text": "2. *Ale*"})
    assert '<p class="prose">2. *Ale*</p>' in cast.screen(cast.ana)
    cast.client(cast.gm).post(editor, {"name": "Prices", "text": "2. *Ale*", "is_markdown": "on"})
    assert "<em>Ale</em>" in cast.screen(cast.ana)


def test_a_player_reaches_what_he_was_given_until_it_is_taken_back(cast):
    letter = write(cast, picture=sketch())
    give(cast, letter, cast.ana)
    assert reach(cast, letter) == (True, True, True, True)
    cast.send(cast.gm, "move_handout", handout=letter.key, does="put_away")
    assert reach(cast, letter) == (False, True, True, True)
    assert [leaf(cast, each, letter).status_code for each in (cast.ana, cast.bia)] == [200, 404]
    assert leaf(cast, cast.gm, letter, **{"Astellas-Preview": cast.bia.key}).status_code == 404
    cast.send(cast.gm, "take_back_handout", handout=letter.key, seat=cast.ana.key)
    assert reach(cast, letter) == (False, False, False, False)


@pytest.mark.parametrize("wish", ["hide", "retire"])
def test_hiding_or_retiring_takes_it_from_everyone(cast, wish):
    letter = write(cast, picture=sketch())
    give(cast, letter, cast.ana)
    for each in (wish, "bring_back"):
        cast.client(cast.gm).post(f"/table/{cast.gm.key}/handouts/", {"key": letter.key, "do": each})
    assert reach(cast, letter) == (False, False, False, False)


def test_nothing_of_it_reaches_another_player_or_the_tv(cast):
    tv = cast.seat("TV", Seat.Role.SPECTATOR)
    Seat.objects.filter(pk=tv.pk).update(is_screen=True)
    public, letter = write(cast, "A notice", "Wanted"), write(cast)
    cast.send(cast.gm, "move_handout", handout=public.key, does="show")
    for other in (cast.bia, Seat.objects.get(pk=tv.pk)):
        seen = seen_after(cast, other, lambda: give(cast, letter, cast.ana))
        assert seen == seen_after(cast, other, lambda: write(cast, "Another"))
        assert "Wanted" in seen


def test_only_a_player_can_be_given_one(cast):
    with pytest.raises(Refusal):
        give(cast, write(cast), cast.seat("Watcher", Seat.Role.SPECTATOR))


def test_the_editor_opens_what_it_made_or_says_what_is_wrong(cast):
    client, address = cast.client(cast.gm), f"/table/{cast.gm.key}/adventures/handouts/new/"
    assert client.post(address, {"name": "Empty"}).text == "A handout needs a text or a picture."
    opens = client.post(address, {"name": "A sketch", "picture": sketch()})["Astellas-Opens"]
    assert "Show to everyone" in client.get(f"/table/{cast.gm.key}/{opens}").text
    assert "Remove the picture" in client.get(f"/table/{cast.gm.key}/{opens}edit/").text
