import pytest
from playwright.sync_api import expect

from tests.browser.board import Hands, new_map
from tests.browser.person import PHONE


@pytest.mark.parametrize(
    ("game", "hero", "test", "healing"),
    [("Astellas", "Nico", "Destreza 3", "Heal Health"), ("Bruxos", "Kara", "JP 15", "Healing")],
)
def test_a_room_is_keyed_and_its_trap_is_sprung(serve, person, game, hero, test, healing):
    server = serve()
    gm = person().open(server.link).found("The tomb", game)
    ana = person(PHONE).join(gm.invitation(), "Ana", hero)

    # The key and the trap are made while the map is still private.
    gms = new_map(gm, name="Tomb", columns=12, rows=10)
    gms.take_up("pin")
    gms.tap(8, 2)
    gm("#pin-name").fill("Crypt")
    gm.look("new-pin")
    gm.key("Enter")
    expect(gm("#leaf textarea")).to_be_visible()
    gms.tap(5, 5)
    gm("#pin-name").fill("Pit")
    gm.press("New trap", "#leaf")
    for field, value in {"test": test, "harm": "1d4", "rows": "3"}.items():
        gm(f"#trap-{field}").fill(value)
    gm.look("new-trap")
    gm.press("Set the trap", "#leaf")
    gm.sees("Crypt", "#leaf .leaf-list")
    gms.drag((8, 2), (9, 3))
    expect(gm(".pin[data-kind=page]")).to_have_attribute("data-at", "9,3")
    gm.look("pins")
    gms.take_up("move")
    gm.press("Show it to the table")

    anas = Hands(ana).open()
    expect(ana(".pin")).to_have_count(0)
    gms.tap(9, 3)
    gm.sees("Crypt", "#leaf h2")
    gm.press("Shown to the players", "#pin-bar")
    gm.look("pin-shown")
    expect(ana(".pin")).to_have_count(1)

    anas.put(hero, 2, 6)
    anas.drag((2, 6), (8, 6))
    anas.finds(hero, 5, 6)
    gm.sees(f"Pit: {hero}", "#sprung")
    gm.look("caught")
    ana.look("phone-caught")
    server.will_roll([2], [1, 1, 1, 1, 1, 1, 6, 6, 6])
    gm.press("Spring it", "#sprung")
    ana.sees(f"A trap springs on {hero}: Pit", "#log")
    expect(gm("#sprung")).to_be_empty()

    gm.tab("log")
    gm.press("Harm or heal", "#log")
    gm.press(hero, "#apply-roll")
    gm.look("apply")
    gm.press(healing, "#apply-roll")
    gm.sees(f"A roll of 2 is applied to {hero} as healing.", "#log")
    gm.look("log")

    gms.tap(5.2, 5.2)
    gm.sees("Arm it again", "#leaf")
    gm.look("trap")
    anas.tap(9.2, 3.2)
    ana.sees("The GM has marked this place.", "#leaf")
    assert not any("Crypt" in str(frame) for frame in ana.frames)


def test_a_gm_on_a_phone_pins_a_page_and_asks_for_its_test_with_a_hidden_difficulty(serve, person):
    server = serve()
    gm = person(PHONE).open(server.link).found("The tomb")
    ana = person(PHONE).join(gm.invitation(), "Ana", "Nico")
    gms = new_map(gm, name="Tomb", columns=8, rows=8)
    gms.take_up("pin")
    gm.look("phone-pin-tool")
    gms.tap(4, 6)
    gm("#pin-name").fill("Crypt")
    gm.press("New page", "#leaf")
    gm("#leaf textarea").fill("A wire: [[Percepção 7]]")
    gm.tab("fight")
    gms.tap(6, 6)
    gm("#pin-name").fill("well")
    gm.sees("Nothing to choose from.", "#pin-choices")
    gm("#pin-name").fill("cry")
    gm.look("phone-new-pin")
    gm.press("Crypt", "#pin-choices")
    gm("#leaf [aria-label='Change the pin']").last.click()
    gm.press("Move the pin", "#leaf")
    gms.tap(2, 6)
    expect(gm(".pin").last).to_have_attribute("data-at", "2,6")
    gms.tap(2, 6)
    gm.press("Percepção 7", "#leaf")
    gm.sees("Perception, at difficulty 7", "#leaf")
    gm.look("phone-test")
    gm.press("Ask, hiding the difficulty", "#leaf")

    ana.tab("fight")
    ana.answers("Roll")
    ana.sees("Only the GM knows the outcome.", "#log")
    gm.sees("The players learn neither difficulty nor outcome.", "#log")
    assert not any("difficulty 7" in str(frame) for frame in ana.frames)
