"""An armour class, as far as it may be known before a blow has tried it."""

from combat.rules.bruxos.figures import armour_class
from combat.rules.bruxos.state import Scene
from combat.rules.secret_entries import UNKNOWN_ARMOUR, as_known, wears_a_secret
from combat.rules.views import Viewer
from combat.rules.words import Phrase, say


def known_armour_class(scene: Scene, viewer: Viewer, who: str) -> int | None:
    """It leaves secret powers out, and there is none to tell of secret armour."""
    if not viewer.is_gm and wears_a_secret(scene, who):
        return None
    return armour_class(as_known(scene, viewer), who).total


def armour_figure(scene: Scene, viewer: Viewer, who: str) -> Phrase:
    figure = known_armour_class(scene, viewer, who)
    return UNKNOWN_ARMOUR if figure is None else say("AC %(figure)s", figure=figure)


def target_figure(scene: Scene, attacker: str, who: str) -> int | str:
    """For a menu, which is the GM's if no player holds the attacker."""
    figure = known_armour_class(scene, Viewer(is_gm=not scene.characters[attacker].is_seated), who)
    return "?" if figure is None else figure
