"""What a reveal asks the scene to draw, in any game. Each waits for its beat."""

from typing import NamedTuple


class Strike(NamedTuple):
    who: str
    target: str
    how: str  # "melee" or "shot"
    lands: bool  # it did harm
    beat: str


class Loss(NamedTuple):
    who: str
    icon: str
    amount: str
    beat: str
