import re
from datetime import timedelta

import pytest
from django.db.models import F

from combat.commands.campaigns.edits import EditCharacter
from combat.commands.campaigns.foundation import content_of
from combat.commands.execution import execute
from combat.commands.fights.encounters import EditEncounter
from combat.models import PageVersion, Picture, Seat
from combat.notes.passages import passages_of
from combat.rules.refusals import Forbidden, Refusal, Stale, Unconfirmed
from combat.store import pages
from tests.notes.notebook import Notebook
from tests.web.cast import Cast
from tests.web.secrets import seen_after

pytestmark = pytest.mark.database


def names_in(html):
    return re.findall(r'data-leaf="notes/(?:\w+/|\?folder=[^"]*)">\s*<svg.*?</svg>\s*(?:<span>)?([^<]*)', html)


def test_pages_are_listed_by_folder_and_in_the_order_of_their_numbers(book, cast):
    for name, folder in (("Room 10", "Tomb"), ("Room 2", " Tomb/"), ("Well", "Tomb\\Deep"), ("Hook", "")):
        book.write(name, folder=folder)
    assert names_in(book.read(cast.gm)) == ["Tomb", "Hook"]
    assert names_in(book.read(cast.gm, "?folder=Tomb")) == ["Deep", "Room 2", "Room 10"]
    book.write("Other", folder="tomb/Deep")
    cast.send(cast.gm, "rename_folder", folder="Tomb", path="Hills/Barrow")
    assert names_in(book.read(cast.gm, "?folder=Hills/Barrow/Deep")) == ["Well"]
    assert names_in(book.read(cast.gm)) == ["Hills", "tomb", "Hook"]


def test_numbered_pages_come_before_the_others(book, cast):
    names = ["0. Start", "2. Road", "3. Tomb", "3.2 Hall", "3.10 Crypt", "10. Dawn", "Appendix", "Room", "Room 1"]
    for name in reversed(names):
        book.write(name)
    assert names_in(book.read(cast.gm)) == names


def test_search_ignores_accents_and_puts_names_first(book, cast):
    book.write("Hall", "A **poção** azul stands on the altar.")
    book.write("Poções")
    found = book.read(cast.gm, "?q=POC")
    assert names_in(found) == ["Poções", "Hall"]
    assert "A poção azul stands on the altar." in found
    assert names_in(book.read(cast.gm, "?q=hall azul")) == ["Hall"]


def test_a_players_search_finds_a_links_label_and_not_the_name_under_it(book, cast):
    book.write("Inn", "Ask [[The vampire|the old man]].", sharing="everyone")
    asked = [(cast.ana, "old man"), (cast.ana, "vampire"), (cast.gm, "vampire")]
    assert [names_in(book.read(seat, f"?q={words}")) for seat, words in asked] == [["Inn"], [], ["Inn"]]


def test_no_leaf_of_a_players_tells_of_a_secret(book, cast):
    words = "Ask about [[Traitor]], [[map: Lair]] and [[Ambush]]."
    shared = book.write("Village", words, "Act 1", "party")
    addresses = ["", "?folder=Act 1", "?folder=Plot", "?q=traitor", "?q=poison", "names/?q=", "new/"]
    addresses += [f"{shared}/{each}" for each in ("", "edit/", "settings/")]

    def everything():
        return [book.read(cast.ana, address) for address in addresses]

    before = everything()
    secret = book.write("Traitor", "poison", "Plot")
    book.write("Cellar", "poison", "Act 1")
    cast.send(cast.gm, "share_page", page=secret, sharing="chosen", seats=[cast.bia.key])
    execute(cast.gm, EditEncounter("ambush", {"name": "Ambush"}))
    book.save(cast.gm, shared, words, f"> [!gm]\n> poison\n\n{words}\n\n> [!gm] [[Cellar]]")
    cast.send(cast.gm, "rename_page", page=secret, name="The priest", folder="Plot")
    assert everything() == before
    assert {book.ask(cast.ana, f"{secret}/{each}").status_code for each in ("", "edit/", "settings/")} == {404}
    assert "The priest" in book.read(cast.bia, f"{shared}/")
    preview = book.ask(cast.gm, f"{shared}/", headers={"Astellas-Preview": cast.ana.key})
    assert preview.text == book.read(cast.ana, f"{shared}/")


