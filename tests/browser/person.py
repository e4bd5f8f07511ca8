"""Someone at the table, with a browser of their own. Set SCREENSHOTS to a folder to keep what they see."""

import os
from pathlib import Path

from playwright.sync_api import expect

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
DESK = {"viewport": {"width": 1366, "height": 768}}
SLOW_LINK = {"offline": False, "latency": 150, "downloadThroughput": 1_600_000 / 8, "uploadThroughput": 750_000 / 8}
WIDE = {"viewport": {"width": 1920, "height": 1080}}
LEGIBILITY = Path(__file__).with_name("legibility.js").read_text("utf-8")
MOST_LOOKS = 20
DOUBLE_PRESS_MS = 450  # a second press any sooner is taken for a slip


class Person:
    def __init__(self, browser, screen=DESK, language="en", album="", **options):
        self.album = album
        self.context = browser.new_context(**{**screen, "locale": language, "reduced_motion": "reduce", **options})
        self.page = self.context.new_page()
        self.frames, self.requests, self.problems = [], [], []
        self.clicks = self.keys = 0
        self.last_key = self.last_words = None
        self.questions, self.agrees = [], True
        self.page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: self.frames.append(frame)))
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.page.on("pageerror", lambda error: self.problems.append(str(error)))
        self.page.on("console", lambda line: "Content Security Policy" in line.text and self.problems.append(line.text))
        self.page.on("dialog", self._reply)

    def _reply(self, dialog):
        self.questions.append(dialog.message)
        (dialog.accept if self.agrees else dialog.dismiss)()

    def __call__(self, selector):
        return self.page.locator(selector)

    def takes_a_slow_link(self):
        devtools = self.context.new_cdp_session(self.page)
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", SLOW_LINK)

    def taps_twice(self):
        self.context.add_init_script(path=Path(__file__).with_name("double_taps.js"))
        return self

    def open(self, link):
        self.page.goto(link)
        return self

    def is_connected(self):
        expect(self("body")).to_have_attribute("data-connection", "online", timeout=20_000)
        return self

    def press(self, words, within="body"):
        """Clicks the first visible control whose text holds these words, and waits for the server's answer."""
        if words == self.last_words:  # or Playwright scrolls to get round the cover, and may land on its very edge
            expect(self("#press-cover")).to_be_hidden()
        self.last_words = words
        controls = self(within).locator("button:enabled, summary, a, label.chip").filter(visible=True)
        controls.filter(has_text=words).first.click()
        self.clicks += 1
        self.settle()

    def answers(self, *presses):
        for words in presses:
            self.press(words, ".dock")

    def key(self, key):
        if key == self.last_key:
            self.page.wait_for_timeout(DOUBLE_PRESS_MS)
        self.last_key = key
        self.page.keyboard.press(key)
        self.keys += 1
        self.settle()

    def settle(self):
        """Waits for commands and for htmx forms. A form that leads elsewhere stays busy until that page arrives."""
        expect(self("[data-sending], form[hx-post][aria-busy]")).to_have_count(0)

    def tab(self, name):
        if self(f'[data-tab-for="{name}"]').is_visible():
            self(f'[data-tab-for="{name}"]').click()

    def leaf(self, section):
        """Opens a section of the Notes pane, and waits for it."""
        self.tab("notes")
        self.press(section, ".sections")

    def menu(self, words):
        self(".topbar > .menu > summary").click()
        self.press(words, ".topbar > .menu")

    def sees(self, words, within="body"):
        expect(self(within)).to_contain_text(words)

    def row(self, name):
        return self(".fighter").filter(has=self(".name > :first-child").get_by_text(name, exact=True))

    def found(self, campaign, game="Astellas"):
        self("[name=name]").fill(campaign)
        self.press(game, "main form")
        self.press("Create the campaign")
        return self.is_connected()

    def invitation(self):
        self.menu("People and invitations")
        link = self("#invitation input[readonly]").input_value()
        self(".brand").click()
        self.is_connected()
        return link

    def join(self, invitation, name, character):
        self.open(invitation)
        self("[name=name]").fill(name)
        self("main form button").click()
        self.press(character, "main")
        return self.is_connected()

    def recruit(self, template, count=1):
        self.tab("roster")
        if not self("#recruit").is_visible():
            self("#muster summary").click()
        self("#recruit-count").fill(str(count))
        self("#recruit-who").select_option(label=template)
        self("#recruit button.primary").click()
        self.settle()

    def photograph(self, name):
        if (folder := os.environ.get("SCREENSHOTS")) and not self.page.is_closed():
            self.page.screenshot(path=Path(folder, self.album, f"{name}.png"), full_page=True, caret="initial")

    def illegible(self):
        """The words on screen that are cut off, broken or overprinted, and stay so.

        The scene is drawn again a few frames after a push or a change of size.
        """
        for _ in range(MOST_LOOKS):
            if not (faults := self.page.evaluate(LEGIBILITY)):
                break
            self.page.wait_for_timeout(100)
        return faults

    def look(self, name):
        """Fails if the page scrolls sideways, or if a word at the table cannot be read."""
        self.photograph(name)
        if self(".scene").count():
            assert not (faults := self.illegible()), faults
        overflowing = "[document.documentElement, ...document.querySelectorAll('main, .column, .dock')]"
        assert (
            self.page.evaluate(f"{overflowing}.filter(e => e.scrollWidth > e.clientWidth + 1).map(e => e.className)")
            == []
        )
        assert self.page.evaluate("innerWidth") == self.page.viewport_size["width"]
