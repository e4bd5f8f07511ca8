"""A person's hands on the map: a mouse at a desk, and fingers on a phone."""

from math import dist
from time import monotonic, time

from playwright.sync_api import expect

from tests.browser.person import DOUBLE_PRESS_MS

FINGER = 28  # pixels
TWO_FRAMES = "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
UNCOVERED = """async ({ x, y }) => {
    while (document.elementFromPoint(x, y)?.id === "press-cover") await new Promise((done) => setTimeout(done, 25));
}"""


class Hands:
    def __init__(self, person):
        self.person, self.page = person, person.page
        self.has_touch = self.page.evaluate("navigator.maxTouchPoints > 0")
        self.screen = person.context.new_cdp_session(self.page)
        self.last_tap = None, 0

    def open(self):
        expect(self.person("body[data-map]")).to_be_attached()
        self.person.tab("fight")
        self.fold_the_results()
        expect(self.person(".ground")).to_be_visible()
        self.person("[data-zoom=fit]").click()
        if self.person("#map-unknown:not([data-known=''])").count():  # that showed only what he has explored
            self.person("[data-zoom=fit]").click()
        return self.ready()

    def fold_the_results(self):
        if self.person(".boards").is_visible():
            self.person("[data-folds=theatre]").click()
            self.page.evaluate(TWO_FRAMES)  # in which the map takes back its room

    def ready(self):
        self.person.settle()
        expect(self.person("#map_bar[aria-busy=true]")).to_have_count(0)
        return self

    def pixel(self, x, y):
        """Whole numbers are a cell's middle, and others a point."""
        ground = self.person(".ground")
        box, columns = ground.bounding_box(), int(ground.get_attribute("data-columns"))
        x, y = (each + 0.5 if isinstance(each, int) else each for each in (x, y))
        return {"x": box["x"] + x * box["width"] / columns, "y": box["y"] + y * box["width"] / columns}

    def touch(self, kind, *points):
        touches = [{**point, "id": number} for number, point in enumerate(points)]
        self.screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    def tap_at_time(self, point, timestamp):
        """The page is told when it happened, so a busy machine does not draw two taps apart."""
        if self.has_touch:
            for kind, touches in (("touchStart", [point]), ("touchEnd", [])):
                event = {"type": kind, "touchPoints": touches, "timestamp": timestamp}
                self.screen.send("Input.dispatchTouchEvent", event)
            return
        for kind in ("mousePressed", "mouseReleased"):
            event = {"type": kind, **point, "button": "left", "clickCount": 1, "timestamp": timestamp}
            self.screen.send("Input.dispatchMouseEvent", event)

    def double_tap(self, point):
        self.wait_out_last_tap(point)
        self.page.evaluate(UNCOVERED, point)
        now = time()
        self.tap_at_time(point, now)
        self.tap_at_time(point, now + 0.25)
        self.last_tap = point, monotonic() + 0.25
        self.ready()

    def aim(self, x, y):
        """Waits until a touch there would not be taken for the second of a double tap."""
        self.fold_the_results()
        point = self.pixel(x, y)
        self.wait_out_last_tap(point)
        self.page.evaluate(UNCOVERED, point)
        return point

    def wait_out_last_tap(self, point=None):
        last, at = self.last_tap
        if last and (point is None or dist(last.values(), point.values()) < FINGER):
            self.page.wait_for_timeout(max(0, DOUBLE_PRESS_MS - 1000 * (monotonic() - at)))

    def tap(self, x, y):
        point = self.aim(x, y)
        (self.page.touchscreen.tap if self.has_touch else self.page.mouse.click)(**point)
        self.last_tap = point, monotonic()
        self.ready()

    def drag(self, start, *rest):
        first, points = self.aim(*start), [self.pixel(*each) for each in rest]
        if self.has_touch:
            self.touch("touchStart", first)
            for point in points:
                self.touch("touchMove", point)
            self.touch("touchEnd")
        else:
            self.page.mouse.move(**first)
            self.page.mouse.down()
            for point in points:
                self.page.mouse.move(**point, steps=4)
            self.page.mouse.up()
        self.ready()

    def pinch(self, factor):
        self.touch("touchStart", {"x": 150, "y": 300}, {"x": 210, "y": 300})
        self.touch("touchMove", {"x": 180 - 30 * factor, "y": 300}, {"x": 180 + 30 * factor, "y": 300})
        self.touch("touchEnd")

    def take_up(self, tool):
        chip = self.person(".tool").filter(has=self.person(f"[value={tool}]"))
        more = self.person("#more-tools:not(:has(:checked))")
        if not chip.is_visible() and more.is_visible():
            more.click()
        if not chip.is_visible():
            self.person(".tools > .menu").filter(has=self.person(f"[value={tool}]")).locator("summary").click()
        chip.click()
        self.ready()  # until then the bar of the last selection may lie over the next spot

    def press(self, words):
        self.fold_the_results()
        self.wait_out_last_tap()
        self.person.press(words, "#map_bar")
        self.ready()

    def reads(self, words):
        self.person.sees(words, "#map_bar")

    def token(self, name):
        return self.person(f'.token[data-name="{name}"]')

    def place(self, name):
        return tuple(map(int, self.token(name).get_attribute("data-at").split(",")))

    def finds(self, name, x, y):
        expect(self.token(name)).to_have_attribute("data-at", f"{x},{y}")

    def put(self, name, x, y):
        self.drag(self.place(name), (x, y))
        self.finds(name, x, y)


def new_map(gm, file=None, sight="none", **fields):
    gm.menu("Maps")
    gm.press("New map")
    if file:
        gm("[name=file]").set_input_files(file)
    for name, value in fields.items():
        gm(f"[name={name}]").fill(str(value))
    gm("[name=sight]").select_option(sight)
    gm.press("Create the map")
    expect(gm(".draft")).to_be_visible(timeout=30_000)
    return Hands(gm.is_connected()).open()
