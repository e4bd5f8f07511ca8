"""The GM's word on a revealed action that has not yet happened: its terms, circumstances, range and initiative."""

from dataclasses import dataclass, field, fields, replace
from typing import Annotated, ClassVar

from annotated_types import MaxLen

from combat.rules.bruxos import events
from combat.rules.bruxos.aiming import chosen_in
from combat.rules.bruxos.arms import at_hand
from combat.rules.bruxos.ground import Aim, Band
from combat.rules.bruxos.initiative import FASTEST, SLOWEST
from combat.rules.bruxos.legality import IN_FREE_WORDS, is_strike
from combat.rules.bruxos.manoeuvre import Difficulty, Terms, as_told
from combat.rules.bruxos.state import Declaration, Scene, yet_to_act
from combat.rules.bruxos.tables import Bonus
from combat.rules.bruxos.upkeep import update_step
from combat.rules.bruxos.vocabulary import total_of
from combat.rules.bruxos.wish import chip
from combat.rules.fields import between
from combat.rules.play import Play
from combat.rules.refusals import Refusal, refuse_if
from combat.rules.sums import Sum
from combat.rules.words import say

OF_THE_ARMOURY = ("key", "description", "source", "retired", "secret")
TERMS_FIELDS = [each.name for each in fields(Terms) if each.name not in OF_THE_ARMOURY]


def _pending(scene: Scene, step: str, who: str) -> Declaration:
    fight = scene.ongoing
    fight.step.check(step)
    if not fight.is_revealed or who not in yet_to_act(scene):
        raise Refusal(say("%(name)s has no action left this round.", name=scene.name(who)))
    return fight.declarations[who]


def _free_from_its_power(declaration: Declaration) -> None:
    """The GM's terms take its place, on the first of its targets."""
    if declaration.action == "power":
        declaration.action, declaration.target = "spell", next(iter(chosen_in(declaration)), "")
        declaration.aim, declaration.is_range_ruled = Aim(), False
    declaration.power, declaration.rounds = "", 1


@dataclass(kw_only=True)
class AttachTerms(Terms):
    """The terms in `saved`, or else those that it spells out. Given a name, they are kept for another day."""

    gm_only: ClassVar[bool] = True
    step: str
    who: str
    saved: str = ""
    target: str = ""  # for an action that was declared with none
    name: Annotated[str, MaxLen(60)] = ""

    def run(self, scene: Scene, play: Play) -> None:
        declaration = _pending(scene, self.step, self.who)
        terms = scene.catalogue.get(Terms, self.saved) if self.saved else self._spelt_out()
        if terms is None:
            raise Refusal(say("There are no such saved terms."))
        refuse_if(terms.flaw())
        if terms.power.when != "declared":
            raise Refusal(say("%(power)s works by itself, and is never declared.", power=terms.name))
        if self.name and not self.saved:
            key = self._key_in(scene) or f"terms-{play.new_id()}"
            terms.secret = key in scene.catalogue.secrets
            play.kept.append(replace(terms, key=key))
        if declaration.power:
            _free_from_its_power(declaration)
        if self.target and not declaration.target and declaration.action in IN_FREE_WORDS:
            self._aim(scene, play, declaration)
        declaration.terms = terms
        if (takes := total_of(terms.power, "casting")) > 1:
            declaration.rounds = takes
        play.tell(events.TermsAttached(name=scene.name(self.who), words=declaration.words, terms=as_told(terms)))
        update_step(scene)

    def _aim(self, scene: Scene, play: Play, declaration: Declaration) -> None:
        scene.ongoing.fighter(self.target)
        if self.target == self.who and declaration.action == "manoeuvre":
            raise Refusal(say("Choose someone else as the target."))
        declaration.target = self.target
        if is_strike(declaration):
            declaration.weapon = declaration.weapon or at_hand(scene, self.who)[0].key
        scene.record(play, self.who, "target", "", scene.name(self.target))

    def _key_in(self, scene: Scene) -> str:
        """Saving under a name that the GM has used before replaces those terms."""
        return next((each.key for each in scene.catalogue.all(Terms) if each.name == self.name), "")

    def _spelt_out(self) -> Terms:
        return Terms(**{name: getattr(self, name) for name in TERMS_FIELDS})


@dataclass
class SetModifier:
    gm_only: ClassVar[bool] = True
    step: str
    who: str
    modifier: int
    on: bool

    def run(self, scene: Scene, play: Play) -> None:
        declaration = _pending(scene, self.step, self.who)
        chosen = chip(scene, declaration, self.modifier)
        declaration.modifiers = [each for each in declaration.modifiers if each != chosen] + [chosen] * self.on
        play.tell(events.ModifierSet(name=scene.name(self.who), modifier=chosen, on=self.on))


@dataclass
class AmendAction:
    """Changes only what it is given."""

    gm_only: ClassVar[bool] = True
    step: str
    who: str
    bonus: Bonus | None = None
    direct: bool | None = None
    range: Band | None = None
    initiative: Annotated[int, between(SLOWEST, FASTEST)] | None = None
    change: Difficulty | None = None  # of the test to change it

    def run(self, scene: Scene, play: Play) -> None:
        declaration = _pending(scene, self.step, self.who)
        if self.bonus is not None and self.bonus != declaration.bonus:
            scene.record(play, self.who, "to_hit", declaration.bonus, self.bonus)
            declaration.bonus = self.bonus
        if self.direct is not None and self.direct != declaration.is_direct:
            scene.record(play, self.who, "direct", declaration.is_direct, self.direct)
            declaration.is_direct = self.direct
        is_new_range = self.range != declaration.aim.band or not declaration.is_range_ruled
        if self.range and is_new_range and is_strike(declaration):
            play.tell(events.Ruled(name=scene.name(self.who), term="range", value=self.range))
            declaration.aim, declaration.is_range_ruled = replace(declaration.aim, band=self.range), True
        rolled = scene.ongoing.initiatives[self.who]
        if self.initiative and self.initiative != rolled.value.total:
            scene.record(play, self.who, "initiative", rolled.value.total, self.initiative)
            rolled.value = Sum(list(rolled.value.parts), rolled.value.total)
            rolled.value.add("ruling", self.initiative - rolled.value.total)
        if self.change and self.change != rolled.change_difficulty:
            play.tell(events.Ruled(name=scene.name(self.who), term="change", value=self.change))
            rolled.change_difficulty = self.change
        update_step(scene)


@dataclass
class SetArea:
    """Who is caught by a throw, or reached by a power whatever the distances say."""

    gm_only: ClassVar[bool] = True
    step: str
    who: str
    metres: Annotated[int, between(0, 999)]
    caught: list[str] = field(default_factory=list)

    def run(self, scene: Scene, play: Play) -> None:
        declaration = _pending(scene, self.step, self.who)
        if declaration.action not in ("area", "power"):
            raise Refusal(say("%(name)s is not attacking an area.", name=scene.name(self.who)))
        for who in self.caught:
            scene.ongoing.fighter(who)
        declaration.aim = replace(declaration.aim, metres=self.metres, caught=list(dict.fromkeys(self.caught)))
        if declaration.action == "power":
            declaration.target, declaration.is_range_ruled = "", True
            declaration.aim = Aim(caught=declaration.aim.caught)
        names = [scene.name(who) for who in declaration.aim.caught]
        play.tell(events.AreaSet(name=scene.name(self.who), metres=self.metres, caught=names))
