"""A GM at a desk and players on phones, in Portuguese, and the steps of an evening that any game shares."""

import json
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser.board import Hands
from tests.browser.person import PHONE

# A locked phone loses its socket with no close event.
LOCKABLE = """window.WebSocket = class extends WebSocket {
    constructor(...given) {
        super(...given);
        this.isLost = window.isLocked;
        addEventListener("lock", () => (this.isLost = window.isLocked = true));
        this.addEventListener("message", (event) => this.isLost && event.stopImmediatePropagation());
    }
    send(text) { if (!this.isLost) super.send(text); }
}"""
STANDING = """() => ({
    round: Number(document.querySelector(".status").dataset.round),
    values: document.querySelector("#advance").getAttribute("hx-vals"),
    awaited: [...document.querySelectorAll(".fighter.awaited")].map((row) => ({
        who: row.id.replace("fighter-", ""),
        name: row.querySelector(".name > *").textContent,
    })),
})"""


@contextmanager
def clicks(someone, count):
    before = someone.clicks
    yield
    assert someone.clicks - before == count


def recruit(gm, template, count):
    """Counts a click for the number's field, and two for the list."""
    gm.recruit(template, count)
    gm.clicks += 4


class Group:
    def __init__(self, server, person, campaign, game, link=None):
        self.server, self.person, self.players = server, person, {}
        self.gm = gm = person(language="pt-BR", album=game.lower()).open(link or server.link)
        gm.look("home")
        gm("[name=name]").fill(campaign)
        gm.press(game, "main form")
        gm.press("Criar a campanha")
        gm.is_connected().look("empty-table")
        gm.press("Convidar")
        self.invitation = gm("#invitation input[readonly]").input_value()
        gm.look("invitation")
        gm.tab("log")
        gm.tab("fight")

    @property
    def everyone(self):
        return [self.gm, *self.players.values()]

    @property
    def ana(self):
        return next(iter(self.players.values()))

    def back_to_the_table(self):
        self.gm(".brand").click()
        self.gm.is_connected()

    def arrives(self, name, is_slow=False):
        player = self.person(PHONE, "pt-BR", album=self.gm.album)
        player.page.add_init_script(LOCKABLE)
        if is_slow:
            player.takes_a_slow_link()
        player.open(self.invitation)("[name=name]").fill(name)
        player.look("join")
        player.press("", "main form")
        expect(player("[name=character]").first).to_be_visible()
        return player

    def seats(self, name, character, **options):
        self.players[character] = player = self.arrives(name, **options)
        player.look("choose-character")
        player.press(f"Jogar com {character}")
        return player.is_connected()

    def dice_show(self, *faces):
        """Over and over, for every roll from now on."""
        (self.server.data / "faces").write_text(" ".join(map(str, faces * (600 // len(faces)))))

    def reaches(self, round_number, step):
        for each in self.everyone:
            expect(each(f'.status[data-round="{round_number}"][data-step="{step}"]')).to_be_visible()

    def chooses_until(self, round_number, accept):
        """After the roll, each player confirms what is ticked, and the GM calls `accept` for his NPCs."""
        while (now := self.gm.page.evaluate(STANDING))["round"] < round_number:
            step, fighter = json.loads(now["values"])["step"], now["awaited"][0]
            if player := self.players.get(fighter["name"]):
                confirm = player(f"#choice-{step}-{fighter['who']} button")
                expect(confirm).to_be_visible()
                player.look("choice")
                confirm.click()
            else:
                self.gm.look("gm-choice")
                accept()
            unmoved = f"""body:has(#advance[hx-vals*='"{step}"']) #fighter-{fighter["who"]}.awaited"""
            expect(self.gm(unmoved)).to_have_count(0)

    def talks(self, speaker, words):
        speaker.tab("log")
        speaker("#chat-text").fill(words)
        speaker("#composer .writing .primary").click()
        expect(speaker("#chat-text")).to_have_value("")

    @contextmanager
    def phones_locked(self):
        for player in self.players.values():
            player.page.evaluate("dispatchEvent(new Event('lock'))")
        yield
        for player in self.players.values():
            player.page.evaluate("window.isLocked = false; document.dispatchEvent(new Event('visibilitychange'))")

    def leaves(self, character):
        player = self.players.pop(character)
        player.tab("tools")
        player.press("Estou ausente")
        player.look("leaving")
        player.page.close()
        expect(self.gm.row(character).locator(".presence.away")).to_be_visible()

    def restarts_the_server(self):
        self.server.kill()
        expect(self.gm("#offline")).to_be_visible()
        self.server.start()
        for each in self.everyone:
            each.page.reload()
            each.is_connected()

    def starts_a_map(self, name, columns, rows):
        gm = self.gm
        gm.menu("Mapas")
        gm.press("Novo mapa")
        for field, value in {"name": name, "columns": columns, "rows": rows}.items():
            gm(f"[name={field}]").fill(str(value))
        gm("[name=sight]").select_option("none")
        gm.look("new-map")
        gm.press("Criar o mapa")
        expect(gm(".draft")).to_be_visible(timeout=30_000)
        return Hands(gm.is_connected()).open()

    def gm_sees_every_fighter(self, count):
        rows = self.gm(".fighter")
        expect(rows).to_have_count(count)
        for part in (self.gm(".npc-orders"), rows.first, rows.last):
            expect(part).to_be_in_viewport(ratio=0.99)
