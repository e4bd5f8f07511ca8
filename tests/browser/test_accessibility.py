"""Every page, and the table's main states. With SCREENSHOTS set, this is also an album of the whole product."""

import pytest
from django.urls import resolve, reverse
from playwright.sync_api import expect

from tests.access.allowed import ROUTES
from tests.browser.audit import Audit
from tests.browser.board import Hands, new_map
from tests.browser.heroes import choose, next_step
from tests.browser.test_campaign import WEAPONS, picture


def names(text):
    return set(text.split())


# Files, parts of a page, and addresses that only act and lead elsewhere.
NOT_PAGES = names("""
    callers door import_progress internet internet_notice internet_state notifications upload_backup
    dismiss_simulation export_campaign export_character export_spreadsheet fight_log handout_picture health host
    log_entry map_look map_picture map_thumbnail map_tile odds offers older_log portrait restore_campaign
    seat_manifest service_worker set_language set_portrait sign_out simulations sit_down site_manifest write_notes
    add_page_picture adventure_progress backdrop_picture download_page export_adventure export_notes gather_room
    import_adventure import_notes link_names log_filters page_picture pin_choices room_danger room_groups save_page
    search_log villager_page villager_portrait draft_power manual_picture checklist add_ready_adventure open_demo
""")
LEAVES = names("""
    adventure_files apply_roll choose_backdrop close_evening container edit_page evening evenings handout_leaf
    linked_npc new_container new_handout_leaf new_page new_pin new_roll_table new_room new_room_map new_trap page
    page_settings page_versions pages pin pins put_in_container roll_table roll_tables room test_in_words treasure
    village villager villager_face
""")
# Each has the form of one of those, or is only a few lines.
LESSER_LEAVES = names("""
    binned_pages demo_player edit_handout_leaf edit_roll_table edit_room page_version shown_pin spoils_leaf
    invitation_leaf
""")
GROWTH = names("advancement creation_rules entry_leaf growth make_character next_level sheet_history")
BESTIARY = names("new_npc new_thug npc_page simulate_npc")
MANUAL = names("manual manual_leaf manual_page manual_page_leaf")  # audited in test_manual.py
SITE = names("account backups home import_campaign invitations join reference sign_in sign_up")
BY_GAME = names("armoury bestiary choose_character new_character settings spreadsheets")
FORMS = names("campaign_files character_files new_encounter new_handout new_map new_template")
LISTS = names("encounters fights handouts maps people shared_screen simulator spoils")
SHEETS = names("character choose_face edit_entry new_entry printed_sheet")
IN_USE = names(
    "align_map copy_entry copy_template edit_character edit_encounter edit_handout edit_map handout my_link table"
)
A_PAGE = """# A entrada
[[Percepção 3]] acha uma pedra solta, que causa 2d6. Há [[Guardas]], um [[Baú]], [[Rumores]] e [[A cripta]].

> [!ler]
> A luz da tocha dança na pedra molhada.

> [!mestre]
> [[Velho Zé]] tem a chave e [[A carta]].
"""
PATIENCE = 90_000  # the simulator's worker gives way to everything else on the machine


class Tour:
    """A GM who reads Portuguese, whose words are the longer, and audits each page on the way."""

    def __init__(self, server, person, audit, game):
        self.server, self.audit = server, audit
        self.gm = person(language="pt-BR").open(server.link)
        self.gm("[name=name]").fill("A estrada do sal")
        self.gm.press(game, "main form")
        self.gm.press("Criar a campanha")
        self.seat = self.gm.is_connected().page.url.split("/")[-2]

    def open(self, route, *arguments):
        return self.gm.open(self.server.address + reverse(route, args=[self.seat, *arguments]))

    def visit(self, *routes):
        for route in sorted(routes):
            self.audit(self.open(route), route)

    def follow(self, route, link, name):
        """The first link on that page whose address holds this."""
        address = self.open(route)(f'main .card a[href*="{link}"]').first.get_attribute("href")
        self.audit(self.gm.open(self.server.address + address), name)


