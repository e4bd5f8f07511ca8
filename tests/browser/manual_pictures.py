"""The scenes that the manual shows. Players read it too, so none is taken from a ready adventure."""

from playwright.sync_api import expect

from tests.browser.bestiary import write_power
from tests.browser.board import Hands
from tests.browser.studio import photograph, side_by_side

SHARP = {"device_scale_factor": 1.5}
NARROW_DESK = {"width": 1180, "height": 800}
KEYS = "(tokens) => tokens.map((token) => token.dataset.who)"
HALL = {"map": "hall"}
# The examples in notes.md.
ROOM = """Cold air rises from the [[Crypt]].
[[Perception 3]] finds a loose stone, which falls for 2d6.

> [!read]
> Torchlight dances on wet stone.

> [!gm]
> The priest has the key."""
SALA = """Um ar gelado sobe da [[Cripta]].
[[Percepção 3]] revela uma pedra solta, que cai causando 2d6.

> [!ler]
> A luz da tocha dança na pedra úmida.

> [!mestre]
> O padre está com a chave."""


def declaring(studio):
    fight = studio.skirmish("astellas", 3, **SHARP)
    ana = fight.ana
    choosing = photograph(ana)
    ana.answers(studio.label("Attack"))
    expect(ana(".dock")).to_contain_text("%")
    studio.keep("declaring", side_by_side(choosing, photograph(ana)))
    fight.plays_a_round()
    studio.keep("bout", photograph(ana, "#stage"))


def screen(studio):
    fight = studio.skirmish("astellas", 3)
    fight.plays_a_round()
    fight.gm.tab("log")
    studio.keep("screen", photograph(fight.gm), most_bytes=70_000)


def countdown(studio):
    fight = studio.skirmish("bruxos", 3, **SHARP)
    (studio.server.data / "faces").write_text("6 4 2 14 1 3 3 1 1 1")
    fight.takes_a_step()
    fight.takes_a_step()
    expect(fight.ana("#stage .bout")).to_have_count(1)
    expect(fight.ana(".ladder .act")).to_have_count(2)
    studio.keep("countdown", photograph(fight.ana, "#stage", ".ladder"))


def emptied_hall(studio, game, **options):
    fight = studio.skirmish(game, 3, on_a_map=True, **options)
    fight.ends()
    fight.sends("remove_tokens", who=fight.gm(".token[data-side=foes]").evaluate_all(KEYS), **HALL)
    return fight


def pin_a_page(studio, hands, name, at, text):
    gm = hands.person
    hands.tap(*at)
    gm("#pin-name").fill(name)
    gm.press(studio.label("New page"), "#new-pin")
    gm("#page-text").fill(text)
    expect(gm("#page-state")).to_have_text(studio.label("Saved"))
    gm.press(studio.label("Done"), "#leaf")
    expect(gm("#leaf > .markdown")).to_be_visible()


def dungeon(studio):
    fight = emptied_hall(studio, "astellas", **SHARP)
    gm, [hero] = fight.gm, fight.seats
    fight.sends("set_sight", mode="none", **HALL)
    fight.sends("put_tokens", who=[hero], to="4,6", **HALL)
    hands = Hands(gm).open()
    gm("#building-tools > summary").click()
    studio.keep("build", photograph(gm, ".tools", "#building-tools > div", margin=4))
    gm("#building-tools > summary").click()

    hands.take_up("pin")
    pin_a_page(studio, hands, studio.either("Crypt", "Cripta"), (18, 6), "…")
    pin_a_page(studio, hands, studio.either("The hall", "O salão"), (3, 3), studio.either(ROOM, SALA))
    studio.keep("page", photograph(gm, "#leaf .leaf-head", "#leaf > .markdown > :last-child", margin=8))

    hands.tap(11, 5)
    gm("#pin-name").fill(studio.either("Pit", "Fosso"))
    gm.press(studio.label("New trap"), "#new-pin")
    trap = {"test": studio.either("Dexterity 3", "Destreza 3"), "harm": "1d4", "rows": "4", "columns": "2"}
    for field, value in trap.items():
        gm(f"#trap-{field}").fill(value)
    gm.press(studio.label("Set the trap"), "#leaf")
    hands.take_up("move")
    anas = Hands(fight.ana).open()
    anas.finds("Nico", 4, 6)
    anas.drag((4, 6), (14, 6))
    hands.finds("Nico", 11, 6)
    expect(gm(".sprung")).to_be_visible()
    gm.page.set_viewport_size(NARROW_DESK)
    hands.open()
    studio.keep("trap", photograph(gm, ".ground", ".sprung", margin=4))


def power(studio):
    gm, label = studio.skirmish("astellas", 3, **SHARP).gm, studio.label
    gm.menu(label("Bestiary"))
    gm.press(label("New NPC"))
    gm.page.set_viewport_size({"width": 520, "height": 1200})
    gm.press(label("Add a power"))
    shaken = studio.either("Shaken", "Abalado")
    howl = {
        "Name of the power": studio.either("Dread howl", "Uivo medonho"),
        "On whom": label("An area"),
        "Radius (m)": "6",
        "Uses": "1",
        "Effect": label("A named condition"),
        "Condition": shaken,
        "Rounds": "2",
    }
    editor = write_power(gm, {label(field): value for field, value in howl.items()})
    expect(editor.locator(".reads")).to_contain_text(shaken)
    editor.evaluate("(editor) => { document.activeElement.blur(); editor.scrollIntoView({ block: 'center' }); }")
    studio.keep("power", photograph(gm, ".power", margin=10))


def crowd(studio):
    fight = studio.skirmish("astellas", 16, on_a_map=True)
    fight.plays_a_round()
    for someone in (fight.gm, fight.ana):
        Hands(someone).fold_the_results()
    both = side_by_side(photograph(fight.gm, ".scene", ".npc-orders"), photograph(fight.ana))
    studio.keep("map", both, most_bytes=70_000)


def darkness(studio):
    fight = emptied_hall(studio, "bruxos")
    [hero] = fight.seats
    for x, y in ((4, 4), (4, 9), (10, 4), (10, 9)):
        fight.sends("draw", tool="room", points=f"{x},{y} {x + 1},{y + 1}", **HALL)
    for prop, at in (("star-altar", "13.5,7.5"), ("crossed-bones", "8.5,10.5"), ("chest", "19.5,5.5")):
        fight.sends("add_drawing", tool="prop", prop=prop, points=at, **HALL)
    fight.sends("draw", tool="secret", points="12,12 13,12", **HALL)
    fight.sends("add_light", at="18.5,8.5", metres=4, colour="#6fb7ff", **HALL)
    fight.sends("place_npcs", who="ghoul", at="18,6", **HALL)
    fight.sends("set_ambient", ambient="dark", **HALL)
    fight.sends("set_sight", mode="own", **HALL)
    fight.sends("carry_light", who=hero, lamp="torch")
    fight.sends("put_tokens", who=[hero], to="11,7", **HALL)
    for someone in (fight.gm, fight.ana):
        expect(someone('.token[data-at="11,7"]')).to_be_attached()
        Hands(someone).fold_the_results()
    studio.keep("sight", side_by_side(photograph(fight.gm, ".scene"), photograph(fight.ana, ".scene")))


SCENES = (screen, declaring, countdown, dungeon, power, crowd, darkness)
