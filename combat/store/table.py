"""A campaign's rows, and the scene that the rules make of them."""

from collections.abc import Iterable
from typing import Any

from django.db.models import Model, Q

from combat import shapes
from combat.models import Campaign, Character, JournalEntry, Seat, statements
from combat.rules import scene as scenes
from combat.rules.game import AnyScene, FightState
from combat.rules.lamps import lamp_in
from combat.rules.prompts import DECLARE, MOVE
from combat.rules.protocols import SheetState, WorldState
from combat.rules.refusals import Stale
from combat.rules.words import Text, say
from combat.store import batches, equipment, maps
from combat.store.changes import JOURNAL
from combat.store.landmarks import Landmarks
from combat.store.lazy import LazyCharacter, is_in_use
from combat.store.parts import KINDS, Image

LAST_IDS = 2**62  # stand in for the ids of rows that are not yet saved, and sort after all real ones


class Table:
    def __init__(self, campaign: Campaign, also: Iterable[str] = ()) -> None:
        """The scene holds the party, the fighters, those on the map, and the characters named in `also`."""
        self.campaign, self.game = campaign, campaign.game
        self.seats = {seat.pk: seat for seat in campaign.seats.filter(is_removed=False)}
        self.rows: dict[str, Character] = {}
        self._prepared: dict[tuple[str, str], Model] = {}
        self.before: Image = {}
        self.maps, self.landmarks = maps.Maps(campaign), Landmarks(campaign)
        self.written: list[JournalEntry] = []  # by the latest command
        self.changed: set[str] = set()  # by the latest command, in the names of `changes.py`
        self.is_true_to_rows = True
        self.rebuild(also)

    @classmethod
    def load(cls, campaign_id: int, also: Iterable[str] = (), lock: bool = False) -> "Table":
        campaigns = Campaign.objects.select_related("fight").filter(fight__isnull=False)
        # The fight is locked too: after waiting its turn, PostgreSQL reads only the locked rows anew.
        return cls((campaigns.select_for_update() if lock else campaigns).get(pk=campaign_id), also)

    def rebuild(self, also: Iterable[str] = ()) -> None:
        """Makes the scene anew from what is stored, dropping whatever the rules did to it since."""
        world, fight = self._world_and_fight()
        keys = {*also, *self.rows, *self._called_for(world, fight)}
        wanted = Q(role=Character.Role.PLAYER, is_retired=False) | Q(key__in=keys)
        self.rows = {row.key: row for row in self.campaign.characters.filter(wanted)}
        self._set_scene(world, fight)

    def include(self, also: Iterable[str] = ()) -> None:
        """Like `rebuild`, but it reads only the rows that are not at hand."""
        world, fight = self._world_and_fight()
        if missing := {*also, *self._called_for(world, fight)} - self.rows.keys():
            rows = [*self.rows.values(), *self.campaign.characters.filter(key__in=missing)]
            self.rows = {row.key: row for row in sorted(rows, key=lambda row: row.pk)}
        self._set_scene(world, fight)

    def take_in(self, row: Character) -> None:
        """Adds one character to the scene, and leaves what the rules have done to it."""
        if row.key not in self.rows:
            self.rows[row.key] = row
            self.scene.characters[row.key] = self._character(row)

    def _called_for(self, world: WorldState, fight: FightState | None) -> set[str]:
        return {*self.game.expects(world), *self.maps.characters(), *(fight.fighters if fight else ())}

    def holds_a_stranger(self) -> bool:
        """Someone whom a fresh reading would leave out."""
        party = {each.key for each in self.scene.party()}
        return bool(self.rows.keys() - party - self._called_for(self.scene.world, self.fight))

    def _world_and_fight(self) -> tuple[WorldState, FightState | None]:
        stored = self.campaign.fight.state
        fight = shapes.load(self.game.fight, stored) if stored else None
        return shapes.load(self.game.world, self.campaign.world), fight

    def _set_scene(self, world: WorldState, fight: FightState | None) -> None:
        """Always a new one: screens keep parts of the old scene to compare with, so it must not change."""
        characters = {key: self._character(row) for key, row in self.rows.items()}
        self.scene: AnyScene = scenes.Scene(characters, equipment.catalogue_of(self.campaign), world, fight)
        self.maps.attach(self.scene)

    def _character(self, row: Character) -> scenes.Character[Any, Any]:
        holder = self.seats.get(row.seat_id or 0)
        return LazyCharacter.of(
            {"sheet": (self.game.sheet, row.sheet), "condition": (self.game.condition, row.condition)},
            key=row.key,
            name=row.name,
            is_npc=row.role != Character.Role.PLAYER,
            is_seated=holder is not None and not holder.is_gm,
            is_retired=row.is_retired,
            holder=holder.pk if holder and not holder.is_gm else 0,
            lamp=lamp_in(row.pack),
        )

    @property
    def fight(self) -> FightState | None:
        return self.scene.fight

    def prepared(self, relation: str, key: str) -> Any:
        """The row of an encounter or a container. It is kept, so that what a command has put in it is read back."""
        if (relation, key) not in self._prepared:
            if (row := getattr(self.campaign, relation).filter(key=key).first()) is None:
                raise Stale(say("Too late: the table has moved on."))
            self._prepared[relation, key] = row
        return self._prepared[relation, key]

    def holder(self, who: str) -> Seat | None:
        return self.seats.get(self.rows[who].seat_id or 0) if who in self.rows else None

    def held_by(self, seat: Seat) -> list[str]:
        return [key for key, row in self.rows.items() if row.seat_id == seat.pk and not row.is_retired]

    def playing(self, who: str) -> list[Seat]:
        """His holder, or else the GMs."""
        holder = self.holder(who)
        return [holder] if holder else [seat for seat in self.seats.values() if seat.is_gm]

    def living_party(self) -> list[scenes.Character[Any, Any]]:
        return [each for each in self.scene.party() if self.game.can_fight(each)]

    def npcs(self) -> list[str]:
        """Those in the fight whom no player holds."""
        fighters = [self.scene.characters[who] for who in self.scene.ongoing.present()]
        return [each.key for each in fighters if each.is_npc and not each.is_seated]

    def on_defaults(self) -> set[str]:
        """Those whom the open step does not wait for."""
        step = self.scene.ongoing.step
        return set(self.npcs() if self.campaign.plays_npcs else ()) | {
            who
            for who in step.prompts
            if any(
                seat.is_away or (seat.chooses_by_default and step.kind not in (MOVE, DECLARE))
                for seat in self.playing(who)
            )
        }

    def is_ready(self) -> bool:
        return self.fight is not None and self.fight.step.is_ready(self.on_defaults())

    def create(self, role: str, name: Text, sheet: SheetState, seat: Seat | None = None) -> str:
        """The row starts out retired, so that undoing its creation retires it, and no old reference dangles."""
        condition = self.game.fresh_condition(sheet, self.scene.catalogue)
        row = Character(campaign=self.campaign, role=role, name=name, seat=seat, is_retired=True)
        row.sheet, row.condition = shapes.dump(sheet), shapes.dump(condition)
        if batches.is_holding_back():
            statements.insert(row)
            row.pk, self.is_true_to_rows = LAST_IDS + len(self.rows), False
        else:
            row.save()
        self.rows[row.key] = row
        self.scene.characters[row.key] = character = self._character(row)
        character.is_retired = False
        return row.key

    def image_in_use(self) -> Image:
        """The scene as plain data, less the sheets, conditions and fields of a setting that nobody has looked at."""
        image = {"world": shapes.dump(self.scene.world), "fight": shapes.dump(self.scene.fight)}
        for key, character in self.scene.characters.items():
            if (character.name, character.is_retired) != (self.rows[key].name, self.rows[key].is_retired):
                image[f"listing:{key}"] = {"name": character.name, "is_retired": character.is_retired}
            for kind in ("sheet", "condition"):
                if is_in_use(character, kind):
                    image[f"{kind}:{key}"] = shapes.dump(getattr(character, kind))
        return image | self.maps.image_in_use()

    def stored(self, part: str) -> Any:
        kind, _, key = part.partition(":")
        return KINDS[kind].read(self, key)

    def write(self, image: Image) -> set[str]:
        """Stores the parts that differ, notes in `before` what they were, and returns the names of what changed."""
        changed: set[str] = set()
        unsaved: dict[Model, set[str]] = {}
        olds = {part: self.stored(part) for part in image}  # first, since each put would reload the armoury
        for part, data in image.items():
            if olds[part] != data:
                kind, _, key = part.partition(":")
                self.before.setdefault(part, olds[part])
                changed.update(KINDS[kind].changes(self, part, olds[part], data))
                for row, column in KINDS[kind].put(self, key, data):
                    unsaved.setdefault(row, set()).add(column)
        unsaved.pop(self.campaign, None)  # the caller saves it, with its version
        for row, columns in unsaved.items():
            statements.update(row, sorted(columns))
        self.changed |= changed
        return changed

    def before_image(self) -> Image:
        """What the journal keeps of `before`."""
        image: Image = {}
        for part, old in self.before.items():
            image |= KINDS[part.partition(":")[0]].shortened(part, old, self.stored(part))
        return image

    def record(self, **columns: Any) -> None:
        """Adds an entry to the journal, as the campaign's next version."""
        self.campaign.version += 1
        entry = JournalEntry(campaign_id=self.campaign.pk, number=self.campaign.version, **columns)
        statements.insert(entry)
        self.written.append(entry)
        self.changed.add(JOURNAL)
        self.landmarks.note(entry)

    def mark_undone(self, numbers: list[int], is_undone: bool) -> None:
        statements.mark_undone(self.campaign, numbers, is_undone)
        self.landmarks = Landmarks(self.campaign)