class LeafTour(Tour):
    """He stays at the table, and audits the leaves beside it."""

    def post(self, address, **fields):
        """As a leaf's form would. Returns the address of the leaf that it opens."""
        headers = {"X-CSRFToken": self.gm("#leaf").get_attribute("data-csrf")}
        response = self.gm.page.request.post(self.gm.page.url + address, form=fields, headers=headers)
        assert response.ok, response.text()
        return response.headers.get("astellas-opens")

    def turn_to(self, address):
        self.gm.page.evaluate("(detail) => document.dispatchEvent(new CustomEvent('leaf:open', { detail }))", address)
        self.gm.settle()
        return self.gm

    def read(self, *addresses):
        for address in addresses:
            route = resolve(f"/table/{self.seat}/{address.partition('?')[0]}").url_name
            expect(self.turn_to(address)("#leaf > p.muted:only-child")).to_have_count(0)  # or it did not open
            self.audit(self.gm, route)
            self.audit.routes.add(route)

    def opener(self, part, within="#leaf"):
        return self.gm(f'{within} [data-leaf*="{part}"]').first.get_attribute("data-leaf")


def furnish(tour):
    gm = tour.open("new_handout")
    gm("[name=name]").fill("A carta do padre")
    gm("[name=text]").fill("Venha ao nascer da lua.\n\nTraga a chave, e mais ninguém.")
    gm("[name=picture]").set_input_files(picture((600, 400)))
    gm.press("Salvar")
    gm.sees("A carta do padre", "article")
    tour.open("new_encounter")("[name=name]").fill("Pedágio no vau")
    gm("[name='template.0']").select_option(label="Torsten")
    gm.press("Salvar")
    gm.press("Começar", "article")
    gm.is_connected().press("Encerrar")
    tour.open("new_map")("[name=file]").set_input_files(picture((600, 400)))
    gm("[name=name]").fill("O vau")
    tour.audit(gm, "new_map-picture")
    gm.press("Criar o mapa")
    expect(gm(".draft")).to_be_visible(timeout=PATIENCE)


def test_every_route_is_audited_or_is_not_a_page():
    pages = SITE | BY_GAME | FORMS | LISTS | SHEETS | IN_USE | GROWTH | BESTIARY | MANUAL
    assert ROUTES.keys() == pages | LEAVES | LESSER_LEAVES | NOT_PAGES


def test_the_site(serve, person):
    server, audit = serve("--demo", "--open-sign-up"), Audit("site")
    host, guest = person(language="pt-BR").open(server.link), person(language="pt-BR")
    for route in ("home", "account", "backups", "import_campaign", "invitations"):
        audit(host.open(server.address + reverse(route)), route)
    for route in ("home", "sign_in", "sign_up"):
        audit(guest.open(server.address + reverse(route)), f"{route}-guest")
    audit(guest.open(server.address + reverse("reference", args=["astellas"])), "reference")
    audit(guest.open(server.address + reverse("join", args=["replaced"])), "error")
    audit.passed(SITE)

    guest(".lead").evaluate("(words) => words.style.color = 'wheat'")
    audit(guest, "pale")
    assert list(audit.violations.values()) == [["site-pale-1366 (light)", "site-pale-360 (light)"]]


@pytest.mark.parametrize(("game", "weapon"), [("Astellas", "sword"), ("Bruxos", "dagger")])
def test_the_pages_that_each_game_fills(serve, person, game, weapon):
    tour = Tour(serve(), person, audit := Audit(game.lower()), game)
    tour.visit(*BY_GAME)
    tour.follow("bestiary", "/belongings/", "character")
    tour.follow("bestiary", "/print/", "printed_sheet")
    audit(tour.open("choose_face", "wolf"), "choose_face")
    audit(tour.open("new_entry", "armour"), "new_entry")
    audit(tour.open("edit_entry", "weapon", weapon), "edit_entry")
    if game == "Bruxos":
        audit(tour.open("armoury", "outcomes"), "armoury-tables")
        audit(tour.open("spreadsheets", "criticals"), "spreadsheets-table")
    audit.passed(BY_GAME | SHEETS)


