"""The rows of the stage, and what each asks the scene to draw."""

from dataclasses import dataclass, field
from typing import ClassVar, NamedTuple

from combat.rules.bruxos import lines
from combat.rules.bruxos.blow import Blow
from combat.rules.bruxos.terms import GLOSSARY
from combat.rules.bruxos.trials import Save
from combat.rules.bruxos.words import actions, bodies, rolls
from combat.rules.glossary import signed
from combat.rules.prose import Paragraph, Words, paragraph, styled
from combat.rules.strokes import Loss, Strike
from combat.rules.words import Text, say


class Target(NamedTuple):
    who: str
    name: Text
    side: str


@dataclass(kw_only=True)
class Row:
    layout: ClassVar[str] = "words"  # a key of ROWS in the passage's template

    told: list[Paragraph] = field(default_factory=list)
    count: int = 0  # 0 for what belongs to no count
    beat: str = ""
    opens_count: bool = False
    is_shared: bool = False  # several act at its count
    mover: Text | None = None  # if it only tells that he moved
    harms: list[lines.Harmed] = field(default_factory=list)
    losses: list[Loss] = field(default_factory=list)

    @property
    def strikes(self) -> list[Strike]:
        inflicted = filter(bodies.has_attacker, self.harms)
        return [Strike(each.by, each.who, "shot", each.damage > 0, self.beat) for each in inflicted]

    @property
    def fighters(self) -> str:
        keys = [key for strike in self.strikes for key in (strike.who, strike.target)]
        return " ".join(dict.fromkeys([*keys, *(each.who for each in self.harms)]))

    def has_hurt(self, who: str) -> bool:
        return any(each.who == who for each in self.harms)

    def harmed(self, line: lines.Harmed, beat: str) -> None:
        self.told.append(bodies.harmed(line))
        if not hasattr(line, "who"):
            return
        self.harms.append(line)
        for score, amount in (line.split or {"blood": line.damage}).items():
            if isinstance(amount, int) and amount:
                self.losses.append(Loss(line.who, GLOSSARY.score_icons[score], signed(-amount), beat))

    def fell(self, line: lines.Fell) -> None:
        self.told.append(paragraph(bodies.fall(line)))


@dataclass(kw_only=True)
class BlowRow(Row):
    layout: ClassVar[str] = "blow"

    blow: Blow
    side: str
    targets: list[Target]
    how: str
    entry: int  # where its arithmetic is to be fetched. 0 if it is to be written out.
    key: str  # within that entry
    asides: list[Paragraph] = field(default_factory=list)  # his move, and how a critical or a fumble was told
    pick: lines.Picked | None = None
    saves: list[Save] = field(default_factory=list)

    @property
    def strikes(self) -> list[Strike]:
        hurt = [each.who for each in self.harms if each.damage]
        aimed = dict.fromkeys([*self.blow.victims, *hurt])
        beat = self.losses[0].beat if self.losses else self.beat
        return [Strike(self.blow.who, who, self.how, who in hurt, beat) for who in aimed if who != self.blow.who]

    @property
    def fighters(self) -> str:
        return super().fighters or self.blow.who

    @property
    def sentences(self) -> list[Words]:
        """That it wounds says that it hit."""
        has_wounded = self.blow.hits and any(map(bodies.has_attacker, self.harms))
        told = [each.words for each in self.told]
        verdict = told.pop(0) if has_wounded else rolls.hit_or_miss(self.blow)
        return [verdict, *self._resistance(), *rolls.remarks(self.blow), *told]

    def _resistance(self) -> list[Words]:
        """Why a hit did nothing. The saving throw has its own row, which a phone may not have room to show."""
        if self.blow.load and self.blow.load.save_halves:
            return []
        return [styled("", say("%(name)s resists.", name=each.name)) for each in self.saves if each.success]

    def awaits_save_of(self, name: Text) -> bool:
        has_landed = self.blow.hits or self.blow.scatter
        saved = [each.name for each in self.saves]
        return bool(self.blow.save and has_landed) and saved.count(name) < self.blow.at.count(name)

    def could_cause(self, line: lines.Harmed) -> bool:
        """A fumble or a stray throw may hurt someone at whom it was not aimed."""
        if getattr(line, "by", "") != self.blow.who:
            return False
        if line.who == self.blow.who and self.blow.natural:
            return True
        return line.who in self.blow.victims or bool(self.blow.scatter)

    def awaits_pick_of(self, name: Text) -> bool:
        return self.blow.name == name and bool(self.blow.natural) and self.pick is None

    def picked(self, line: lines.Picked) -> None:
        self.pick = line
        self.asides.append(paragraph(actions.pick(line)))

    def brings(self, name: Text, does: str) -> bool:
        """Whether that effect on him is one that the GM picked for this blow."""
        if self.pick is None or name not in (self.blow.name, *self.blow.at):
            return False
        return any(each and each.does == does for each in (self.pick.outcome, *getattr(self.pick, "also", [])))


def blow_row(line: lines.BlowStruck, entry: int, index: int) -> BlowRow:
    blow, sides = line.blow, getattr(line, "sides", {})
    is_melee = getattr(line, "is_melee", blow.engages or blow.is_extra)
    return BlowRow(
        blow=blow,
        side=sides.get(blow.who, ""),
        targets=[Target(who, name, sides.get(who, "")) for who, name in zip(blow.victims, blow.at, strict=False)],
        how="melee" if is_melee else "shot",
        entry=entry,
        key=f"{index}-{blow.who}",
    )


def harm_row(line: lines.Harmed, beat: str) -> Row:
    """For harm that no rolled blow brought: a spell's, a mishap's, bleeding, or the GM's."""
    row = Row()
    row.harmed(line, beat)
    return row
