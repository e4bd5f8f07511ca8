"""Plays in Chromium, and writes the manual's pictures to `docs/`."""

from base64 import b64decode
from functools import partial
from io import BytesIO
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import launch
from tests.browser.person import Person
from tests.browser.skirmish import Skirmish
from tests.server import ROOT, Server

DOCS = ROOT / "docs"
MARGIN = 14
LEAST_FRAME_MS = 70
LAST_FRAME_MS = 3500
KEYS = "(tokens) => tokens.map((token) => token.dataset.who)"
QUIET_MS = 5500  # toasts are gone by then


def side_by_side(fight, name):
    fight.gm.page.wait_for_timeout(QUIET_MS)
    desk, phone = (Image.open(BytesIO(each.page.screenshot())) for each in (fight.gm, fight.ana))
    both = Image.new("RGB", (desk.width + phone.width + 2 * MARGIN, desk.height))
    both.paste(desk)
    both.paste(phone, (desk.width + MARGIN, (desk.height - phone.height) // 2))
    both.save(DOCS / name, quality=85)


def film_the_replay(gm, name):
    frames, camera = [], gm.context.new_cdp_session(gm.page)

    def keep(frame):
        camera.send("Page.screencastFrameAck", {"sessionId": frame["sessionId"]})
        at = round(frame["metadata"]["timestamp"] * 1000)
        if not frames or at - frames[-1][0] >= LEAST_FRAME_MS:
            frames.append((at, b64decode(frame["data"])))

    gm("[data-replay]").click()
    camera.on("Page.screencastFrame", keep)
    camera.send("Page.startScreencast", {"format": "jpeg", "quality": 95})
    expect(gm("[data-replay]")).to_be_visible()
    gm.page.wait_for_timeout(1200)
    camera.send("Page.stopScreencast")
    scene = gm(".scene").bounding_box()
    edges = (scene["x"], scene["y"], scene["x"] + scene["width"], scene["y"] + scene["height"])
    first, *rest = (Image.open(BytesIO(picture)).crop(edges) for _, picture in frames)
    durations = [later[0] - earlier[0] for earlier, later in pairwise(frames)] + [LAST_FRAME_MS]
    first.save(DOCS / name, save_all=True, append_images=rest, duration=durations, quality=70, loop=0)


def in_the_dark(fight):
    [hero], hall = fight.seats, {"map": "hall"}
    fight.ends()
    fight.sends("remove_tokens", who=fight.gm(".token[data-side=foes]").evaluate_all(KEYS), **hall)
    for x, y in ((4, 4), (4, 9), (10, 4), (10, 9)):
        fight.sends("draw", tool="room", points=f"{x},{y} {x + 1},{y + 1}", **hall)
    for prop, at in (("star-altar", "13.5,7.5"), ("crossed-bones", "8.5,10.5"), ("chest", "19.5,5.5")):
        fight.sends("add_drawing", tool="prop", prop=prop, points=at, **hall)
    fight.sends("draw", tool="secret", points="12,12 13,12", **hall)
    fight.sends("add_light", at="18.5,8.5", metres=4, colour="#6fb7ff", **hall)
    fight.sends("place_npcs", who="ghoul", at="18,6", **hall)
    fight.sends("set_ambient", ambient="dark", **hall)
    fight.sends("set_sight", mode="own", **hall)
    fight.sends("carry_light", who=hero, lamp="torch")
    fight.sends("put_tokens", who=[hero], to="11,7", **hall)
    for someone in (fight.gm, fight.ana):
        someone("[data-folds=theatre]").click()
    return fight


def main():
    expect.set_options(timeout=30_000)
    with TemporaryDirectory() as data, Server(Path(data), loaded=True) as server, sync_playwright() as playwright:
        person = partial(Person, launch(playwright))
        duel = Skirmish(server, person, "astellas", 3, reduced_motion="no-preference")
        duel.plays_a_round()
        side_by_side(duel, "table.webp")
        film_the_replay(duel.gm, "reveal.webp")
        crowd = Skirmish(server, person, "astellas", 16, on_a_map=True, languages=("pt-BR", "pt-BR"))
        crowd.plays_a_round()
        side_by_side(crowd, "map.webp")
        side_by_side(in_the_dark(Skirmish(server, person, "bruxos", 3, on_a_map=True)), "sight.webp")


if __name__ == "__main__":
    main()
