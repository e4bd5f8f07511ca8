"""A seat's draft, as its game's rules of creation see it."""

from dataclasses import replace
from typing import Any

from combat import shapes
from combat.models import Campaign, Draft, Seat
from combat.rules.catalogue import Catalogue, Entry
from combat.rules.creation import Creation, Making
from combat.rules.fields import referring_fields
from combat.rules.games import CREATIONS
from combat.rules.secret_entries import known_to
from combat.store.equipment import catalogue_of


def rules_of(campaign: Campaign) -> Any:
    return CREATIONS[campaign.game_key].rules_of(shapes.load(campaign.game.world, campaign.world))


class Drafting:
    """Reading it stores nothing. What has left the armoury since it was saved has left its sheet too."""

    def __init__(self, campaign: Campaign, seat: Seat) -> None:
        self.creation: Creation[Any, Any] = CREATIONS[campaign.game_key]
        self.row = Draft.objects.filter(seat=seat).first() or Draft(campaign=campaign, seat=seat)
        rules, known = rules_of(campaign), known_to(catalogue_of(campaign))
        self.throws = self.creation.throws(rules)
        self.making: Making[Any, Any] = Making(
            shapes.load(campaign.game.sheet, self.row.sheet or {}),
            rules,
            Catalogue(known.all(Entry)),
            self.row.rolls if self.throws else [],
        )
        self.making.sheet = self._on_offer(self.making.sheet) if self.row.sheet else self.started_as(None).sheet
        if self.making.rolls and not self.creation.follows_rolls(self.making):  # the GM has changed the rules
            self.making.sheet = self.creation.with_rolls(self.making, self.archetype)

    @property
    def archetypes(self) -> list[Entry]:
        return self.making.catalogue.all(self.creation.archetype) if self.making.rules.offers_archetypes else []

    @property
    def archetype(self) -> Entry | None:
        return next((each for each in self.archetypes if each.key == self.row.archetype), None)

    @property
    def must_roll(self) -> bool:
        return self.throws is not None and not self.row.rolls

    @property
    def can_roll(self) -> bool:
        if self.throws is None:
            return False
        return self.must_roll or self.row.seat.is_gm or self.row.times_rolled <= self.throws.rerolls

    def started_as(self, archetype: Entry | None) -> Making[Any, Any]:
        started = replace(self.making, sheet=self._on_offer(self.creation.start(self.making, archetype)))
        return replace(started, sheet=self.creation.with_rolls(started, archetype))

    def save(self) -> None:
        self.row.sheet = shapes.dump(self.making.sheet)
        self.row.save()

    def _on_offer(self, sheet: Any) -> Any:
        kept: dict[str, Any] = {}
        for name, refers in referring_fields(sheet).items():
            held = getattr(sheet, name)
            keys = [held] if isinstance(held, str) else list(held)
            keys = [key for key in keys if isinstance(self.making.catalogue.entries.get(key), refers.kinds)]
            if isinstance(held, dict):
                kept[name] = {key: held[key] for key in keys}
            else:
                kept[name] = "".join(keys) if isinstance(held, str) else keys
        return replace(sheet, **kept)
