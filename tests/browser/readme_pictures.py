"""Plays two fights in Chromium, and writes the README's pictures to `docs/`."""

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


if __name__ == "__main__":
    main()
