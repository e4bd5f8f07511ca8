"""A table of each game whose GM can invent secret gear and powers."""

from combat import shapes
from combat.commands import execution
from combat.commands.campaigns.edits import EditCharacter, EditEntry
from combat.rules.astellas.terms import ACTIONS as ASTELLAS_ACTIONS
from combat.rules.bruxos.terms import ACTIONS as BRUXOS_ACTIONS
from combat.rules.powers.power import Power, PowerEffect
from tests.web.cast import Cast

HOWL = Power(whom="foes", uses=1, effects=[PowerEffect("condition", text="Shaken", rounds=2)])
LORE = "Learnt from the moon"
KEYS = ("reaver", "wyrmskin", "howl", "ironhide", "sickening")


class Astellas(Cast):
    kind, slot, field, action, actions = "technique", "techniques", "technique", "technique", ASTELLAS_ACTIONS
    hide = Power(when="always", whom="self", effects=[PowerEffect("add_cover", "2")])

    def gear(self, figure):
        self.make("effect", "sickening", "Venom", proficiencies=self.axes(), unlocked_by=4, power=self.venom())
        self.make("weapon", "reaver", "Reaver", light=figure, medium=figure, heavy=figure)
        self.make("armour", "wyrmskin", "Wyrmskin", protection=figure)

    def axes(self):
        return [self.table.scene.catalogue.entries["axe"].proficiency]

    def venom(self):
        return shapes.dump(Power(when="hitting", effects=[PowerEffect("condition", text="Sick")]))

    def make(self, kind, key, name, **figures):
        changes = {"name": name, "description": LORE, "secret": True, **figures}
        execution.execute(self.gm, EditEntry(kind, key, changes))

    def invent(self, figure=3):
        self.gear(figure)
        self.make(self.kind, "howl", "Moonhowl", power=shapes.dump(HOWL))
        self.make(self.kind, "ironhide", "Ironhide", power=shapes.dump(self.hide))

    def edit(self, who, **changes):
        execution.execute(self.gm, EditCharacter(who, changes))

    def empower(self):
        self.edit("bandit", **{self.slot: ["howl", "ironhide"]})

    def arm(self):
        self.edit("bandit", weapons=["reaver"], armour="wyrmskin")

    @property
    def hero(self):
        return self.table.held_by(self.ana)[0]

    @property
    def foe(self):
        return self.table.npcs()[0]

    @property
    def secrets(self):
        return set(self.table.scene.catalogue.secrets)

    def get(self, address, seat=None):
        seat = seat or self.ana
        return self.client(seat).get(f"/table/{seat.key}/{address}")

    def post(self, address, data, seat=None, **more):
        seat = seat or self.ana
        return self.client(seat).post(f"/table/{seat.key}/{address}", data, **more)

    def undo(self):
        standing = self.table.campaign.journal.filter(is_undoable=True, is_undone=False)
        self.send(self.gm, "undo", entry=standing.latest("number").number)


class Bruxos(Astellas):
    kind, slot, field, action, actions = "power", "powers", "power", "power", BRUXOS_ACTIONS
    hide = Power(when="always", whom="self", effects=[PowerEffect("bonus", "2", score="armour_class")])

    def __init__(self):
        super().__init__("bruxos", ("kara", "sefa"))

    def gear(self, figure):
        self.make("weapon_effect", "sickening", "Venom", power=self.venom())
        self.make("weapon", "reaver", "Reaver", damage=f"{figure}d6", effects=["sickening"])
        self.make("armour", "wyrmskin", "Wyrmskin", figure=12 + figure)
