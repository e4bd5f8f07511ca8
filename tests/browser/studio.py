"""Where the manual's pictures are taken: a server, its people and a camera, all in one language."""

import gettext
from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from tests.browser.person import DESK, Person
from tests.browser.skirmish import Skirmish
from tests.server import ROOT

DOCS = ROOT / "docs"
SUFFIXES = {"en": "", "pt-BR": "-pt-BR"}
PORTUGUESE = gettext.translation("django", ROOT / "combat/locale", ["pt_BR"])
MARGIN = 14
MOST_BYTES = 64_000
QUALITIES = (80, 70, 60, 50)
HAS_LOADED = """async () => {
    await document.fonts.ready;
    await Promise.all([...document.images].filter((each) => each.loading !== "lazy").map((each) => each.decode()));
}"""


def photograph(person, *selectors, margin=0):
    """The smallest rectangle that holds them all, or the whole screen."""
    expect(person("#toasts > *")).to_have_count(0)
    person.page.mouse.move(0, 0)
    person.page.evaluate(HAS_LOADED)
    assert person.problems == []
    screen = Image.open(BytesIO(person.page.screenshot(animations="disabled")))
    if not selectors:
        return screen
    for selector in selectors:
        expect(person(selector).first).to_be_in_viewport()
    boxes = [person(selector).first.bounding_box() for selector in selectors]
    left, top = (max(0, min(box[axis] for box in boxes) - margin) for axis in "xy")
    right = max(box["x"] + box["width"] for box in boxes) + margin
    bottom = max(box["y"] + box["height"] for box in boxes) + margin
    scale = screen.width / person.page.viewport_size["width"]
    return screen.crop(
        (left * scale, top * scale, min(screen.width, right * scale), min(screen.height, bottom * scale))
    )


def side_by_side(*pictures):
    height = max(each.height for each in pictures)
    row = Image.new("RGB", (sum(each.width + MARGIN for each in pictures) - MARGIN, height))
    left = 0
    for each in pictures:
        row.paste(each, (left, (height - each.height) // 2))
        left += each.width + MARGIN
    return row


class Studio:
    def __init__(self, server, browser, language):
        self.server, self.browser, self.language = server, browser, language

    def person(self, screen=DESK, language=None, **options):
        return Person(self.browser, screen, language or self.language, **options)

    def skirmish(self, game, fighters, **options):
        return Skirmish(self.server, self.person, game, fighters, languages=(self.language,) * 2, **options)

    def label(self, english):
        """As the app words it."""
        return self.either(english, PORTUGUESE.gettext(english))

    def either(self, english, portuguese):
        return english if self.language == "en" else portuguese

    def path(self, name):
        return DOCS / f"{name}{SUFFIXES[self.language]}.webp"

    def keep(self, name, picture, most_bytes=MOST_BYTES):
        """At the best quality that fits."""
        for quality in QUALITIES:
            picture.save(file := BytesIO(), "webp", quality=quality, method=6)
            if file.tell() <= most_bytes:
                self.path(name).write_bytes(file.getvalue())
                print(f"{self.path(name).name}: {picture.width}×{picture.height}, {file.tell() // 1000} kB")
                return
        raise AssertionError(f"{name} takes {file.tell()} bytes, and may take {most_bytes}")

    def clear(self):
        for context in self.browser.contexts:
            context.close()