def test_a_new_campaign(serve, person):
    tour = Tour(serve(), person, audit := Audit("empty"), "Astellas")
    tour.visit(*LISTS, *FORMS)
    audit.passed(LISTS | FORMS)


def test_a_campaign_in_use(serve, person):
    tour = Tour(serve(), person, audit := Audit("filled"), "Astellas")
    gm, ana = tour.gm, person(language="pt-BR")
    invitation = tour.open("people")("#invitation input[readonly]").input_value()
    audit(ana.open(invitation), "join")
    ana.join(invitation, "Ana", "Nico")(".topbar > .menu > summary").click()
    audit(ana, "menu-player")
    audit(ana.open(ana.page.url + "link/"), "my_link")

    furnish(tour)
    tour.visit("encounters", "handouts", "maps", "fights", "spoils", "people")
    gm(".topbar > .menu > summary").click()
    audit(gm, "menu-gm")
    gm.press("TV", ".topbar > .menu")
    audit(gm, "shared_screen")
    for route, link, name in (
        ("people", "/characters/", "edit_character"),
        ("armoury", "/copy/", "copy_entry"),
        ("bestiary", "/copy/", "copy_template"),
        ("encounters", "/encounters/", "edit_encounter"),
        ("handouts", "/edit/", "edit_handout"),
        ("handouts", "/handouts/", "handout"),
        ("maps", "/maps/", "edit_map"),
    ):
        tour.follow(route, link, name)
    audit(gm.open(gm.page.url + "align/"), "align_map")
    for name, cells in (("preview", WEAPONS), ("refused", WEAPONS.replace("9", "nove"))):
        tour.open("spreadsheets")("#import textarea").fill(cells)
        gm("#import button").click()
        audit(gm, f"spreadsheets-{name}")
    tour.open("encounters").press("Qual é o perigo?", "article")
    gm("[name=fights]").select_option("200")
    gm.press("Simular", "#variation")
    expect(gm(".simulation[data-state=done]")).to_have_count(1, timeout=PATIENCE)
    audit(gm, "simulator-done")
    audit.passed(LISTS | IN_USE)


def test_the_leaves(serve, person):
    tour = LeafTour(serve(), person, audit := Audit("leaf", within="[data-pane=notes]"), "Astellas")
    gm = tour.gm
    person().join(tour.open("people")("#invitation input[readonly]").input_value(), "Ana", "Nico")
    tour.open("table").is_connected()
    tour.read("notes/new/", "rooms/new/", "treasure/containers/new/", "treasure/tables/new/")
    tour.read("adventures/", "adventures/handouts/new/", "notes/npcs/wolf/", "pins/test/?text=Destreza+3")

    page = tour.post("notes/new/", name="O salão", folder="Tumba").removesuffix("edit/")
    tour.post(f"{page}text/", base="", text=A_PAGE)
    chest = tour.post("treasure/containers/new/", name="Baú", text="Adaga\n3d6 po\nUma carta lacrada")
    rumours = tour.post("treasure/tables/new/", name="Rumores", text="Nada\n2d4 lobos")
    room = tour.post("rooms/new/", name="Guardas", notes="Nunca fogem.")
    letter = tour.post("adventures/handouts/new/", name="A carta", text="Venha ao nascer da lua.")
    villager = tour.post("village/", name="Velho Zé")
    tour.read("notes/", page, f"{page}edit/", f"{page}settings/", f"{page}versions/", room, letter)
    tour.read("treasure/", chest, "treasure/containers/stash/put/", "treasure/tables/", rumours)
    tour.read("village/", villager, f"{villager}face/", "village/backdrop/")

    tour.turn_to("evenings/").press("Abrir a sessão", "#leaf")
    tour.read(closing := tour.opener("/close/"))
    tour.read(tour.post(closing), "evenings/")
    tour.turn_to(page).press("2d6", "#leaf")
    tour.read(tour.opener("pins/rolls/", "#log"), "rooms/maps/new/")

    gm("#leaf [name=name]").fill("A tumba")
    gm.press("Criar", "#leaf")
    hands = Hands(gm).open()
    hands.take_up("pin")
    with gm.page.expect_request("**/pins/maps/*/new/*") as asked:
        hands.tap(5, 5)
    new_pin = asked.value.url.removeprefix(gm.page.url)
    tour.read(new_pin, tour.post(new_pin, kind="trap", name="Fosso"))
    gm("#leaf form button.primary").click()
    tour.read("pins/")
    tour.read(tour.opener("pins/maps/"))
    audit.passed(LEAVES)


