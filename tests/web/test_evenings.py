import re

import pytest

from combat.board.layout import Layout
from combat.commands import execution
from combat.commands.maps.shelf import CreateMap
from combat.commands.treasure.containers import MakeContainer
from combat.models import Evening, JournalEntry, Page
from combat.notes.chat_text import chat_text
from combat.notes.markdown import plain_lines
from combat.rules.refusals import Refusal
from combat.store.containers import STASH
from combat.views.evenings import log_search
from tests.web.cast import Cast
from tests.web.secrets import seen_after, watching


def get(cast, seat, address="", language="en", **query):
    return cast.client(seat, language).get(f"/table/{seat.key}/evenings/{address}", query)


def begin(cast, name="Evening 1", **values):
    cast.send(cast.gm, "open_evening", name=name, **values)
    return Evening.objects.last().key


def close(cast, key, language="en", **values):
    answer = cast.client(cast.gm, language).post(f"/table/{cast.gm.key}/evenings/{key}/close/", values)
    assert answer.status_code == 204, answer.text
    return Page.objects.get(key=Evening.objects.get(key=key).recap)


def found(cast, seat, language="en", **query):
    return re.findall(r'class="words">([^<]*)', get(cast, seat, "log/", language, **query).text)


def fight_a_round(cast, template="torsten"):
    cast.fight(template)
    while cast.table.fight.round < 2:
        cast.send(cast.gm, "advance")
    return cast.send(cast.gm, "end_fight", fight=cast.table.fight.id)


def test_one_evening_is_open_at_a_time_and_marks_the_log(cast):
    key = begin(cast)
    with pytest.raises(Refusal, match="is still open"):
        begin(cast, "Evening 2")
    close(cast, key)
    assert "Start of the evening: Evening 1" in cast.screen(cast.ana)
    assert "End of the evening: Evening 1" in cast.screen(cast.ana)
    again = cast.client(cast.gm).post(f"/table/{cast.gm.key}/evenings/{key}/close/")
    assert (again.text, Page.objects.count()) == ("That evening already has its recap.", 1)


def test_an_evening_that_is_opened_late_takes_in_todays_play(cast):
    close(cast, begin(cast))
    cast.send(cast.ana, "chat", text="Early")
    assert found(cast, cast.ana, evening=begin(cast, "Evening 2", is_late=True)) == ["Early"]


def test_a_recap_tells_of_fights_falls_places_and_handouts(cast):
    key = begin(cast)
    for name in ("Crypt", "Lair of the lich"):
        execution.execute(cast.gm, CreateMap(name[0], name, Layout(8, 8)))
        cast.send(cast.gm, "show_map", map=name[0])
    cast.send(cast.gm, "show_map")
    cast.send(cast.gm, "write_handout", name="*A* [[letter]] [!gm]", text="Run", is_shown=True)
    cast.fight()
    while cast.table.fight.round < 2:
        cast.send(cast.gm, "advance")
    table, part = cast.table, f"condition:{cast.key('Nico')}"
    table.write({part: table.stored(part) | {"dead": True}})
    cast.send(cast.gm, "end_fight", fight=cast.table.fight.id)
    assert "Lair of the lich" in get(cast, cast.gm, f"{key}/close/").text
    lines = plain_lines(close(cast, key, map="C").text)
    assert lines[:3] == ["Places", "Crypt", "Fights"]
    assert lines[3] == "A fight against Torsten, in 1 round."
    assert lines[4:] == ["Who fell", "Nico: dead", "Handouts", "*A* [[letter]] [!gm]"]


def test_a_recap_links_to_handouts_and_tells_of_a_fall_outside_any_fight(cast):
    key = begin(cast)
    cast.send(cast.gm, "write_handout", name="Letter", text="Run", is_shown=True)
    cast.send(cast.gm, "set_condition", who=cast.key("Vick"), flag="dead", on=True)
    assert close(cast, key).text == "## Who fell\n\n- Vick: dead\n\n## Handouts\n\n- [[handout: Letter]]\n"
    assert "Vick" not in close(cast, begin(cast, "Evening 2")).text


def test_a_recap_tells_of_one_who_fell_and_got_up(cast):
    key, nico = begin(cast), cast.key("Nico")
    cast.fight()
    while cast.table.fight.round < 2:
        cast.send(cast.gm, "advance")
    cast.send(cast.gm, "set_score", who=nico, score="vigor", value="-99")
    cast.send(cast.gm, "set_score", who=nico, score="vigor", value="3")
    cast.send(cast.gm, "end_fight", fight=cast.table.fight.id)
    assert "- Nico: fell, and got up again\n" in close(cast, key).text


