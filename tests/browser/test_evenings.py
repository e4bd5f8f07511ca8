import re
from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from tests.browser.person import PHONE, WIDE
from tests.browser.test_chat import say


def bright_picture():
    gradient = Image.linear_gradient("L").resize((800, 500))
    Image.merge("RGB", [gradient, gradient.point(lambda _: 235), gradient.rotate(180)]).save(data := BytesIO(), "PNG")
    return {"name": "inn.png", "mimeType": "image/png", "buffer": data.getvalue()}


def test_an_evening_in_a_village_is_searched_recapped_and_recalled(serve, person):
    gm = person().open(serve("--demo").link).is_connected()
    ana = person(PHONE).join(gm.invitation(), "Ana", "Nico")
    gm.menu("TV")
    tv = person(WIDE).open(gm("main input[readonly]").input_value()).is_connected()
    gm(".brand").click()
    gm.is_connected().leaf("Evenings")
    gm.look("evenings-none")
    gm.press("Open the evening")

    gm.leaf("Villagers")
    gm("#new-villager-name").fill("Old Zé")
    gm.press("Add", "#leaf")
    gm.press("Choose a face")
    gm("#sieve-faces").fill("BARBA")
    gm.look("villager-faces")
    gm.press("Viking")
    expect(gm(".villager img")).to_be_visible()
    gm.look("villager")
    gm.press("Speak as")
    say(gm, "A poção está na cripta, e ninguém voltou de lá desde o inverno.")
    say(gm, "/as Rosa Nonsense!")
    expect(ana("#log img.portrait")).to_have_count(1)

    gm.leaf("Villagers")
    gm.look("villagers")
    gm.press("Backdrop", "#leaf")
    gm("#backdrop-place").fill("The Salt Inn")
    gm("#leaf [name=upload]").set_input_files(bright_picture())
    ana.tab("fight")
    for each, name in ((gm, "desk"), (ana, "phone"), (tv, "tv")):
        expect(each("#backdrop img")).to_have_js_property("naturalWidth", 800)
        each.look(f"backdrop-{name}")

    gm.press("End the fight")
    expect(gm("#backdrop button")).to_be_visible()
    gm.look("backdrop-at-peace")

    ana.tab("log")
    ana.look("log-divided")
    ana.press("Search the log")
    ana("#log-query").fill("pocao")
    expect(ana("#log-found .entry")).to_have_count(1)
    gm.tab("log")
    say(gm, "Não bebam a POÇÃO!")
    expect(ana("#log-found .entry")).to_have_count(2)
    ana.look("log-found")
    ana.press("Search the log")
    expect(ana("#log")).to_be_visible()

    gm.leaf("Evenings")
    gm.press("Close the evening")
    gm.press("Close and draft the recap")
    gm.sees("The Salt Inn", ".recap")
    gm.page.evaluate("delete Navigator.prototype.clipboard")  # as on plain http
    gm.press("Copy for a chat app")
    gm.sees("Copied", "#copied")
    gm.look("recap")
    gm.press("Read its log")
    gm.sees("End of the evening", "#log-found")
    gm("#chat-text").press("ControlOrMeta+v")
    expect(gm("#chat-text")).to_have_value(re.compile(r"^\*Recap: Evening 1\*\n\n\*Places\*\n- The Salt Inn"))

    gm.leaf("Evenings")
    gm.look("evenings-next")
    gm.press("Open the evening")
    ana.tab("fight")
    for each, name in ((gm, "desk"), (ana, "phone"), (tv, "tv")):
        expect(each("#previously").get_by_text("The Salt Inn")).to_be_visible()
        each.look(f"previously-{name}")
    ana.leaf("Evenings")
    ana.sees("The Salt Inn", ".recap")
    ana.look("evenings-phone")
