from PIL import Image
from playwright.sync_api import expect

from tests.browser.board import Hands, new_map
from tests.browser.person import PHONE
from tests.transfer.samples import points, universal_vtt


def test_astellas_by_mouse_touch_and_keyboard(serve, person):
    server = serve()
    gm = person().open(server.link).found("The salt road")
    invitation = gm.invitation()
    ana, bia = person(PHONE).join(invitation, "Ana", "Nico"), person().join(invitation, "Bia", "Vick")

    # A guardroom with a door, some mud, and an archer hidden under fog.
    gms = new_map(gm, name="Gatehouse", columns=16, rows=12)
    gms.take_up("room")
    gms.drag((11.0, 1.0), (15.0, 5.0))
    gms.take_up("door")
    gms.drag((11.0, 3.0), (11.0, 4.0))
    gms.take_up("rough")
    gms.drag((1, 1), (3, 2))
    gms.take_up("cover")
    gms.drag((11, 1), (14, 4))
    gms.take_up("move")
    gms.tap(13, 3)
    gm("#ambush-who").select_option(label="Bandit archer")
    gm.look("map-preparing")
    gms.press("Hide them here")
    gms.finds("Bandit archer", 13, 3)
    expect(ana(".ground")).to_have_count(0)
    gm.press("Show it to the table")

    # Outside a fight, a drag is a move.
    anas, bias = Hands(ana).open(), Hands(bia).open()
    anas.put("Nico", 2, 6)
    bias.put("Vick", 2, 8)
    gm.press("Start a fight")
    gm.recruit("Bandit", 2)
    gms.put("Bandit 1", 9, 6)
    gms.put("Bandit 2", 12, 8)
    gm.press("Begin")

    anas.reads("Move 6 m")
    expect(ana(".band")).to_have_count(1)
    ana.look("map-phone-reach")
    anas.tap(8, 9)
    anas.reads("7.3 m, the limit is 6 m.")
    anas.tap(5, 6)
    anas.press("Here, then on")
    anas.reads("3 m planned")
    anas.drag((5, 6), (8, 6))
    anas.reads("Move: 6 m / 6 m")
    ana.look("map-phone-route")
    anas.press("Move here")

    bia("#viewport").focus()
    for key in ("ArrowDown", "ArrowDown", " ", "ArrowRight", "ArrowRight"):
        bia.key(key)
    bias.reads("Move: 4 m / 6 m")
    bia.key("Enter")
    bia.sees("Vick's move is sealed")
    assert not any("planned" in frame for frame in gm.frames)
    gms.finds("Nico", 2, 6)

    gms.tap(12, 8)
    gms.tap(4, 8)
    gms.reads("8 m, the limit is 6 m.")
    gm.look("map-too-far")
    gms.press("Waive the limit and move")
    bia.sees("The GM waived this round's movement limit for Bandit 2.", "#log")
    gm.press("The rest stay")
    for hands in (gms, anas, bias):
        hands.finds("Nico", 8, 6)
        hands.finds("Vick", 4, 10)
        hands.finds("Bandit 2", 4, 8)

    anas.tap(4, 8)
    anas.reads("Out of reach: 4.5 m away.")
    anas.tap(9, 6)
    ana.look("map-phone-target")
    anas.press("Attack")
    ana.sees("Bandit 1", "#prompts .sealed")

    # A ruler and a ping reach everyone, and a pinch zooms.
    anas.take_up("ruler")
    anas.drag((0, 0), (3, 4))
    expect(bia(".pointer")).to_be_visible()
    bia.sees("5 m · Ana", ".pointer")
    gms.take_up("ping")
    gms.tap(6, 3)
    expect(ana(".pointer circle")).to_have_count(1)
    width = ana(".ground").bounding_box()["width"]
    anas.pinch(2)
    assert round(ana(".ground").bounding_box()["width"] / width, 1) == 2

    assert not any("Bandit archer" in frame for frame in ana.frames + bia.frames)
    gms.take_up("reveal")
    gms.drag((11, 1), (14, 4))
    gms.take_up("move")
    gms.tap(11.0, 3.5)
    gms.press("Open the door")
    gms.tap(13, 3)
    gms.press("Reveal")
    anas.finds("Bandit archer", 13, 3)
    ana.sees("Bandit archer", "#roster")
    gm.key("n")
    gm.look("map-gm")
    bia.look("map-player")

    gm("#map-menu summary").click()
    gm.press("Play on without a map")
    expect(ana("#faceoff")).to_be_visible()
    expect(ana("#viewport")).to_be_hidden()


def test_bruxos_by_mouse_and_touch(serve, person):
    server = serve()
    gm = person().open(server.link).found("The red tower", "Bruxos")
    ana = person(PHONE).join(gm.invitation(), "Ana", "Kara")
    gms = new_map(gm, columns=24, rows=14)
    gm.press("Show it to the table")
    gm.press("Start a fight")
    gm.recruit("Cultist", 2)
    gms.put("Kara", 2, 5)
    gms.put("Cultist 1", 3, 5)
    gms.put("Cultist 2", 16, 5)
    gm.press("Begin")

    # She sees what each destination costs before she confirms.
    anas = Hands(ana).open()
    expect(ana(".band")).to_have_count(3)
    for x, cost in ((5, "Safe"), (10, "A hard Agility test"), (20, "attacks at once, at +2")):
        anas.tap(x, 1 if x > 5 else 3)
        anas.reads(cost)
    ana.look("map-bruxos-phone")
    anas.tap(2, 1)
    anas.press("Act, then move")
    anas.tap(3, 5)
    anas.press("Attack")

    gms.drag((16, 5), (10, 9))
    gms.reads("Move: 7.7 m / 10 m")
    gm.look("map-bruxos")
    gms.press("Move, then act")
    server.will_roll([10, 1, 1], [2], [2])
    gm.press("Defend", "#orders")
    gm.key("n")
    anas.finds("Kara", 2, 1)
    anas.finds("Cultist 2", 16, 5)
    gm.key("n")
    anas.finds("Cultist 2", 10, 9)


def test_uploads(serve, person, tmp_path):
    gm = person().open(serve().link).found("The salt road")
    (tmp_path / "cellar.dd2vtt").write_bytes(universal_vtt(portals=[{"bounds": points((1, 1), (2, 1))}]))
    new_map(gm, tmp_path / "cellar.dd2vtt")
    gm.sees("Only you see cellar.")
    expect(gm(".ground image")).to_have_count(1)
    expect(gm(".door")).to_have_count(1)

    (tmp_path / "broken.png").write_bytes(b"not a picture")
    gm.menu("Maps")
    gm.look("maps")
    gm.press("New map")
    gm("[name=file]").set_input_files(tmp_path / "broken.png")
    gm("[name=name]").fill("Yard")
    gm.press("Create the map")
    gm.sees("The picture is damaged", "#map-errors")

    Image.new("RGB", (1000, 500), "green").save(tmp_path / "yard.png")
    gm("[name=file]").set_input_files(tmp_path / "yard.png")
    gm.press("Two points")
    expect(gm("[name=rows]")).to_have_value("15")
    width = gm("canvas").bounding_box()["width"]
    for x in (100, 900):
        gm("canvas").click(position={"x": x * width / 1000, "y": 100 * width / 1000})
    gm("[name=cells_apart]").fill("8")
    gm.look("map-aligning")
    gm.press("Create the map")
    gm.sees("Only you see Yard.")
    expect(gm(".ground")).to_have_attribute("data-columns", "10")
    expect(gm(".ground")).to_have_attribute("data-rows", "5")
