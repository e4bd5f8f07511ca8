"""Plausible values for any command: by a field's name where the table knows it, and otherwise by its type."""

from dataclasses import MISSING, fields
from types import NoneType, UnionType
from typing import Annotated, Literal, Union, get_args, get_origin

from annotated_types import Interval

from combat.board import things
from combat.board.segments import point_along
from combat.board.spots import read_point, written
from combat.commands.dice import real_dice
from combat.rules.catalogue import Gear
from combat.rules.fields import note_on
from combat.rules.powers.power import Power
from combat.rules.props import PROPS
from combat.store import inventories
from combat.wording import show
from tests.random_play import adventure, careers

# With markup, and the names of a dict's methods, which a template could take for its keys.
WORDS = ("Rope", "items", "keys", "<b>Ação</b> & 'co'", "%(name)s")
TALK = ("Onward!", "/r 2d6+1", "/w gm psst", "/gmroll d20", "[[d6]] arrows", "/as Rosa Hello")
SIDES = ("party", "foes", "foes", "foes", "items")
CHARACTERS = ("who", "target", "targets", "rival", "ally", "other", "patient", "patients", "healer", "caught", "closes")
ALWAYS_GIVEN = ("step", "map", "faces", "who")
PLACES = ("to", "at", "spot", "via")


