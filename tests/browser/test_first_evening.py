"""The ready adventure of Astellas, from "New campaign" to the recap, played over the internet by its own pages."""

import pytest
from playwright.sync_api import expect

from tests.browser.board import Hands
from tests.browser.conftest import USUAL_WAIT_MS
from tests.browser.first_evening import PATIENCE_MS, Evening
from tests.browser.test_internet import browser, edge, person  # noqa: F401
from tests.server import Server

TRAP, POWER, TRUE_NAME = "Rede de sacos de sal", "Cobrar a dívida", "Padrinho Honório"
FOR_THE_GM = ["Os dois são o mesmo homem", "Quer o que veio no caixão", "Não diga o nome", "Ficam com o ouro"]


@pytest.fixture
def evening(edge, person, tmp_path, request):  # noqa: F811
    expect.set_options(timeout=PATIENCE_MS)
    request.addfinalizer(lambda: expect.set_options(timeout=USUAL_WAIT_MS))
    with Server(tmp_path, loaded=True, env=edge.install("tailscale").env) as server:
        yield Evening(server, person)
        assert server.errors.read_text() == ""


def the_ambush(evening):
    gm, ana, bia = evening.gm, evening.seats("Ana", "Nico"), evening.seats("Bia", "Vick")
    gm.leaf("Sessões")
    gm.press("Abrir a sessão", "#leaf")
    evening.turns_to("1. A estrada")
    evening.reads("Meus pêsames")
    evening.dice_show(1)
    evening.presses_beside("Emboscada nas salinas", "Começar")
    gm.press("Começar", "#controls")
    evening.reaches(1, "declare")
    expect(ana("#recital")).to_be_hidden()
    ana.answers("Atacar", "Capanga 1")

    caio = evening.seats("Caio", "Iara")
    caio.sees("Você não está neste combate", ".dock")
    gm.page.get_by_role("button", name="Iara", exact=True).click()
    caio.answers("Atacar", "Sete-Dedos")
    evening.restarts_the_server()
    ana.sees("Capanga 1", ".dock")

    gm.press("Aceitar as propostas")
    with evening.phones["Vick"].without_signal():
        bia(".dock").get_by_role("button", name="Defender").click()
        expect(bia("#offline")).to_be_visible()
        expect(gm(".status")).to_have_attribute("data-round", "1")
    evening.reaches(2, "declare")
    bia.look("first-reveal")
    for foe in ("Capanga 1", "Capanga 2", "Sete-Dedos"):
        evening.rules_a_fall(foe)
    evening.ends_the_fight("Vitória")


def the_coffin_and_the_wake(evening):
    gm, ana, bia = evening.gm, *evening.players[:2]
    evening.presses_beside("A carta do defunto", "Mostrar")
    ana.sees("Prezados carregadores", "#handout")
    ana.look("letter")
    evening.opens_container("O caixão")
    ana.press("Pegar tudo", "#opened")
    gm.press("Descanso curto", ".dock")
    evening.turns_to("2. O velório")
    evening.reads("mascando um cravo")
    evening.opens_container("A trouxa de Quitéria")
    bia.sees("Lampião", "#opened")
    bia.press("Pegar tudo", "#opened")


def the_watchmen_are_talked_down(evening):
    gm, vick = evening.gm, evening.phones["Vick"]
    evening.turns_to("3.1 O cais")
    evening.presses_beside("A Casa do Peso", "Mostrar")
    vick.hands.open().press("Acender: Lampião")
    vick.walks((7, 11))
    vick.opens_door(8.0, 11.5)
    evening.follows("3.2 A balança")
    evening.reads("ele dobra a dívida")
    vick.person.look("passage-over-the-map")
    evening.presses_beside("Os vigias", "Começar")
    gm.press("Negociação")
    evening.dice_show(6)
    evening.asks_for("Carisma 1", "Iara")
    gm.sees("Sucesso", "#log")
    evening.ends_the_fight("Ninguém trocou um golpe")
    vick.person.look("talked-down")


