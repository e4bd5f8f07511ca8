"""Known spells in Bruxos & Bárbaros: from a phone's menu, and from the GM's orders."""

from tests.browser.test_bruxos_reach import open_table


def test_known_spells_are_cast_with_no_ruling(serve, person):
    server, gm, ana = open_table(serve, person, "Sefa", "Serpent priest")

    ana.answers("Use a power")
    ana.sees("takes 1d6 damage", ".offer[open]")
    ana.look("bruxos-phone-spells")
    ana.press("Serpent priest 1", ".offer[open] .armed[open]")
    ana.sees("Withering word", ".dock")

    # Her test, damage and his save; then each priest's test, and her saves.
    server.will_roll([9], [5], [2], [1, 1, 1], [3], [2], [1, 1, 1], [20], [1, 1, 1], [1])
    gm.look("bruxos-orders-with-powers")
    gm.press("Gaze of dread", "#orders")
    gm.look("bruxos-ladder-with-powers")
    gm.press("Let it run")
    ana.sees("Sefa casts Withering word on Serpent priest 1.", "#stage")
    ana.sees("Sefa wounds Serpent priest 1: −3 HP", "#stage")
    ana.sees("Sefa is stunned", ".dock")
    ana.look("bruxos-phone-spells-cast")
    gm.look("bruxos-spells-cast")