def test_only_the_chosen_hear_of_a_page_and_it_can_be_taken_back(book, cast):
    key = book.write("Dream", "You see a tower.")

    def share():
        cast.send(cast.gm, "share_page", page=key, sharing="chosen", seats=[cast.ana.key])

    assert "Dream" in seen_after(cast, cast.ana, share)
    assert seen_after(cast, cast.bia, share) == seen_after(cast, cast.bia, lambda: None)
    share()
    assert "You see a tower." in book.read(cast.ana, f"{key}/")
    assert book.save(cast.ana, key, "", "Mine").status_code == 404
    with pytest.raises(Forbidden):
        cast.send(cast.ana, "rename_page", page=key, name="Mine")
    with pytest.raises(Stale, match="no such page"):
        cast.send(cast.bia, "rename_page", page=key, name="Mine")
    cast.send(cast.gm, "share_page", page=key, sharing="gm")
    assert book.ask(cast.ana, f"{key}/").status_code == 404


def test_a_player_writes_around_the_gms_passages(book, cast):
    key = book.write("Diary", "Day one\n\n> [!gm] they missed the key\n\nDay two", sharing="party")
    assert book.save(cast.ana, key, "Day one\n\nDay two", "Day one, rain\n\nDay two").json() == {"changes": []}
    answer = book.save(cast.bia, key, "Day one\n\nDay two", "Day one\r\n\r\nDay two, sun\0")
    assert "key" not in answer.text and ", rain" in answer.text
    assert book.text(key) == "Day one, rain\n\n> [!gm] they missed the key\n\nDay two, sun"
    assert book.save(cast.ana, key, "", "> [!gm] mine").status_code == 422
    assert book.save(cast.seat("Eva", Seat.Role.SPECTATOR), key, "", "Hello").status_code == 404


def test_links_are_live_and_outlast_renaming(book, cast):
    key = book.write("Crypt", "[[crypt]] [[Altar]] [[Torsten]] [[Percepção 3]] [[2d6kh1]] [[Nowhere]]")
    altar = book.write("Altar")  # after the link to it
    execute(cast.gm, EditEncounter("crypt", {"name": "Crypt"}))
    cast.send(cast.gm, "rename_page", page=altar, name="Shrine")
    execute(cast.gm, EditCharacter("torsten", {}, "Thorvald"))
    book.write("Altar")
    html = book.read(cast.gm, f"{key}/")
    leaves = re.findall(r'class="wiki[^"]*" data-leaf="([^"]*)">.*?</svg>([^<]*)', html)
    assert leaves == [
        ("rooms/crypt/", "Crypt"),
        (f"notes/{altar}/", "Shrine"),
        ("notes/npcs/torsten/", "Thorvald"),
        ("pins/test/?text=Percep%C3%A7%C3%A3o+3", "Percepção 3"),
        ("notes/new/?name=Nowhere&amp;folder=", "Nowhere"),
    ]
    assert '"start_encounter"' in html and '"/gr 2d6kh1"' in html
    assert [each["link"] for each in book.ask(cast.gm, "names/?q=cry").json()["names"]] == ["Crypt", "encounter: Crypt"]


def test_a_link_follows_the_namesake_that_took_a_binned_pages_place(book, cast):
    first = book.write("Altar")
    key = book.write("Crypt", "[[Altar]]")
    cast.send(cast.gm, "bin_page", page=first)
    cast.send(cast.gm, "rename_page", page=(second := book.write("Altar")), name="Shrine")
    assert f'data-leaf="notes/{second}/"' in book.read(cast.gm, f"{key}/")


def test_a_passage_is_read_to_the_table_without_the_rest_of_its_page(book, cast):
    text = "> [!read]\n> A **chest** waits. ![Mimic](picture:a1)\n> [!gm] It bites.\n\nLoot: teeth"
    key = book.write("Mimic room", text)
    passage = passages_of(text)[0].key
    seen = seen_after(cast, cast.ana, lambda: cast.send(cast.gm, "read_aloud", page=key, passage=passage))
    assert "A <strong>chest</strong> waits." in seen and "A chest waits." in seen
    assert [word for word in ("Mimic", "bites", "teeth", key) if word in seen] == []
    cast.send(cast.gm, "read_aloud", page=key, passage=passage)
    cast.send(cast.gm, "end_reading")
    assert "The GM reads" not in cast.screen(cast.ana)
    book.save(cast.gm, key, text, text.replace("chest", "door"))
    with pytest.raises(Stale, match="has changed"):
        cast.send(cast.gm, "read_aloud", page=key, passage=passage)


