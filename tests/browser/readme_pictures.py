"""Plays in Chromium, and writes the pictures of the README and the manual. Name scenes to take only those."""

import sys
from base64 import b64decode
from io import BytesIO
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import launch
from tests.browser.manual_pictures import SCENES
from tests.browser.studio import SUFFIXES, Studio, photograph, side_by_side
from tests.server import Server

LEAST_FRAME_MS = 70
LAST_FRAME_MS = 3500


def film_the_replay(gm, path):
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
    first.save(path, save_all=True, append_images=rest, duration=durations, quality=70, loop=0)


def readme(studio):
    duel = studio.skirmish("astellas", 3, reduced_motion="no-preference")
    duel.plays_a_round()
    for someone in (duel.gm, duel.ana):
        expect(someone("[data-replay]")).to_be_visible()
    studio.keep("table", side_by_side(photograph(duel.gm), photograph(duel.ana)), most_bytes=140_000)
    film_the_replay(duel.gm, studio.path("reveal"))


def main(names):
    takes = [(readme, "en"), *((scene, language) for language in SUFFIXES for scene in SCENES)]
    if unknown := set(names) - {scene.__name__ for scene, _ in takes}:
        sys.exit(f"No such scene: {', '.join(sorted(unknown))}")
    expect.set_options(timeout=30_000)
    with TemporaryDirectory() as data, Server(Path(data), loaded=True) as server, sync_playwright() as playwright:
        browser = launch(playwright)
        for scene, language in takes:
            if not names or scene.__name__ in names:
                scene(studio := Studio(server, browser, language))
                studio.clear()
        assert server.errors.read_text() == ""


if __name__ == "__main__":
    main(sys.argv[1:])