class Arguments:
    """Reads the table and never changes it. `offered` holds the values that the screens show, by field."""

    def __init__(self, chance, table, others, offered):
        self.chance, self.table, self.offered = chance, table, offered
        self.others = others  # the keys of the characters, by role, that may not be in the scene

    def complete(self, name, shape, given):
        values = dict(given)
        for field in fields(shape):
            if field.type is Power:  # only a form writes one
                continue
            is_optional = field.default is not MISSING or field.default_factory is not MISSING
            is_left_out = is_optional and self.chance.random() < (0.6 if given else 0.3)
            is_needed = field.name in ALWAYS_GIVEN or name in adventure.NEEDED.get(field.name, ())
            is_needed |= field.name == values.get("action")  # the power that is declared
            if field.name not in values and (is_needed or not is_left_out):
                values[field.name] = self._value(name, field.name, field.type, values)
        if "coin" in values and not given and self.chance.random() < 0.7:
            kept = self.one_of(sorted(adventure.ITEM & values.keys()))
            values = {key: value for key, value in values.items() if key == kept or key not in adventure.ITEM}
        return {key: value for key, value in values.items() if value is not None}

    def one_of(self, options):
        return self.chance.choice(list(options) or [""])

    def someone(self):
        table = self.table
        if self.chance.random() < 0.05:
            return self.one_of([*self.others["npc"], *self.others["template"], "nobody"])
        if table.fight and self.chance.random() < 0.9:
            return self.one_of(table.fight.fighters)
        return self.one_of(table.scene.characters)

    def _value(self, command, name, annotation, values):
        if get_origin(annotation) is list:
            if whole := self._whole_list(command, name, values):
                return whole
            [item] = get_args(annotation)
            return [self._value(command, name, item, values) for _ in range(self.chance.choice([0, 1, 1, 1, 2, 3]))]
        if get_origin(annotation) in (Union, UnionType):
            members = [each for each in get_args(annotation) if each is not NoneType]
            return self._value(command, name, self.chance.choice(members), values)
        bare = get_args(annotation)[0] if get_origin(annotation) is Annotated else annotation
        if get_origin(bare) is Literal:
            return self.chance.choice(get_args(bare))
        if bare is bool:
            return self.chance.random() < (0.15 if name == "by_table" else 0.6)
        for subject in (careers, adventure):
            if options := subject.options_for(self.table, command, name, values):
                return self.one_of(options)
        if bare in (int, float):
            return self._number(name, note_on(annotation, Interval))
        if bare is str:
            return self._text(command, name, values)
        return self._value(command, name, bare, values) if bare is not annotation else self.chance.choice(WORDS)

    def _number(self, name, bounds):
        if name in ("count", "quantity", "size"):  # a crowd would only make the play slow
            return self.chance.choice([1, 1, 1, 2, 3])
        if name == "entry":  # of the journal
            return self.table.campaign.version - self.chance.randrange(12)
        if name == "ending":
            return self.table.landmarks.ending.number
        if name in ("chance", "escape") and self.chance.random() < 0.8:  # or hardly a chase would start
            return 100
        if bounds and self.chance.random() < 0.1:
            return self.chance.choice([bounds.ge, bounds.le])
        if name in self.offered and self.chance.random() < 0.5:
            return self.one_of(self.offered[name])
        least, most = (bounds.ge, bounds.le) if bounds else (0, 8)
        return self.chance.randint(max(least, -3), min(most, max(least, 0) + 8))

    def _whole_list(self, command, name, values):
        fight, who = self.table.fight, values.get("who")
        if (command, name) == ("gain_level", "picks"):
            return careers.picks_for(self.chance, self.table, who)
        if name == "picks" and fight and who in fight.step.prompts:
            return [self.chance.choice(pick.options).value for pick in fight.step.prompts[who].picks]
        if name == "faces":
            awaited = [each for each in real_dice.awaited_rolls(self.table) if each.id == values.get("roll")]
            rolls = [roll for each in awaited for roll in each.asked_of(who)]
            return [" ".join(str(self.chance.randint(1, roll.sides)) for _ in range(roll.count)) for roll in rolls]
        return None

    def _text(self, command, name, values):
        options = self._for_command(command, name, values) or self._from_table(name, values)
        if name in self.offered and (not options or self.chance.random() < 0.1):
            options = self.offered[name]
        return self.one_of(options or WORDS)

    def _for_command(self, command, name, values):
        match command, name:
            case "recruit" | "lay_ambush" | "place_npcs", "who":
                return self.others["template"]
            case "join" | "offer_loot", "who":
                return [*self.others["npc"], self.someone()]
            case "give_item", "to":
                return [self.someone()]
            case "loot", "source":
                return self.others["npc"]
            case "enrol_tokens", "who" if ground := self.table.maps.shown:
                return [who for who, token in ground.tokens.items() if token.is_waiting]
            case "raise_tokens", "who" if ground := self.table.maps.shown:
                return [who for who, token in ground.tokens.items() if token.fate]
            case "work_door", "at" if ground := self.table.maps.shown:
                return [
                    f"{(x + x2) / 2},{(y + y2) / 2}" for x, y, x2, y2 in (each.segment for each in ground.drawn.doors)
                ]
            case "change_thing" | "move_thing", "at" if ground := self.table.maps.shown:
                return [written(point_along(each.segment, 0.5)) for each in things.lines_of(ground.drawn)]
            case "change_light", "at" if ground := self.table.maps.shown:
                return [written(each.place) for each in ground.drawn.lights]
            case "take_stairs", "at" if ground := self.table.maps.shown:
                return [written(each.place) for each in ground.drawn.stairs]
            case _, "thing" if (ground := self.table.maps.shown) and "," in values.get("at", ""):
                return [things.key_of(things.thing_at(ground.drawn, read_point(values["at"])))]
            case _, "colour":
                return ["#ffb65c", "#3366ff"]
            case _, "prop":
                return list(PROPS)
            case "move" | "put_tokens", "to" if self.chance.random() < 0.3:
                return adventure.armed_cells(self.table)
            case "chat", "who" if self.chance.random() < 0.3:
                return adventure.options_for(self.table, command, "villager", values)
            case "chat", "text":
                return TALK
            case "chat", "to":
                return ["all", "gm", *(seat.key for seat in self.table.seats.values())]
            case "add_item", "text":
                return [*WORDS, *(show(gear.name) for gear in self.table.scene.catalogue.all(Gear))]
            case "declare" | "change_action", "action":
                return ["attack"] * 20 + self.offered.get("action", [])
        return None

    def _from_table(self, name, values):
        table, fight = self.table, self.table.fight
        if name in CHARACTERS:
            return [self.someone()]
        if name in PLACES:
            return [self._place()]
        match name:
            case "step":
                return [fight.step.id if fight else ""]
            case "fight":
                return [fight.id if fight else ""]
            case "map" | "leads_to":
                return list(table.campaign.maps.values_list("key", flat=True)) or [""]
            case "handout":
                return list(table.campaign.handouts.values_list("key", flat=True))
            case "seat":
                return [seat.key for seat in table.seats.values()]
            case "points":
                return [" ".join(self._place() for _ in range(self.chance.randint(2, 3)))]
            case "side" | "new_side":
                return SIDES
            case "entry" | "weapon":
                return self._gear_of(values.get("who"))
            case "value":
                return ["3", "0", "-2", "+3", "-20"]
            case "amount" | "damage" | "effect_amount" | "mishap_amount":
                return ["1", "1d6", "2d6+1", "30"]
        return None

    def _gear_of(self, who):
        if not isinstance(who, str) or who not in self.table.rows:
            return [""]
        return [item.entry for item in inventories.inventory_of(self.table, who).items()] or [""]

    def _place(self):
        """Mostly near someone, where things happen."""
        ground = self.table.maps.shown
        x, y = (
            self.chance.choice([each.footprint.place for each in ground.tokens.values()] or [(5, 5)])
            if ground
            else (5, 5)
        )
        return f"{x + self.chance.randint(-3, 3)},{y + self.chance.randint(-3, 3)}"
