"""An award of experience as it is written in a text: [[50 XP]] or [[50 XP: Saving the clerk]]."""

import re
from typing import NamedTuple

from combat.rules.careers import LONGEST_REASON
from combat.rules.typed_text import one_line

AWARD = re.compile(r"([1-9][0-9]{0,5}) ?(?:xp|experience|de (?:xp|experi[eê]ncia)) *(?::(.*))?", re.IGNORECASE)


class Award(NamedTuple):
    amount: int
    reason: str


def read_award(text: str) -> Award | None:
    found = AWARD.fullmatch(text)
    return Award(int(found[1]), one_line((found[2] or "")[:LONGEST_REASON])) if found else None