def versions_of(key):
    return list(PageVersion.objects.filter(page=key).values_list("author", "text"))


def test_a_version_is_kept_for_each_sitting_each_new_writer_and_each_large_cut(book, cast):
    long = "word " * 40
    key = book.write("Diary", "A", sharing="party")
    book.save(cast.gm, key, "A", long)
    book.save(cast.ana, key, long, f"{long}B")
    book.save(cast.gm, key, f"{long}B", f"{long}B C")
    book.save(cast.ana, key, f"{long}B C", "")
    PageVersion.objects.update(began_at=F("began_at") - timedelta(minutes=6))
    book.save(cast.ana, key, "", "D")
    gm = cast.gm.name
    assert versions_of(key) == [(gm, long), (f"Ana, {gm}", f"{long}B C"), ("Ana", ""), ("Ana", "D")]
    first = PageVersion.objects.first().pk
    assert "<del>D</del>" in book.read(cast.gm, f"{key}/versions/{first}/")
    cast.send(cast.gm, "restore_version", page=key, version=first)
    assert (book.text(key), versions_of(key)[-2:]) == (long, [("Ana", "D"), (gm, long)])


def test_a_picture_is_seen_only_where_its_line_is(book, cast):
    secret, shared = book.write("Lair"), book.write("Diary", sharing="party")
    hidden, covered = book.add_picture(cast.gm, secret), book.add_picture(cast.gm, shared)
    book.save(cast.gm, shared, "", f"> [!gm] ![](picture:{covered})")
    own = book.add_picture(cast.ana, shared)
    book.save(cast.ana, shared, "", f"![](picture:{own}) ![](picture:{hidden})")
    asked = [(shared, own), (shared, hidden), (secret, hidden), (shared, covered)]
    assert [book.ask(cast.bia, f"{page}/pictures/{key}/").status_code for page, key in asked] == [200, 404, 404, 404]
    pasted = book.write("Copy", f"![](picture:{hidden})", sharing="everyone")
    cast.send(cast.gm, "bin_page", page=secret)
    cast.send(cast.gm, "bin_page", page=shared)
    with pytest.raises(Unconfirmed):
        cast.send(cast.gm, "empty_bin")
    cast.send(cast.gm, "empty_bin", is_confirmed=True)
    assert list(Picture.objects.values_list("key", flat=True)) == [hidden]
    assert book.ask(cast.bia, f"{pasted}/pictures/{hidden}/").status_code == 200


def test_a_page_comes_back_from_the_bin(book, cast):
    key = book.write("Hook", "A letter", sharing="everyone")
    cast.send(cast.gm, "bin_page", page=key)
    assert (names_in(book.read(cast.ana)), "Hook" in book.read(cast.gm, "bin/")) == ([], True)
    cast.send(cast.gm, "bin_page", page=key, on=False)
    assert "A letter" in book.read(cast.ana, f"{key}/")


def test_limits_are_refused_by_name_and_change_nothing(book, cast, monkeypatch):
    key = book.write("Long", full := "çã🗡\n" * (pages.LONGEST_TEXT // 4))
    refusal = book.save(cast.gm, key, full, f"{full}!")
    assert (refusal.status_code, "50000 characters" in refusal.text, book.text(key)) == (422, True, full)
    monkeypatch.setattr(pages, "MOST_PAGES", 1)
    assert "at most 1 pages" in book.ask(cast.gm, "new/", "post", data={"name": "More"}).text
    with pytest.raises(Refusal, match="needs a name"):
        cast.send(cast.gm, "rename_page", page=key, name=" \0")


@pytest.mark.parametrize("game", ["astellas", "bruxos"])
def test_a_link_to_an_npc_opens_his_figures(db, game):
    cast = Cast(game, content_of(game)["demo"]["party"][:2])
    assert re.search(r"<dd>(\d+)/\1</dd>", Notebook(cast).read(cast.gm, "npcs/wolf/"))
