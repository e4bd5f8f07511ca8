from combat.commands import execution
from combat.commands.treasure.roll_tables import WriteRollTable
from tests.web.secrets import seen_after
from tests.web.test_containers import in_english, leaf  # noqa: F401
from tests.web.test_inventory import refusal


def post(cast, address, **values):
    return cast.client(cast.gm).post(f"/table/{cast.gm.key}/treasure/tables/{address}", values)


def test_a_table_is_pasted_rolled_in_secret_and_told_once(cast):
    refused = post(cast, "new/", name="Foes", text="1-2 Nothing\n4 Wolves")
    assert (refused.status_code, refused.text) == (422, "No row covers 3 on d4.")
    made = post(cast, "new/", name="Foes", text="1-3 Nothing\n4 2d4 [[Wolf|wolves]] and [[d6x10]] <b>fleas")
    key = made.headers["Astellas-Opens"].split("/")[2]
    cast.will_roll([4], [2, 3], [6])
    entry = cast.send(cast.gm, "roll_on_table", table=key)
    words = "5 wolves and 60 &lt;b&gt;fleas"
    assert words in leaf(cast, cast.gm, "tables/").text and words in leaf(cast, cast.gm, f"tables/{key}/").text
    assert "fleas" in cast.screen(cast.gm) and "fleas" not in cast.screen(cast.ana)
    assert leaf(cast, cast.ana, f"tables/{key}/").status_code == 403
    cast.send(cast.gm, "tell_result", entry=entry)
    assert words in cast.screen(cast.ana)
    assert "already been told" in refusal(cast, cast.gm, "tell_result", entry=entry)


def test_a_secret_roll_sends_players_the_same_whatever_it_gave(cast):
    execution.execute(cast.gm, WriteRollTable("rumours", "Rumours", "The well is cursed\nThe priest lies"))

    def seen(face, **values):
        cast.will_roll([face])
        return seen_after(cast, cast.ana, lambda: cast.send(cast.gm, "roll_on_table", table="rumours", **values))

    assert seen(1) == seen(2)
    assert "The priest lies" in seen(2, is_public=True)


def test_a_table_is_edited_removed_and_brought_back(cast):
    execution.execute(cast.gm, WriteRollTable("rumours", "Rumours", "Old news"))
    post(cast, "rumours/edit/", name="Gossip", text="Fresh news")
    assert "Fresh news" in leaf(cast, cast.gm, "tables/rumours/edit/").text
    cast.send(cast.gm, "retire_roll_table", table="rumours")
    assert "no longer here" in refusal(cast, cast.gm, "roll_on_table", table="rumours")
    cast.send(cast.gm, "retire_roll_table", table="rumours", is_retired=False)
    cast.send(cast.gm, "roll_on_table", table="rumours")
    assert "Gossip · 1" in leaf(cast, cast.gm, "tables/").text
