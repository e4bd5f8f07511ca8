"""Which of a campaign's entries are spells."""

from combat.rules.bruxos.manoeuvre import Terms
from combat.rules.catalogue import Catalogue

FIRST_SPELLS = ("withering", "dread")  # stored before entries said whether they are spells


def spells_in(catalogue: Catalogue) -> list[Terms]:
    """Those that a character could learn."""
    return [each for each in catalogue.all(Terms) if each.key in FIRST_SPELLS]
