"""A fight of a chosen size, with the GM at a desk and Ana on a phone. The other players have only a socket."""

import json
import secrets

from playwright.sync_api import expect
from websockets.sync.client import connect

from tests.browser.person import PHONE

SIZES = {
    ("astellas", 3): (1, {"bandit": 1, "torsten": 1}),
    ("astellas", 16): (4, {"bandit": 6, "archer": 2, "wolf": 3, "torsten": 1}),
    ("bruxos", 3): (1, {"bandit": 1, "bandit_chief": 1}),
    ("bruxos", 16): (4, {"bandit": 6, "bandit_archer": 2, "wolf": 3, "bandit_chief": 1}),
}
DICE = {"astellas": (5, 2, 4, 1, 3, 4, 2, 6, 1, 3, 2, 4, 1), "bruxos": (3, 16, 2, 5, 9, 1, 4, 18, 2, 7, 3)}
SEND = """(values) => new Promise((done) => {
    document.addEventListener("table:answered", ({ detail }) => done(detail), { once: true });
    document.dispatchEvent(new CustomEvent("table:send", { detail: values }));
})"""
STANDING = """() => ({
    round: Number(document.querySelector(".status").dataset.round),
    kind: document.querySelector(".status").dataset.step,
    step: JSON.parse(document.querySelector("#advance").getAttribute("hx-vals")).step,
    heroes: [...document.querySelectorAll("[data-side=party] .fighter.awaited")].map((row) => row.id.slice(8)),
    foes: [...document.querySelectorAll("[data-side=foes] .fighter:not(.down)")].map((row) => row.id.slice(8)),
})"""


class Skirmish:
    def __init__(self, server, person, game, fighters, on_a_map=False, languages=("en", "en"), **options):
        heroes, foes = SIZES[game, fighters]
        name = "The salt road" if languages[0] == "en" else "A estrada do sal"
        plan = {"game": game, "name": name, "heroes": heroes, "foes": foes, "on_a_map": on_a_map}
        result = server.manage(json.dumps(plan), program=("-m", "tests.browser.skirmish_setup"))
        assert result.returncode == 0, result.stderr
        seats = json.loads(result.stdout)
        self.address, self.seats = server.address, {seat["who"]: seat for seat in seats[1:]}
        self.links = [server.address + seat["link"] for seat in seats]
        (server.data / "faces").write_text(" ".join(map(str, DICE[game] * 100)))
        self.gm = person(language=languages[0], **options).open(self.links[0]).is_connected()
        self.ana = person(PHONE, languages[1], **options).open(self.links[1]).is_connected()

    @property
    def now(self):
        return self.gm.page.evaluate(STANDING)

    def sends(self, command, **values):
        """Returns once the GM's page shows the result. It may have been refused."""
        return self.gm.page.evaluate(SEND, {"command": command, **values})

    def attacks(self, hero, step, foes):
        """The first of them that the rules allow, if any."""
        seat = self.seats[hero]
        address = f"ws{self.address.removeprefix('http')}/table/{seat['key']}/live/"
        cookie = {"cookie": f"astellas_session={seat['session']}"}
        with connect(address, origin=self.address, additional_headers=cookie, proxy=None, max_size=None) as socket:
            for foe in foes:
                order = {"step": step, "who": hero, "action": "attack", "target": foe}
                socket.send(json.dumps({"command": "declare", "id": secrets.token_hex(8), **order}))
                if "refusal" not in next(each for each in map(json.loads, socket) if "ack" in each):
                    expect(self.gm(f"#fighter-{hero}.awaited")).to_have_count(0)
                    return

    def takes_a_step(self):
        """The heroes attack if they can, the NPCs do as the table proposes, and the rest take the defaults."""
        now = self.now
        for place, hero in enumerate(now["heroes"] if now["kind"] == "declare" else ()):
            self.attacks(hero, now["step"], now["foes"][place:] + now["foes"][:place])
        if self.now["step"] == now["step"] and self.gm("#accept-proposals").count():
            self.sends("accept_proposals", step=now["step"])
        if self.now["step"] == now["step"]:
            self.sends("advance", step=now["step"])
        now = self.now
        expect(self.ana(f'.status[data-round="{now["round"]}"][data-step="{now["kind"]}"]')).to_be_attached()

    def plays_a_round(self):
        number = self.now["round"]
        while self.now["round"] == number:
            self.takes_a_step()

    def ends(self):
        self.gm("#end-fight").click()
        for someone in (self.gm, self.ana):
            expect(someone("#reveal-summary")).to_be_attached()