def the_trap_and_the_hidden_room(evening):
    gm, vick = evening.gm, evening.phones["Vick"]
    vick.walks((12, 7))
    vick.opens_door(12.5, 7.0)
    vick.walks((14, 4), (20, 6))
    vick.hands.open().drag((20, 6), (20, 10))
    vick.hands.finds("Vick", 20, 8)
    gm.sees(TRAP, ".dock")
    assert not evening.has_leaked(TRAP)
    evening.dice_show(1)
    gm.press("Disparar", ".dock")
    vick.person.sees("Falha", "#stage")
    assert evening.has_leaked(TRAP)
    vick.person.look("trapped")

    vick.walks((21, 3))
    vick.opens_door(22.0, 3.5)
    vick.walks((25, 6))
    evening.reveals_door(25.5, 7.0)
    vick.opens_door(25.5, 7.0)
    vick.walks((24, 8))
    evening.turns_to("3.5 O quarto escondido")
    assert not evening.has_leaked("Aliança penhorada")
    evening.opens_container("A arca do Padrinho")
    vick.person.press("Tudo para o estoque", "#opened")


def the_reckoning(evening):
    gm, nico = evening.gm, evening.phones["Nico"]
    hands = Hands(gm).open()
    hands.put("Nico", 25, 10)
    hands.put("Iara", 26, 10)
    evening.reveals_door(25.5, 11.0)
    nico.opens_door(25.5, 11.0)
    evening.turns_to("3.6 O poço da maré")
    evening.reads("Tudo se paga")
    evening.presses_beside("O acerto de contas", "Começar")
    gm.press("A mesa joga pelos NPCs")
    gm.press("Começar", "#controls")
    evening.reaches(1, "move")
    nico.hands.open().tap(25, 13)
    nico.hands.reads("Mover para cá")
    for player in evening.players:
        player.answers("Encerrar o movimento")
    evening.reaches(1, "declare")
    expect(nico.person("#map_bar")).not_to_contain_text("no caminho")  # of the walk that he never confirmed
    for player in evening.players[1:]:
        player.answers("Defender")
    assert not evening.has_leaked(POWER)
    nico.person.answers("Defender")
    nico.person.sees(POWER, "#stage")
    nico.person.look("the-power")

    for foe in ("Jagunço", "O Cobrador"):
        evening.rules_a_fall(foe)
    assert not evening.has_leaked(TRUE_NAME)
    gm.press("Revelar o nome", "[data-pane=roster]")
    evening.ends_the_fight(TRUE_NAME)


def the_cage(evening):
    hands = Hands(evening.gm).open()
    hands.tap(25.0, 18.5)
    hands.press("Abrir a porta")
    expect(evening.gm('.door.open[data-door="25,18.5"]')).to_be_attached()
    evening.reads("A chave gira")


def the_dawn(evening):
    gm, ana = evening.gm, evening.players[0]
    evening.follows("4. O amanhecer")
    evening.reads("Tobias entra pingando")
    for award in ("200 XP: Enfrentar o Cobrador", "50 XP: Salvar Tobias", "50 XP: Convencer os vigias"):
        evening.presses_beside(award, "Conceder")
        gm.sees("Concedido", f"#leaf li:has-text('{award}')")
    ana.tab("sheet")
    ana.sees("Subir de nível", "#career")
    ana.look("experience")

    gm.leaf("Sessões")
    for words in ("Encerrar a sessão", "Encerrar e rascunhar o resumo", "Compartilhar com os jogadores"):
        gm.press(words, "#leaf")
    ana.leaf("Sessões")
    expect(ana("#leaf")).not_to_contain_text("Em andamento")
    ana.press("Sessão 1", "#leaf")
    for words in ("Emboscada nas salinas: Vitória", f"{TRAP}: Vick", "O livro das dívidas", TRUE_NAME):
        ana.sees(words, "#leaf")
    ana.look("recap")


def test_a_first_evening_with_a_latecomer_a_restart_and_a_dropped_phone(evening):
    the_ambush(evening)
    the_coffin_and_the_wake(evening)
    the_watchmen_are_talked_down(evening)
    the_trap_and_the_hidden_room(evening)
    the_reckoning(evening)
    the_cage(evening)
    the_dawn(evening)

    assert evening.gm_pages == []
    assert [words for words in FOR_THE_GM if evening.has_leaked(words)] == []
    assert all(url.startswith("https://") for player in evening.players for url in player.requests)
