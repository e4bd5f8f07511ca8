"""What the tests of placed encounters share."""

from combat.board.layout import Layout
from combat.wording import show
from tests.web.mapped import Mapped, spot

HEROES = {"astellas": ("Nico", "Vick"), "bruxos": ("Kara", "Ilo")}
THREE_ROOMS = Layout(30, 10, walls=((10, 0, 10, 10), (20, 0, 20, 10)))


class Dungeon(Mapped):
    def __init__(self, game, sight):
        super().__init__(game, [name.lower() for name in HEROES[game]], THREE_ROOMS, sight=sight)
        self.game, self.hero = game, HEROES[game][0]
        for row, name in enumerate(HEROES[game]):
            self.put(name, (2, 2 + row))

    def post(self, address, **values):
        return self.client(self.gm).post(f"/table/{self.gm.key}/rooms/{address}", values)

    def get(self, address, seat=None):
        return self.client(seat or self.gm).get(f"/table/{(seat or self.gm).key}/{address}")

    def leaf(self, key):
        return " ".join(self.get(f"rooms/{key}/").text.split())

    def prepare(self, name, **values):
        made = self.post("new/", **{"name": name, "map": self.map, "tells_name": "on", **values})
        return made["Astellas-Opens"].split("/")[1]

    def station(self, encounter, template, place, count=1, how="place_npcs", **values):
        self.do(how, encounter=encounter, who=template, at=spot(place), count=count, **values)
        return self.posted(encounter)[-count:]

    def posted(self, encounter):
        return [post["who"] for post in self.gm.campaign.encounters.get(key=encounter).run["posts"]]

    def start(self, encounter):
        return self.do("start_encounter", encounter=encounter)

    def end(self):
        return self.do("end_fight", fight=self.table.fight.id)

    def fell(self, who):
        if self.game == "astellas":
            self.do("set_fighter", who=who, flag="down", on=True)
        else:
            self.do("set_status", who=who, status="dying")

    def foes(self):
        table = self.table
        return {show(table.scene.name(who)): self.at(who) for who in table.npcs()}

    def at(self, who):
        return self.table.maps.shown.tokens[who].footprint.place