def test_a_recap_counts_a_band_together_and_tells_of_a_fall_in_the_other_game(db):
    cast = Cast("bruxos", ("kara", "ilo"))
    key, kara = begin(cast), cast.key("Kara")
    cast.fight("bandit", 3)
    cast.send(cast.gm, "set_score", who=kara, score="blood", value="-99")
    cast.send(cast.gm, "set_status", who=kara, status="standing")
    for number in (1, 2, 3):
        cast.send(cast.gm, "set_status", who=cast.key(f"Bandit {number}"), status="dead")
    cast.send(cast.gm, "end_fight", fight=cast.table.fight.id)
    lines = plain_lines(close(cast, key).text)
    assert lines == ["Fights", "Victory against 3 × Bandit (dead).", "Who fell", "Kara: fell, and got up again"]


def test_a_recap_holds_all_of_a_rich_chest_and_not_what_was_put_back(cast):
    key, nico = begin(cast), cast.key("Nico")
    relics = [f"The relic of saint number {number}" for number in range(15)]
    execution.execute(cast.gm, MakeContainer("chest", "Urn", "\n".join(["30 gold", "Doll", *relics])))
    cast.send(cast.gm, "open_container", container="chest")
    cast.send(cast.ana, "take_from_container", who=nico, container="chest")
    cast.send(cast.ana, "put_in_container", who=nico, container="chest", text="Doll")
    assert plain_lines(close(cast, key).text) == ["Loot", ", ".join(["Urn: 30 gold coins", *relics])]


def test_a_recap_adds_up_what_was_taken_from_a_chest_and_not_what_changed_hands(cast):
    key, nico = begin(cast), cast.key("Nico")
    execution.execute(cast.gm, MakeContainer("chest", "Iron chest", "3 Rubies\nA cursed doll"))
    cast.send(cast.gm, "open_container", container="chest")
    for _ in range(2):
        cast.send(cast.ana, "take_from_container", who=nico, container="chest", text="Rubies", quantity=1)
    cast.send(cast.ana, "put_in_container", who=nico, text="Rubies")
    cast.send(cast.ana, "take_from_container", who=nico, container=STASH)
    assert close(cast, key).text == "## Loot\n\n- Iron chest: 2 × Rubies\n"
    assert "Iron chest" in get(cast, cast.bia, "log/", kind="treasure").text


def test_a_recap_adds_up_each_heros_experience(cast):
    key, nico, vick = begin(cast), cast.key("Nico"), cast.key("Vick")
    for who, amount in (([nico, vick], 100), ([nico, vick], 50), ([vick], -25)):
        cast.send(cast.gm, "award_experience", who=who, amount=amount)
    assert "## Experience\n\n- Nico: +150\n- Vick: +125\n" in close(cast, key).text


def test_a_recap_is_in_the_gms_language_in_the_other_game_too(db):
    cast = Cast("bruxos", ("kara", "ilo"))
    key = begin(cast)
    fight_a_round(cast, "bandit")
    assert re.match("## Combates.*Bandido", close(cast, key, "pt-br").text, re.DOTALL)


def test_a_recap_leaves_out_what_was_undone_whispered_hidden_or_earlier(cast):
    cast.send(cast.gm, "write_handout", name="Last week", text="Old", is_shown=True)
    key = begin(cast)
    cast.send(cast.gm, "undo", entry=fight_a_round(cast))
    cast.send(cast.gm, "undo", entry=cast.gm.campaign.journal.get(command="start_fight").number)
    cast.send(cast.gm, "chat", text="/w Ana He lies")
    cast.send(cast.gm, "write_handout", name="Slip", text="Oops", is_shown=True)
    cast.send(cast.gm, "move_handout", handout=cast.gm.campaign.handouts.last().key, does="hide")
    assert close(cast, key).text == "A quiet evening, with no fights and no loot.\n"


def test_a_recap_is_the_gms_until_he_shares_it_and_his_passages_stay_his(cast):
    page = close(cast, key := begin(cast))
    Page.objects.update(text="We met Zé.\n\n> [!gm] He is the lich.\n")
    assert "We met" not in get(cast, cast.ana).text + get(cast, cast.ana, f"{key}/").text
    assert page.key not in get(cast, cast.ana, f"{key}/").text
    assert get(cast, cast.gm).text.count("lich") == 1  # on the page, and not in what is copied
    cast.send(cast.gm, "share_recap", evening=key)
    assert "We met" in get(cast, cast.ana).text
    assert "lich" not in get(cast, cast.ana).text


def test_the_next_evening_begins_with_previously(cast, stopped_clock):
    close(cast, key := begin(cast))

    def recall(secret):
        Page.objects.update(text=f"We met Zé.\n\n> [!gm] {secret}\n")
        begin(cast, "Evening 2", recalls=key)

    seen = seen_after(cast, cast.ana, lambda: recall("He is the lich."))
    assert "We met Zé." in seen.pushes[0]
    assert seen == seen_after(cast, cast.ana, lambda: recall("He is harmless."))
    recall("")
    Page.objects.update(text="Half typed")
    assert "Half typed" not in cast.screen(cast.ana)
    assert "We met" not in watching(cast, cast.ana, lambda: cast.send(cast.gm, "put_recap_away"))