def test_the_bestiary(serve, person):
    tour = Tour(serve(), person, audit := Audit("bestiary"), "Bruxos")
    tour.visit("new_thug")
    tour.open("new_npc")("[name=name]").fill("Presa Cinzenta")
    tour.gm.press("Adicionar um poder")
    expect(tour.gm(".power")).to_have_count(1)
    audit(tour.gm, "new_npc")
    audit(tour.open("npc_page", "serpent_priest"), "npc_page")
    audit(tour.open("edit_entry", "power", "roar"), "power")
    audit(tour.open("simulate_npc", "serpent_priest"), "simulate_npc")
    audit.passed(BESTIARY)


def test_making_a_hero_and_his_growth(serve, person):
    tour = LeafTour(serve(), person, audit := Audit("hero"), "Astellas")
    tour.visit("creation_rules")
    gm = tour.open("make_character")
    gm("#hero-name").fill("Joana")
    for step in ("Arquétipo", "Atributos", "Equipamento", "Poderes", "Revisão"):
        audit(gm, f"before-{step}")
        next_step(gm, step)
        if step == "Arquétipo":
            choose(gm, gm("main [aria-pressed]").first.inner_text())
    audit(gm, "review")
    gm("[value=finish]").click()
    gm.is_connected()

    audit.within = "[data-pane=notes]"
    tour.read("secrets/sword/", "growth/rules/", "growth/")
    tour.read(history := tour.opener("growth/of/"), f"{history}level/")
    audit.passed(GROWTH)


@pytest.mark.parametrize(("game", "hero"), [("Astellas", "Nico"), ("Bruxos", "Kara")])
def test_the_table(serve, person, game, hero):
    server, audit = serve(), Audit(game.lower())
    gm = person().open(server.link).found("The salt road", game)
    ana = person().join(gm.invitation(), "Ana", hero)
    gm.menu("TV or stream")
    tv = person().open(gm("input[readonly]").input_value()).is_connected()
    gm(".brand").click()
    gm.is_connected()

    def audit_everyone(state, every_tab=False):
        for name, someone in (("gm", gm), ("player", ana), ("tv", tv)):
            audit(someone, f"{state}-{name}", every_tab and someone is not tv)

    audit_everyone("camp")
    gm.press("Start a fight")
    gm.recruit("Bandit", 2)
    audit(gm, "muster-gm")
    gm.press("Begin")
    ana.sees(f"What does {hero} do?", ".dock")
    audit_everyone("declaring")
    ana.answers("Attack", "Bandit 1")
    server.will_roll([1] * 40)  # nobody is hit, so the fight goes on
    gm.press("Attack", "#orders")
    for someone in (gm, ana, tv):
        someone.sees("Bandit 1", "#stage")
    audit_everyone("revealed", every_tab=True)

    new_map(gm, name="Gatehouse", columns=16, rows=12)
    gm.press("Show it to the table")
    for someone in (gm, ana):
        hands = Hands(someone).open()
        hands.tap(*hands.place(hero))
    expect(tv(".ground")).to_be_visible()
    audit_everyone("map")
    audit.passed({"table"})
