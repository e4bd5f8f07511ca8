"""axe-core's default rules on whatever someone has on screen, at a desk's width and a phone's, in both themes."""

from collections import defaultdict
from urllib.parse import urlsplit

from axe_playwright_python.base import AXE_SCRIPT
from django.urls import resolve

from tests.browser.person import DESK, PHONE

# A theme changes only colours, so the second one needs only the rules that look at them.
IN_BOTH_THEMES = """async (within) => {
    const { dataset } = document.documentElement, found = [];
    document.body.style.backgroundImage = "none";  // axe declines to judge contrast over a gradient
    for (const [theme, runOnly] of [["light", ["color-contrast", "link-in-text-block"]], ["dark"]]) {
        dataset.theme = theme;
        const options = { runOnly, preload: false, resultTypes: ["violations"] };
        const { violations } = await axe.run(within ?? document, options);
        for (const { id, nodes } of violations)
            found.push(...nodes.map((node) => [theme, `${id} at ${node.target}: ${node.failureSummary}`]));
    }
    document.body.style.backgroundImage = "";
    return found;
}"""
# An iPhone would zoom in on these.
SMALL_FIELDS = """() => [...document.querySelectorAll("input:not([type=checkbox], [type=radio]), select, textarea")]
    .filter((field) => field.checkVisibility() && parseFloat(getComputedStyle(field).fontSize) < 16)
    .map((field) => field.id || field.name)"""


class Audit:
    def __init__(self, prefix, within=None):
        self.within = within  # a selector, where the rest of the page is audited elsewhere
        self.prefix, self.routes, self.violations = prefix, set(), defaultdict(list)

    def __call__(self, someone, name, every_tab=False):
        page, screen = someone.page, someone.page.viewport_size
        page.wait_for_load_state()
        self.routes.add(resolve(urlsplit(page.url).path).url_name)
        if not page.evaluate("'axe' in window"):
            page.evaluate(AXE_SCRIPT)
        for size in (DESK["viewport"], PHONE["viewport"]):
            page.set_viewport_size(size)
            tabs = someone("[data-tab-for]:visible").evaluate_all("(tabs) => tabs.map((tab) => tab.dataset.tabFor)")
            for tab in tabs if every_tab else [""]:
                if tab:
                    someone.tab(tab)
                self._run(someone, "-".join(filter(None, (self.prefix, name, tab, str(size["width"])))))
        if every_tab:
            someone.tab("fight")
        page.set_viewport_size(screen)

    def _run(self, someone, name):
        for theme, violation in someone.page.evaluate(IN_BOTH_THEMES, self.within):
            self.violations[" ".join(violation.split())].append(f"{name} ({theme})")
        if someone.page.viewport_size == PHONE["viewport"]:
            for field in someone.page.evaluate(SMALL_FIELDS):
                self.violations[f"{field} has type under 16 px"].append(name)
        someone.look(name)

    def passed(self, routes):
        report = "\n".join(f"{violation}\n    in {', '.join(places)}" for violation, places in self.violations.items())
        assert not self.violations, report
        assert routes <= self.routes
