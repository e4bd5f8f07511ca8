"""What a tap on a portrait shows a player: who that is, and what his own fighters can do about him."""

from dataclasses import dataclass

from combat.rules.battlefield import Offer
from combat.rules.views import Card
from combat.rules.words import Text
from combat.screens.awaited import is_rolling
from combat.screens.knowledge import Knowledge
from combat.screens.roster import card, public_cards
from combat.screens.view import TableView


@dataclass
class Options:
    """Of one of the seat's fighters."""

    who: str
    name: Text
    step: str
    offers: list[Offer]

    @property
    def suggested(self) -> Offer | None:
        return next((offer for offer in self.offers if not offer.obstacle and not offer.warning), None)


@dataclass
class Tapped:
    card: Card
    options: list[Options]


def tapped(view: TableView, knowledge: Knowledge, target: str) -> Tapped | None:
    """None unless his portrait is on this seat's screen."""
    if knowledge.map_on_screen(view.table) or target not in public_cards(view):
        return None
    return Tapped(card(view, knowledge.relation(target)), _options(view, knowledge, target))


def _options(view: TableView, knowledge: Knowledge, target: str) -> list[Options]:
    table, fight = view.table, view.table.fight
    if fight is None or target not in fight.present() or is_rolling(view):
        return []
    return [
        Options(who, table.scene.name(who), fight.step.id, offers)
        for who in fight.present()
        if who in knowledge.plays and (offers := table.game.offers_to(table.scene, who, target))
    ]
