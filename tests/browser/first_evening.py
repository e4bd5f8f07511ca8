"""A GM at a desk and friends on slow phones far away, in Portuguese, with the ready adventure of Astellas."""

import json
from contextlib import contextmanager, suppress

from playwright.sync_api import Error, expect

from tests.browser.board import Hands
from tests.browser.evening.group import LOCKABLE
from tests.browser.person import DESK, PHONE

PATIENCE_MS = 90_000  # a server, a tunnel and four pages may share one busy core


class Phone:
    """A player, his hands on the map, and everything that his browser was ever sent."""

    def __init__(self, person, hero):
        self.person, self.hero, self.hands, self.bodies = person, hero, Hands(person), []
        person.page.on("requestfinished", self._keep_body)

    def _keep_body(self, request):
        if request.resource_type in ("document", "fetch") and "/table/" in request.url:
            with suppress(Error, UnicodeDecodeError):  # a redirect has no body, and a picture no text
                self.bodies.append(request.response().text())

    def was_sent(self, words):
        pushes = (json.loads(frame).get("content", "") for frame in self.person.frames)
        return any(words in text for text in (*pushes, *self.bodies))

    def walks(self, *cells):
        for cell in cells:
            self.hands.open().put(self.hero, *cell)

    def opens_door(self, x, y):
        self.hands.open().tap(x, y)
        self.hands.press("Abrir a porta")
        expect(self.person(f'.door.open[data-door="{x:g},{y:g}"]')).to_be_attached()

    @contextmanager
    def without_signal(self):
        self.person.page.evaluate("dispatchEvent(new Event('lock'))")
        yield
        self.person.page.evaluate("window.isLocked = false; document.dispatchEvent(new Event('visibilitychange'))")


class Evening:
    def __init__(self, server, person):
        self.server, self.person, self.phones = server, person, {}
        self.gm = gm = self._arrives(DESK).open(server.link)
        gm.press("O defunto pagou adiantado", "main form")
        gm.press("Criar a campanha")
        gm.is_connected().sees("Comece aqui", "#leaf")
        gm.page.wait_for_load_state()
        self.gm_pages = []  # those that he loads from here on
        gm.page.on("load", lambda page: self.gm_pages.append(page.url))
        self.invitation = self._goes_online()

    def _arrives(self, screen):
        someone = self.person(screen, "pt-BR")
        someone.page.set_default_timeout(PATIENCE_MS)
        return someone

    def _goes_online(self):
        gm = self.gm
        gm("#invite").click()
        gm.press("Prefiro um endereço fixo", "#leaf")
        gm.press("Conectar via Tailscale", "#leaf")
        expect(gm("#internet")).to_have_attribute("data-phase", "on")
        return gm("#invitation .shared-link input").input_value()

    @property
    def players(self):
        return [phone.person for phone in self.phones.values()]

    def seats(self, name, hero):
        player = self._arrives(PHONE)
        player.page.add_init_script(LOCKABLE)
        player.takes_a_slow_link()
        self.phones[hero] = Phone(player, hero)
        player.open(self.invitation)("[name=name]").fill(name)
        player.press("Entrar na mesa")
        expect(player("[name=character]").first).to_be_in_viewport(ratio=1)
        player.look("choose-a-hero")
        player.press(f"Jogar com {hero}")
        expect(player("body[data-connection=online]")).to_be_attached()
        return player

    def dice_show(self, *faces):
        """Over and over, for every roll from now on."""
        (self.server.data / "faces").write_text(" ".join(map(str, faces * 200)))

    def turns_to(self, title):
        self.gm.leaf("Páginas")
        expect(self.gm("#leaf").get_by_text("Nova página")).to_be_visible()
        self.follows(title)

    def follows(self, title):
        self.gm.press(title, "#leaf")
        self.gm.sees(title, "#leaf .leaf-head")

    def presses_beside(self, link, deed):
        self.gm("#leaf").get_by_role("button", name=f"{deed}: {link}").click()
        self.gm.settle()

    def reads(self, words):
        assert not self.has_leaked(words)
        self.gm("#leaf .passage").filter(has_text=words).get_by_role("button", name="Ler para a mesa").click()
        for player in self.players:
            expect(player("#recital").get_by_text(words)).to_be_visible()

    def asks_for(self, test, hero):
        gm = self.gm
        gm.press(test, "#leaf")
        for other in self.phones.keys() - {hero}:
            gm.press(other, "#leaf")
        gm.press("Pedir", "#leaf")
        self.phones[hero].person.answers("Rolar")

    def opens_container(self, name):
        self.follows(name)
        self.gm.press("Abrir para o grupo", "#leaf")

    def reveals_door(self, x, y):
        door = f'data-door="{x:g},{y:g}"'
        assert not self.has_leaked(door)
        hands = Hands(self.gm).open()
        hands.tap(x, y)
        hands.press("Revelar como porta")
        self.until_all_see(f"[{door}]")
        assert self.has_leaked(door)

    def until_all_see(self, selector):
        for each in (self.gm, *self.players):
            expect(each(selector)).to_be_attached()

    def reaches(self, number, step):
        self.until_all_see(f'.status[data-round="{number}"][data-step="{step}"]')

    def rules_a_fall(self, foe):
        self.gm.row(foe).get_by_label("Vigor").fill("-30")
        self.gm.key("Enter")
        self.gm.sees("No chão", f".fighter:has-text('{foe}'):not(:has-text('→ {foe}'))")

    def ends_the_fight(self, verdict):
        self.gm.press("Encerrar", "#controls")
        for player in self.players:
            player.sees(verdict, ".fight-card")

    def restarts_the_server(self):
        self.server.kill()
        for each in (self.gm, *self.players):
            expect(each("#offline")).to_be_visible()
        self.server.start()
        self.gm.sees("O Astellas reiniciou", "#internet-notice")
        self.gm.look("restarted")
        self.gm.press("Jogar pela internet", "#internet-notice")
        self.until_all_see("body[data-connection=online]")
        expect(self.gm("#internet-notice")).to_be_hidden()

    def has_leaked(self, words):
        return any(phone.was_sent(words) for phone in self.phones.values())
