"""The one place where games are registered."""

from typing import Any

from combat.rules.astellas import layouts as astellas
from combat.rules.astellas.advancement import ADVANCEMENT as ASTELLAS_ADVANCEMENT
from combat.rules.astellas.creation.steps import CREATION as ASTELLAS_CREATION
from combat.rules.astellas.deeds import DEEDS as ASTELLAS_DEEDS
from combat.rules.astellas.game import ASTELLAS
from combat.rules.astellas.odds.dice import MOST_DICE, duel
from combat.rules.bruxos import layouts as bruxos
from combat.rules.bruxos.advancement import ADVANCEMENT as BRUXOS_ADVANCEMENT
from combat.rules.bruxos.creation.steps import CREATION as BRUXOS_CREATION
from combat.rules.bruxos.deeds import DEEDS as BRUXOS_DEEDS
from combat.rules.bruxos.game import BRUXOS
from combat.rules.creation import Creation
from combat.rules.game import Game

__all__ = ["GAMES", "MOST_DICE", "duel"]

GAMES: dict[str, Game] = {ASTELLAS.key: ASTELLAS, BRUXOS.key: BRUXOS}
DEEDS = {ASTELLAS.key: ASTELLAS_DEEDS, BRUXOS.key: BRUXOS_DEEDS}
ADVANCEMENTS = {ASTELLAS.key: ASTELLAS_ADVANCEMENT, BRUXOS.key: BRUXOS_ADVANCEMENT}
LAYOUTS = {ASTELLAS.key: astellas.LAYOUTS, BRUXOS.key: bruxos.LAYOUTS}
CREATIONS: dict[str, Creation[Any, Any]] = {ASTELLAS.key: ASTELLAS_CREATION, BRUXOS.key: BRUXOS_CREATION}
