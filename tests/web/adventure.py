"""A small adventure with one of everything."""

from combat import shapes
from combat.board.layout import Layout
from combat.commands import execution
from combat.commands.campaigns.edits import EditEntry
from combat.commands.campaigns.handouts import EditHandout
from combat.commands.fights.encounters import EditEncounter
from combat.commands.maps.shelf import CreateMap
from combat.commands.treasure.containers import MakeContainer
from combat.rules.encounters import Group
from combat.rules.inventory import Item
from combat.store import pages, pictures
from tests.web.archives import picture
from tests.web.cast import Cast

GAMES = {"astellas": (("nico", "vick"), "wolf"), "bruxos": (("kara", "ilo"), "cultist")}


def write_notes(cast):
    """All that lives in the Notes pane, some of it shared."""
    gm, campaign = cast.gm, cast.gm.campaign
    inn = pages.create(campaign, "GM", "Inn", "Village", key="inn")
    sign = pages.add_picture(inn, picture("gold"))
    pages.save_typing(gm, "inn", "", f"![Sign](picture:{sign}) [[Marta]] [[Letter]] [[Rumours]] [[Room 1]]")
    pages.create(campaign, "GM", "Room 1", "Tomb/Upper", "[[Guards]] [[Chest]] [[Crypt]]\n\n> [!gm] Hush", key="room")
    pages.create(campaign, "Ana", "Our diary", text="We went in.", sharing="party")
    pages.create(campaign, "GM", "Last time", text="They went in.", sharing="everyone", key="recap")
    campaign.pages.filter(key="inn").update(sharing="chosen")
    campaign.grants.create(kind="page", thing="inn", seat=cast.ana)
    campaign.drafts.create(seat=cast.ana, name="Zefa", sheet=shapes.dump(campaign.game.sheet()), rolls=[[1, 2, 3]] * 4)
    campaign.villagers.create(name="Marta", page="inn", portrait=pictures.keep(campaign, picture("pink")), is_met=True)
    campaign.roll_tables.create(name="Rumours", text="1 Wolves\n2 See [[Room 1]]")
    execution.execute(gm, MakeContainer("chest", "Chest", "Ruby\n2d6 po"))
    execution.execute(gm, EditHandout("letter", {"name": "Letter", "text": "*Come*"}, picture("white")))
    cast.send(gm, "open_evening", name="First")
    campaign.evenings.update(recap="recap")


class Prepared(Cast):
    def __init__(self, game="astellas"):
        heroes, self.foe = GAMES[game]
        super().__init__(game, heroes)
        gm, campaign = self.gm, self.gm.campaign
        write_notes(self)
        weapon = self.table.scene.catalogue.all(campaign.game.kinds["weapon"].shape)[0]
        execution.execute(gm, EditEntry("weapon", "relic", shapes.dump(weapon) | {"key": "relic", "name": "Relic"}))
        self.send(gm, "fill_container", container="chest", text="Relic")
        campaign.characters.filter(key=self.foe).update(pack=[shapes.dump(Item("relic"))])
        execution.execute(gm, CreateMap("crypt", "Crypt", Layout(8, 8), True, picture("green"), "image/jpeg", 48))
        execution.execute(gm, CreateMap("pit", "Pit", Layout(8, 8)))
        execution.execute(gm, EditEncounter("guards", {"name": "Guards", "map": "crypt", "notes": "[[Room 1]]"}))
        execution.execute(gm, EditEncounter("road", {"name": "Road", "groups": [shapes.dump(Group(self.foe, 2))]}))
        self.do("draft_map")
        self.do("place_npcs", who=self.foe, at="5,5", count=2, encounter="guards", alias="Shape")
        self.do("lay_ambush", who=self.foe, at="1,6")
        self.do("add_stairs", at="7,0", leads_to="pit")
        self.do("save_trap", name="Darts", at="3,3", harm="1d6")
        for column, (kind, target) in enumerate((("page", "room"), ("encounter", "guards"), ("container", "chest"))):
            self.do("place_pin", at=f"{column},1", kind=kind, target=target)

    def do(self, command, **values):
        return self.send(self.gm, command, map="crypt", **values)

    def play(self):
        """The guards are met, moved and beaten, the chest is emptied, and everything on the map is shown."""
        self.send(self.gm, "give_handout", handout="letter", seat=self.ana.key)
        self.send(self.gm, "move_handout", handout="letter", does="show")
        self.send(self.gm, "open_container", container="chest")
        self.send(self.gm, "stash_everything", container="chest")
        self.send(self.gm, "start_encounter", encounter="guards")
        guards = [post["who"] for post in self.gm.campaign.encounters.get(key="guards").run["posts"]]
        self.send(self.gm, "lift_disguise", encounter="guards", who=guards)
        self.do("put_tokens", who=guards, to="6,1")
        score = next(iter(self.table.game.score_icons))
        self.send(self.gm, "set_score", who=guards[0], score=score, value=1)
        for pin in self.table.maps.shown.setting.pins:
            self.do("show_pin", pin=pin, on=True)
        self.send(self.gm, "recruit", who=self.foe)
        self.send(self.gm, "end_fight", fight=self.table.fight.id)
