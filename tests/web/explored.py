"""The cast in a small dungeon, on a map with sight.

┌────────┬────────┬────────┐
│ hall   d  guard │ vault  │    d is a door, and the vault has none
├───d────┴────────┴────────┘
│ cellar │
└────────┘
"""

import json
import re

from combat.board.layout import Door, Layout
from combat.board.setting import Options
from tests.web.mapped import Mapped, spot

WALLS = (
    *((1, 1, 25, 1), (1, 9, 4, 9), (5, 9, 25, 9), (1, 17, 9, 17)),
    *((1, 1, 1, 17), (9, 1, 9, 4), (9, 5, 9, 17), (17, 1, 17, 9), (25, 1, 25, 9)),
)
DUNGEON = Layout(30, 20, walls=WALLS, doors=(Door((9, 4, 9, 5)), Door((4, 9, 5, 9))))
GUARD_DOOR, CELLAR_DOOR = "9,4.5", "4.5,9"
HALL, GUARD_ROOM, VAULT, CELLAR = (3, 3), (14, 4), (21, 5), (4, 14)
GAMES = {"astellas": (("nico", "vick"), "Nico", "Vick"), "bruxos": (("kara", "ilo"), "Kara", "Ilo")}


class Explored(Mapped):
    """Both heroes start in the hall, and have seen nothing else."""

    def __init__(self, sight="party", game="astellas", ambient="lit", layout=DUNGEON, **creation):
        characters, self.hero, self.friend = GAMES[game]
        super().__init__(game, characters, layout, **{"options": Options(ambient), **creation})
        self.put(self.hero, (8, 4))
        self.put(self.friend, (4, 8))
        self.do("set_sight", mode=sight)

    @property
    def field(self):
        return self.table.maps.shown

    def door(self, seat, at, state="open"):
        return self.do("work_door", seat, at=at, state=state)

    def npc(self, place, template="bandit", count=1):
        return self.do("place_npcs", who=template, at=spot(place), count=count)

    def keys_of_npcs(self):
        return [who for who in self.field.tokens if not self.field.is_players(who)]

    def known(self, name):
        field = self.field
        return set(field.chart(field.watchers_for([self.key(name)])).cells)

    def in_view(self, name):
        field = self.field
        return set(field.grid.cells(field.view(field.watchers_for([self.key(name)]))))

    def tokens_on(self, seat):
        return sorted(re.findall(r'data-who="\w+" data-name="([^"]*)"', self.screen(seat)))

    def doors_on(self, seat):
        return {at: state for state, at in re.findall(r'class="door (\w+)" data-door="([^"]*)"', self.screen(seat))}

    def undo(self):
        last = self.gm.campaign.journal.filter(is_undoable=True, is_undone=False).latest("number")
        return self.send(self.gm, "undo", entry=last.number)

    def press_on_thing(self, at, words, by="thing"):
        """Taps it as the GM, and sends what the button with those words would."""
        page = self.client(self.gm).get(f"/table/{self.gm.key}/maps/{self.map}/look/", {by: at}).text
        buttons = re.findall(r"<button[^>]*?hx-vals='([^']*)'>(.*?)</button>", page, re.DOTALL)
        values = next(json.loads(sent) for sent, label in buttons if label.strip().endswith(words))
        self.send(self.gm, values["command"], **{name: each for name, each in values.items() if name != "command"})
        return values
