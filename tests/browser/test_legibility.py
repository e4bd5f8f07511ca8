"""No word at the table is cut off, broken or overprinted, whatever the game, the crowd, the screen and the language."""

import pytest

from tests.browser.person import DESK, PHONE, WIDE
from tests.browser.skirmish import Skirmish

FAULTY = """
    <p style="width: 3em; overflow: hidden; white-space: nowrap">Waiting for Jurema</p>
    <p style="width: 3em; overflow-wrap: anywhere">Combatente</p>
    <p style="position: relative">Fresh<span style="position: absolute; left: 1em">Wounded</span></p>
    <p style="width: 9em; height: 1em; overflow: auto">This one can be scrolled to its very end.</p>"""
SET_THEME = "(theme) => (document.documentElement.dataset.theme = theme)"


def test_the_check_finds_each_kind_of_fault(person):
    reader = person()
    reader.page.set_content(FAULTY)
    found = {fault.partition(" in ")[0] for fault in reader.illegible()}
    assert {"cut: “Jurema”", "broken: “Combatente”", "overlap: “Fresh”"} <= found
    assert not any("scrolled" in fault or "end." in fault for fault in found)


def faults_on_every_screen(fight, name):
    faults = []
    for seat, someone in (("gm", fight.gm), ("player", fight.ana)):
        for screen, theme in ((WIDE, "dark"), (DESK, "light" if seat == "player" else "dark"), (PHONE, "dark")):
            someone.page.set_viewport_size(screen["viewport"])
            someone.page.evaluate(SET_THEME, theme)
            for tab in ("roster", "fight") if screen is PHONE else ("fight",):
                someone.tab(tab)
                picture = f"{name}-{seat}-{screen['viewport']['width']}-{tab}"
                someone.photograph(picture)
                faults += [f"{picture}: {fault}" for fault in someone.illegible()]
    fight.gm.page.set_viewport_size(DESK["viewport"])
    return faults


@pytest.mark.parametrize("game", ["astellas", "bruxos"])
@pytest.mark.parametrize(
    ("fighters", "on_a_map", "languages"),
    [
        (3, False, ("pt-BR", "en")),
        (3, True, ("en", "pt-BR")),
        (16, False, ("en", "pt-BR")),
        (16, True, ("pt-BR", "en")),
    ],
)
def test_a_round_and_the_end_of_a_fight_can_be_read(serve, person, game, fighters, on_a_map, languages):
    fight = Skirmish(serve(), person, game, fighters, on_a_map, languages)
    name = f"{game}-{fighters}-{'map' if on_a_map else 'faces'}"
    fight.plays_a_round()
    faults = faults_on_every_screen(fight, f"{name}-round")
    fight.ends()
    assert faults + faults_on_every_screen(fight, f"{name}-end") == []
