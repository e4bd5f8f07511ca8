"""A page that has been open all along must show what a newly loaded one shows."""

from difflib import unified_diff

from playwright.sync_api import expect

# One line for each element that the server keeps up to date, less what this reader has folded, ticked or sent.
OUTLINE = """() => {
    const own = ["open", "tabindex", "style", "aria-busy", "data-sending", "data-htmx-powered"];
    const isPick = (element, name) => element.matches(".bust > *") && ["data-picked", "aria-pressed"].includes(name);
    const line = (element) => [
        element.namespaceURI.split("/").at(-1),
        element.localName,
        ...[...element.attributes].filter(({ name }) => !own.includes(name) && !isPick(element, name))
            .map(({ name, value }) => `${name}=${value.replace(" fresh", "")}`).sort(),
        element.matches("[data-live]") ? element.value : "",
        ...[...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.data),
    ].join(" ").replace(/\\s+/g, " ").trim();
    const lazy = ".steps, .odds, .effects *, #faceoff-offers *, .reading > div *, #log [hx-morph-skip-children] > *";
    const isLazy = (element) => element.closest(lazy);
    const outline = (root) => [root, ...root.querySelectorAll("*")].filter((each) => !isLazy(each)).map(line);
    const parts = ".region, #campaign_name, #addressing, #knocks, #log > .entry, " +
        "#map_ground, #map_doors, #map_tokens, #map_tools";
    return Object.fromEntries([...document.querySelectorAll(parts)].map((part) => [part.id, outline(part)]));
}"""
OPEN_SHEET = "who => document.dispatchEvent(new CustomEvent('table:send', { detail: { command: 'focus', who } }))"
PATIENCE = 50  # tries, a tenth of a second apart


def _outline_afresh(person):
    page = person.context.new_page()
    page.goto(person.page.url)
    expect(page.locator("body")).to_have_attribute("data-connection", "online", timeout=20_000)
    for sheet in person("#sheet .sheet").all():  # whose sheet is open is each page's own choice
        shown = sheet.get_attribute("id")
        page.evaluate(OPEN_SHEET, shown.removeprefix("sheet-"))
        expect(page.locator(f"#{shown}")).to_be_attached()
    outline = page.evaluate(OUTLINE)
    page.close()
    return outline


def _differences(live, fresh):
    """The open page's log may reach further back."""
    parts = fresh.keys() | {part for part in live if not part.startswith("entry-")}
    diffs = (unified_diff(fresh.get(part, []), live.get(part, []), f"fresh #{part}", "open", n=0) for part in parts)
    return "\n".join(line for diff in diffs for line in diff)


def assert_fresh(person):
    fresh = _outline_afresh(person)
    assert any(len(lines) > 1 for lines in fresh.values())
    for _ in range(PATIENCE):
        if not (differences := _differences(person.page.evaluate(OUTLINE), fresh)):
            return
        person.page.wait_for_timeout(100)
    raise AssertionError(differences)
