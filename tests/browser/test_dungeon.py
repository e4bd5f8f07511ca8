"""Two players explore with their own sight, and the GM touches no fog."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.board import Hands, new_map
from tests.browser.person import PHONE, WIDE
from tests.server import ROOT
from tests.web.archives import picture

RED_TOWER = Path(ROOT.parent, "shared/maps/red-tower.dd2vtt")


class Party:
    def __init__(self, server, person, game="Astellas", heroes=("Nico", "Vick")):
        self.gm = person().open(server.link).found("The red tower", game)
        invitation = self.gm.invitation()
        self.ana = person(PHONE).join(invitation, "Ana", heroes[0])
        self.bia = person(PHONE).join(invitation, "Bia", heroes[1])

    def sets(self, *choices):
        for words in choices:
            self.gm("#map-menu > summary").click()
            self.gm.press(words, "#map-menu")

    def shows_the_map(self):
        self.gm.press("Show it to the table")
        return Hands(self.ana).open(), Hands(self.bia).open()

    def look(self, name):
        for seat, someone in (("gm", self.gm), ("ana", self.ana), ("bia", self.bia)):
            someone.look(f"{name}-{seat}")


def walks(hands, name, x, y, stops_at=None):
    hands.tap(x, y)
    hands.press("Move here")
    hands.finds(name, *(stops_at or (x, y)))


def opens(hands, x, y):
    hands.tap(float(x), float(y))
    hands.press("Open the door")


def places(gms, template, count, x, y):
    gms.take_up("npc")
    gms.tap(x, y)
    gms.person("#ambush-count").fill(str(count))
    gms.person("#ambush-who").select_option(label=template)
    gms.press("Place them here")


def starts_at(gms, x, y):
    gms.take_up("move")
    gms.tap(x, y)
    gms.press("Start of: Party")


def was_ever_sent(someone, words):
    return any(words in frame for frame in someone.frames)


@pytest.mark.skipif(not RED_TOWER.exists(), reason="the real Universal VTT files are not beside this checkout")
def test_two_split_up_in_an_imported_tower(serve, person):
    party = Party(serve(), person)
    gm, ana, bia = party.gm, party.ana, party.bia
    gms = new_map(gm, sight="auto", file=RED_TOWER)
    expect(gm("#map-menu [aria-pressed=true]").first).to_have_text("The party's shared sight")
    party.sets("Each character's own sight")
    gms.take_up("secret")
    gms.drag((1.0, 5.0), (2.0, 5.0))
    places(gms, "Bandit", 2, 3.5, 1.9)
    starts_at(gms, 5, 8)
    anas, bias = party.shows_the_map()
    party.look("tower-start")

    walks(anas, "Nico", 1, 5)
    walks(bias, "Vick", 7, 4)
    opens(bias, 8, 4.5)
    walks(bias, "Vick", 8, 4)
    walks(bias, "Vick", 8, 3)
    expect(anas.token("Vick")).to_have_count(0)
    expect(bias.token("Nico")).to_have_count(0)
    expect(ana(".door.secret")).to_have_count(0)
    gms.tap(1.5, 5.0)
    gms.press("Reveal it as a door")
    ana.sees("A secret door is found!", "#log")
    assert not was_ever_sent(bia, "secret door")
    opens(anas, 1.5, 5)
    walks(anas, "Nico", 1, 3)
    party.look("tower-apart")

    assert not was_ever_sent(ana, "Bandit")
    fetched = len(bia.requests)
    walks(anas, "Nico", 4, 5)
    walks(anas, "Nico", 4, 2)
    opens(anas, 4.5, 2)
    walks(anas, "Nico", 4, 0, stops_at=(4, 1))
    gm.sees("Does a fight begin?", "#sighted")
    assert not was_ever_sent(bia, "Bandit")
    assert [url for url in bia.requests[fetched:] if "/tiles/" in url] == []
    party.look("tower-ambush")
    gm.press("Start the fight", "#sighted")
    expect(bia(".fighter.unseen").first).to_contain_text("Out of sight")
    expect(bia(".token")).to_have_count(1)


def test_two_split_up_in_a_dark_drawn_dungeon(serve, person):
    party = Party(serve(), person, "Bruxos", ("Kara", "Ilo"))
    gm, ana, bia = party.gm, party.ana, party.bia
    gm.menu("TV or stream")
    tv = person(WIDE).open(gm("input[readonly]").input_value()).is_connected()
    gm(".brand").click()
    gms = new_map(gm.is_connected(), sight="auto", name="Crypt", columns=20, rows=18)
    for tool, *strokes in (
        ("room", ((1, 3), (11, 11)), ((11, 6), (15, 8)), ((15, 3), (19, 12)), ((3, 11), (9, 16))),
        ("door", ((11, 6), (11, 7))),
        ("curtain", ((15, 7), (15, 8))),
        ("secret", ((5, 11), (6, 11))),
    ):
        gms.take_up(tool)
        for start, end in strokes:
            gms.drag(tuple(map(float, start)), tuple(map(float, end)))
    gm.sees("The party's shared sight", "#log")
    party.sets("Each character's own sight", "In darkness")
    gms.take_up("light")
    gm("#light-metres").fill("4")
    gm("#light-colour").fill("#66aaff")
    gms.tap(17, 9)
    gms.take_up("prop")
    gm("#prop").select_option(label="Coffin")
    gms.tap(6, 14)
    places(gms, "Tomb ghoul", 2, 8, 12)
    starts_at(gms, 5, 6)
    anas, bias = party.shows_the_map()
    party.look("crypt-dark")

    for someone, hands, lamp in ((ana, anas, "Torch"), (bia, bias, "Lantern")):
        someone.tab("sheet")
        someone(".inventory [name=text]").last.fill(lamp)
        someone(".inventory [name=text]").last.press("Enter")
        someone.tab("fight")
        hands.press(f"Light: {lamp}")
    party.look("crypt-lit")
    walks(bias, "Ilo", 10, 6)
    opens(bias, 11, 6.5)
    walks(bias, "Ilo", 14, 7)
    walks(bias, "Ilo", 15, 7)
    bias.press("Put the light out")
    expect(anas.token("Ilo")).to_have_count(0)
    expect(tv(".token")).to_have_count(0)

    walks(anas, "Kara", 5, 10)
    gms.tap(5.5, 11.0)
    gms.press("Reveal it as a door")
    assert not was_ever_sent(ana, "coffin")
    opens(anas, 5.5, 11)
    expect(ana(".prop")).to_have_count(1)
    assert not was_ever_sent(ana, "ghoul")
    walks(anas, "Kara", 5, 14, stops_at=(5, 11))
    ana.sees("Kara stops: someone is there.")
    gm.sees("Tomb ghoul", "#sighted")
    assert not any(was_ever_sent(someone, words) for someone in (bia, tv) for words in ("ghoul", "coffin"))
    party.look("crypt-ambush")
    tv.look("crypt-tv")
    gms.tap(8, 12)
    gms.press("Look through his eyes")
    expect(gm(".blind")).to_have_count(1)
    gm.look("crypt-eyes")

    gm.press("Undo", "#controls")
    anas.finds("Kara", 5, 10)
    expect(gm("#sighted")).to_have_count(0)
    expect(ana(".token")).to_have_count(1)


def test_the_gm_draws_and_rebuilds_and_the_party_takes_the_stairs(serve, person):
    party = Party(serve(), person)
    gm, ana = party.gm, party.ana
    new_map(gm, sight="auto", name="Cellar", columns=10, rows=10)
    gms = new_map(gm, sight="auto", name="Inn", columns=16, rows=14)
    gms.take_up("room")
    gms.drag((1.0, 3.0), (12.0, 12.0))
    anas, _ = party.shows_the_map()
    anas.reads("The GM has yet to place the party.")
    expect(ana("#wall-lines path")).to_have_count(0)
    gms.take_up("move")
    gms.put("Nico", 5, 7)
    gm.press("They all start here")
    gm.key("Escape")

    gms.take_up("pen")
    gm("#ink").select_option(label="Red")
    gms.drag((2, 4), (3, 6), (4, 4), (5, 5))
    gms.take_up("text")
    gm("#text").fill("Taproom")
    gms.tap(8, 4)
    gm("#text").fill("Loose board")
    gm("#layer").select_option(label="For the GM alone")
    gms.tap(4, 10)
    expect(ana(".written")).to_have_text("Taproom")
    expect(ana(".inked[data-ink=red]")).to_have_count(1)

    expect(ana("#sketching-tools")).to_be_hidden()
    party.sets("Players may sketch")
    anas.take_up("cone")
    anas.drag((5, 7), (9, 7))
    gm.sees("4 m", "#map-sketches")
    party.look("inn-drawn")
    party.sets("Players may sketch")
    expect(ana("[name=map-tool][value=move]")).to_be_checked()

    gms.take_up("edit")
    gms.drag((12.0, 9.5), (14.0, 9.5))
    expect(ana("#wall-lines path[d*='M14 7L14 8']")).to_have_count(1)
    gms.tap(14.0, 9.5)
    gm.look("inn-wall")
    gms.press("Curtain")
    expect(ana(".curtains[d*='M14 7L14 8']")).to_have_count(1)

    gms.take_up("stairs")
    gms.tap(5, 8)
    gms.press("Build them")
    anas.press("Take the party by the stairs")
    expect(ana(".ground")).to_have_attribute("data-columns", "10")
    anas.open().press("Take the party by the stairs")
    expect(ana(".written")).to_have_text("Taproom")
    assert not was_ever_sent(ana, "Loose board")


def test_a_picture_is_aligned_again_while_it_is_on_the_table(serve, person, tmp_path):
    party = Party(serve(), person)
    (file := tmp_path / "yard.jpg").write_bytes(picture("olive", (640, 320)))
    new_map(party.gm, sight="auto", file=file, columns=20, rows=10)
    party.shows_the_map()
    before = party.ana(".ground image").first.get_attribute("href")
    party.sets("Align the picture again")
    expect(party.gm("canvas")).not_to_have_attribute("width", "300")
    party.gm("[name=cell_pixels]").fill("64")
    party.gm.look("align-again")
    party.gm.press("Align it")
    expect(party.ana(".ground")).to_have_attribute("data-columns", "10")
    expect(party.ana(".ground image").first).not_to_have_attribute("href", before)
    party.gm.is_connected().press("Undo", "#controls")
    expect(party.ana(".ground image").first).to_have_attribute("href", before)
