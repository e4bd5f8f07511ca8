"""The names in which a write says what it changed, and a region says what it reads.

A name is a kind of part (see `parts.py`), alone or with a key: "condition" is anyone's, and "condition:nico" is Nico's.
A fight and a map's setting are told apart more finely than they are stored, under the names below.
"""

from collections.abc import Iterable

STEP = "step"  # all of a fight but its fighters and their answers
FIGHTER = "fighter"
ANSWER = "answer"  # to a prompt that is not an order
ORDER = "order"  # a declaration or a planned move while it is sealed, when only its maker's views depend on it
BATTLEFIELD = "battlefield"  # anything on a map that the rules may ask about during a fight
LAMP = "lamp"  # someone has lit a light that he carries, or put it out
CAMPAIGN = "campaign"  # its switches, its pause, and the real dice that it waits for
JOURNAL = "journal"
ONLINE = "online"
EVERYTHING = "everything"  # someone came into the scene, or a row that is no part was written

FINER_KINDS = (STEP, FIGHTER, ANSWER, ORDER, BATTLEFIELD, LAMP, CAMPAIGN, JOURNAL, ONLINE)


def with_kinds(names: Iterable[str]) -> set[str]:
    return {each for name in names for each in (name, name.partition(":")[0])}