def test_a_handout_takes_the_place_of_the_recap_on_the_table(cast):
    close(cast, key := begin(cast))
    begin(cast, "Evening 2", recalls=key)
    cast.send(cast.gm, "write_handout", name="Letter", text="Run", is_shown=True)
    assert "A quiet evening" not in cast.screen(cast.ana)


def test_a_recap_that_is_thrown_away_leaves_the_table_and_can_be_drafted_again(cast):
    first = close(cast, key := begin(cast))
    cast.send(cast.gm, "show_recap", evening=key)
    Page.objects.update(is_retired=True)
    assert "A quiet evening" not in cast.screen(cast.ana)
    with pytest.raises(Refusal, match="has no recap"):
        cast.send(cast.gm, "show_recap", evening=key)
    assert "Draft the recap again" in get(cast, cast.gm, f"{key}/").text
    assert close(cast, key) != first


def test_a_recap_reads_well_in_a_chat_app():
    text = (
        "## Fights\n\n- **Won** at [[Tomb|the tomb]] \\& fled\n  - twice\n\n> [!gm] Secret\n\n"
        "> [!read] It was *dark*.\n\n![](picture:abc)\n\n1. See [the map](https://example.org/a)\n"
    )
    assert chat_text("Recap", text) == (
        "*Recap*\n\n*Fights*\n- *Won* at the tomb & fled\n  - twice\n\nIt was _dark_.\n\n"
        "1. See the map (https://example.org/a)"
    )


def test_the_log_is_searched_in_the_readers_words_and_filtered(cast):
    cast.send(cast.ana, "chat", text="A poção é minha")
    key = begin(cast)
    cast.send(cast.bia, "chat", text="/r d6 POCAO")
    assert found(cast, cast.bia, q=" Poção ") == ["d6 POCAO", "A poção é minha"]
    assert found(cast, cast.bia, q="minha ana") == found(cast, cast.bia, kind="talk") == ["A poção é minha"]
    assert found(cast, cast.bia, kind="rolls") == found(cast, cast.bia, evening=key) == ["d6 POCAO"]
    assert (found(cast, cast.bia, "pt-br", q="rola"), found(cast, cast.bia, q="rola")) == (["d6 POCAO"], [])
    assert found(cast, cast.bia, q="chat_said") == []
    assert "limit is 100" in get(cast, cast.bia, "log/", q="a" * 101).text


def test_a_search_finds_only_what_the_seat_may_read(cast):
    cast.send(cast.ana, "chat", text="/w Bia the key")
    cast.send(cast.ana, "chat", text="/w gm the lock")
    assert found(cast, cast.gm, q="the") == ["the lock"]
    assert found(cast, cast.bia, q="the") == ["the key"]
    previewed = cast.client(cast.gm).get(
        f"/table/{cast.gm.key}/evenings/log/?q=key", headers={"Astellas-Preview": cast.bia.key}
    )
    assert "the key" not in previewed.text


def test_a_search_is_bounded_by_what_the_seat_may_read_and_goes_further_back(cast, monkeypatch):
    monkeypatch.setattr(log_search, "MOST_READ", 3)
    JournalEntry.objects.all().delete()
    for text in ("needle", "hay", "hay", *["/w gm secret"] * 5, "hay"):
        cast.send(cast.ana, "chat", text=text)
    first = get(cast, cast.bia, "log/", q="needle").text
    assert "needle" not in first
    [before] = re.findall(r'data-searches-before="(\d+)"', first)
    rest = get(cast, cast.bia, "log/", q="needle", before=before).text
    assert "needle" in rest
    assert "further back" not in rest


@pytest.mark.parametrize(("game", "party"), [("astellas", ("nico", "vick")), ("bruxos", ("kara", "ilo"))])
def test_a_recap_tells_of_a_fight_that_was_talked_out_of_and_not_of_one_without_foes(db, game, party):
    cast = Cast(game, party)
    key = begin(cast)
    cast.send(cast.gm, "start_fight")
    cast.send(cast.gm, "end_fight", fight=cast.table.fight.id)
    cast.send(cast.gm, "start_fight")
    cast.send(cast.gm, "recruit", who="wolf")
    cast.send(cast.gm, "leave", who=list(cast.table.fight.fighters)[-1])
    cast.send(cast.gm, "end_fight", fight=cast.table.fight.id)
    cast.send(cast.gm, "start_fight")
    cast.send(cast.gm, "recruit", who="bandit", count=2)
    cast.send(cast.gm, "end_fight", fight=cast.table.fight.id)
    assert plain_lines(close(cast, key).text) == ["Fights", "A meeting with 2 × Bandit ended without a blow."]
