"""Awarding experience, and gaining a level."""

from dataclasses import dataclass, field
from typing import Annotated, ClassVar

from combat.commands.base import TableCommand
from combat.commands.growth import events
from combat.commands.growth.asking import ask
from combat.commands.growth.control import check_unlocked, needs_approval
from combat.commands.growth.record import remember
from combat.commands.growth.sheets import as_it_stands, rewrite_sheet
from combat.models import Character, Seat
from combat.rules.advancement import LEVEL, level_of
from combat.rules.careers import MOST_EXPERIENCE, Milestone, Reason, Request
from combat.rules.differences import Difference, added, differences
from combat.rules.fields import between
from combat.rules.level_up import LevelUp, level_up, within_bounds
from combat.rules.play import Play
from combat.rules.refusals import Refusal, Stale
from combat.rules.secret_entries import known_to
from combat.rules.typed_text import one_line
from combat.rules.words import say
from combat.store import careers
from combat.store.table import Table

LARGEST_AWARD = 1_000_000
SWITCHED_OFF = say("Advancement is switched off in this campaign.")


def _check_in_party(table: Table, who: str) -> None:
    character = table.scene.character(who)
    if table.rows[who].role != Character.Role.PLAYER or character.is_retired:
        raise Refusal(say("%(name)s is not in the party.", name=character.name))


@dataclass
class AwardExperience(TableCommand):
    """To each of them. A negative amount corrects a slip, and takes no level away."""

    amount: Annotated[int, between(-LARGEST_AWARD, LARGEST_AWARD)]
    who: list[str] = field(default_factory=list)
    reason: Reason = ""

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        ladder, reason, earners = careers.ladder_of(table.campaign), one_line(self.reason), []
        if not ladder.rules.is_on:
            raise Refusal(SWITCHED_OFF)
        if not self.who:
            raise Refusal(say("Select someone first."))
        if not self.amount:
            raise Refusal(say("Type how much experience each one gains."))
        for who in dict.fromkeys(self.who):
            _check_in_party(table, who)
            row, level = table.rows[who], level_of(table.scene.characters[who].sheet)
            before = ladder.experience(careers.career_of(row), level)
            after = max(0, min(before + self.amount, MOST_EXPERIENCE))
            remember(table, who, Milestone("award", seat.name, number=after - before, reason=reason), after)
            has_enough = ladder.has_enough(careers.career_of(row), level)
            earners.append(events.Earned(name=row.name, before=before, after=after, has_enough=has_enough))
        play.tell(events.ExperienceAwarded(amount=self.amount, reason=reason, earners=earners))


def way_up(table: Table, seat: Seat, who: str, picks: list[str]) -> LevelUp:
    """Refuses a seat that may not take him up a level now. The GM may, whatever his experience."""
    _check_in_party(table, who)
    ladder, character = careers.ladder_of(table.campaign), table.scene.characters[who]
    if not ladder.rules.is_on:
        raise Refusal(SWITCHED_OFF)
    check_unlocked(table.campaign, seat)
    if not (seat.is_gm or ladder.has_enough(careers.career_of(table.rows[who]), level_of(character.sheet))):
        raise Refusal(say("%(name)s does not have enough experience for a level.", name=character.name))
    if table.fight and who in table.fight.present() and not seat.is_gm:
        raise Refusal(say("Not during a fight."))
    way = level_up(ladder, character.sheet, known_to(table.scene.catalogue, seat.is_gm), picks)
    if level_of(way.sheet) != way.level:
        raise Refusal(say("%(name)s is at the highest level.", name=character.name))
    return way


def gains_of(table: Table, who: str, way: LevelUp) -> list[Difference]:
    return differences(
        table.game.sheet, as_it_stands(table, who), careers.plain_sheet(table.scene.name(who), way.sheet)
    )


@dataclass
class GainLevel(TableCommand):
    gm_only: ClassVar[bool] = False
    who: str
    level: int  # the one that he was led through
    picks: list[str] = field(default_factory=list)

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        way = way_up(table, seat, self.who, self.picks)
        if way.level != self.level:
            raise Stale(say("Too late: the table has moved on."))
        if way.asked or way.picks != self.picks:
            raise Stale(say("Those are not this level's choices. Choose again."))
        request = Request(play.new_id(), "level", seat.name, gains_of(table, self.who, way), way.level, way.dice)
        if needs_approval(table.campaign, seat):
            ask(table, play, self.who, request)
        else:
            careers.drop_request(table, self.who, "level")
            grant_level(table, seat, play, self.who, request)


def grant_level(table: Table, seat: Seat, play: Play, who: str, request: Request) -> list[Difference]:
    """Its gains are added to the sheet as it now is. Returns what they came to."""
    character, plain = table.scene.characters[who], as_it_stands(table, who)
    if plain[LEVEL] + 1 != request.level:
        raise Stale(
            say("%(name)s is now at level %(level)s. Decline this request.", name=character.name, level=plain[LEVEL])
        )
    gains, rolls, before = list(request.changes), [], character.sheet
    for growth in request.dice:
        faces = play.roll("", growth.number, growth.sides, LEVEL).faces
        gains.append(Difference(growth.field, 0, sum(faces)))
        rolls.append(events.GrowthRoll(faces=faces, sides=growth.sides))
    play.tell(events.LevelGained(name=character.name, level=request.level, rolls=rolls))
    changes = rewrite_sheet(table, seat, play, who, within_bounds(table.game.sheet, added(plain, gains)))
    careers.ladder_of(table.campaign).advancement.after_level(character, before, table.scene.catalogue)
    table.game.after_edit(table.scene, who)
    approver = "" if request.by == seat.name else seat.name
    remember(table, who, Milestone("level", request.by, changes=changes, number=request.level, approved_by=approver))
    return changes
