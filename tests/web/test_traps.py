import pytest

from combat.board.layout import Layout
from combat.commands.dice.real_dice import awaited_rolls
from tests.web.explored import GAMES
from tests.web.mapped import Mapped, refusal
from tests.web.secrets import seen_after, watching

pytestmark = pytest.mark.usefixtures("db")
both_games = pytest.mark.parametrize("game", GAMES)
TESTS = {"astellas": "Destreza 1", "bruxos": "JP 12"}
FOES = {"astellas": ("torsten", "Torsten"), "bruxos": ("cultist", "Cultist")}


class Trapped(Mapped):
    """A pit lies across the hero's way east."""

    def __init__(self, game="astellas", sight="none"):
        characters, self.hero, self.friend = GAMES[game]
        super().__init__(game, characters, Layout(30, 20))
        self.game = game
        self.put(self.hero, (2, 5))
        self.put(self.friend, (2, 9))
        self.do("set_sight", mode=sight)

    def lay(self, at="4,4", **values):
        self.do("save_trap", at=at, **{"name": "Pit", "rows": 3, "harm": "1d6", "notes": "Spikes", **values})
        self.pin = list(self.table.maps.shown.setting.pins)[-1]
        return self

    def walk(self):
        self.move(self.ana, self.hero, (6, 5))
        return self

    def rule(self, command, **values):
        return self.do(command, pin=self.pin, **values)

    @property
    def state(self):
        return self.table.maps.shown.setting.pins[self.pin].trap.state

    def life(self, name=""):
        condition = self.condition(name or self.hero)
        return condition.health if self.game == "astellas" else condition.resistance + condition.blood

    def start_fight(self):
        template, foe = FOES[self.game]
        return self.muster(template, {self.hero: (2, 5), self.friend: (2, 9), foe: (25, 15)})


@both_games
@pytest.mark.parametrize("sight", ["none", "party", "own"])
def test_a_trap_stops_a_walk_and_one_press_springs_it(game, sight):
    cast = Trapped(game, sight).lay(test=TESTS[game])
    life = cast.life()
    assert "Spring it" in watching(cast, cast.gm, cast.walk).pushes[-1]
    assert cast.place(cast.hero) == (4, 5)
    assert "Wait for the GM" in cast.told(cast.ana) and "Pit" not in cast.told(cast.ana)
    assert "Wait for the GM" in refusal(cast.walk)

    cast.will_roll([2], [1] * 20)
    cast.rule("spring_trap")
    assert (cast.life(), cast.state) == (life - 2, "sprung")
    assert "Pit" in cast.told(cast.bia) and "Spikes" not in cast.told(cast.bia)
    assert "Spring it" not in cast.told(cast.gm)
    assert "no longer armed" in refusal(cast.rule, "spring_trap")

    cast.send(cast.gm, "undo", entry=cast.table.campaign.version)
    assert (cast.life(), cast.state) == (life, "armed") and "Spring it" in cast.told(cast.gm)


@both_games
@pytest.mark.parametrize(("on_success", "lost"), [("none", 0), ("half", 2)])
def test_passing_the_test_avoids_the_harm_or_half_of_it(game, on_success, lost):
    cast = Trapped(game).lay(test=TESTS[game], harm="5", on_success=on_success).walk()
    life = cast.life()
    cast.send(cast.gm, "set_verdict", who=cast.key(cast.hero), success=True)
    cast.rule("spring_trap")
    assert cast.life() == life - lost


@pytest.mark.parametrize("sight", ["none", "party"])
def test_let_pass_he_walks_on_as_far_as_the_next_trap(sight):
    cast = Trapped(sight=sight).lay("5,5", rows=1).lay().walk()
    cast.rule("let_trap_pass")
    assert (cast.place("Nico"), cast.state) == ((5, 5), "armed")
    cast.do("arm_trap", pin=cast.table.maps.shown.catches[0].pin, on=False)
    assert cast.place("Nico") == (6, 5)
    cast.move(cast.ana, "Nico", (2, 5))
    assert cast.place("Nico") == (4, 5)


def test_a_trap_that_is_spent_or_removed_stops_nobody_until_it_is_armed_again():
    cast = Trapped().lay(harm="").walk()
    cast.rule("spring_trap")
    cast.walk().move(cast.ana, "Nico", (2, 5))
    assert cast.place("Nico") == (2, 5)
    cast.rule("arm_trap", on=True)
    assert cast.walk().place("Nico") == (4, 5)
    cast.rule("remove_pin")
    assert cast.walk().place("Nico") == (6, 5)


def test_it_catches_a_hero_whom_the_gm_moves_or_puts_down_but_no_npc():
    cast = Trapped().lay()
    cast.do("place_npcs", who="torsten", at="2,4")
    cast.move(cast.gm, "Torsten", (6, 4))
    cast.move(cast.gm, "Nico", (6, 5))
    cast.put("Vick", (4, 6))
    assert (cast.place("Torsten"), cast.place("Nico")) == ((6, 4), (4, 5))
    assert "Pit: Nico, Vick" in cast.told(cast.gm)


@both_games
def test_it_stops_a_planned_move_in_a_fight(game):
    cast = Trapped(game).start_fight().lay(harm="1").walk()
    life = cast.life()
    assert cast.token(cast.hero).plan.path[-1] == (6, 5)
    while cast.place(cast.hero) == (2, 5):
        cast.send(cast.gm, "advance")
    assert cast.place(cast.hero) == (4, 5) and "Spring it" in cast.told(cast.gm)
    cast.rule("spring_trap")
    assert cast.life() == life - 1


def test_a_round_does_not_roll_by_itself_before_the_gm_has_answered():
    cast = Trapped().start_fight().lay().walk()
    cast.send(cast.gm, "advance")
    for seat, name in ((cast.ana, "Nico"), (cast.bia, "Vick"), (cast.gm, "Torsten")):
        cast.declare(seat, name, "defend")
    assert cast.table.fight.round == 1
    cast.rule("let_trap_pass")
    assert (cast.table.fight.round, cast.place("Nico")) == (2, (6, 5))


def test_with_real_dice_he_rolls_his_own_test():
    cast = Trapped("bruxos").lay(test="JP 12", harm="3").walk()
    cast.send(cast.gm, "switch_table", switch="real_dice", on=True)
    cast.send(cast.ana, "switch_seat", switch="real_dice", on=True)
    life = cast.life()
    cast.rule("spring_trap")
    cast.send(cast.ana, "type_faces", roll=awaited_rolls(cast.table)[0].id, who=cast.key("Kara"), faces="1")
    assert (cast.life(), cast.state) == (life - 3, "sprung")


@both_games
@pytest.mark.usefixtures("stopped_clock")
def test_nothing_betrays_a_trap_beforehand(game):
    cast = Trapped(game, "party").start_fight()

    def seen(at):
        previews = []

        def plan():
            cast.lay(at)
            previews.append(cast.preview(cast.ana, cast.hero, to="6,5"))
            cast.walk()

        return seen_after(cast, cast.ana, plan), previews

    assert seen("4,4") == seen("20,14")


@pytest.mark.parametrize(
    ("values", "cause"),
    [({"name": " "}, "needs a name"), ({"test": "Luck"}, "not a test"), ({"harm": "lots"}, "is not harm")],
)
def test_a_trap_that_could_not_be_sprung_is_refused(values, cause):
    assert cause in refusal(Trapped().lay, **values)


def apply_roll(cast, amount, effect, *names, **values):
    cast.send(cast.gm, "apply_roll", amount=amount, effect=effect, who=[*map(cast.key, names)], **values)


@pytest.mark.parametrize(("game", "harm"), [("astellas", "injure"), ("bruxos", "damage")])
def test_a_roll_harms_and_heals_within_the_maximum_and_is_undone(game, harm):
    cast = Trapped(game)
    life, friends_life = cast.life(), cast.life(cast.friend)
    apply_roll(cast, 5, harm, cast.hero, is_halved=True)
    assert cast.life() == life - 2
    apply_roll(cast, 9, "heal", cast.hero, cast.friend)
    assert (cast.life(), cast.life(cast.friend)) == (life, friends_life)
    cast.send(cast.gm, "undo", entry=cast.table.campaign.version)
    assert cast.life() == life - 2


def test_harm_wounds_and_fells_by_each_games_rules():
    cast = Trapped().start_fight()
    apply_roll(cast, 30, "injure", "Nico")
    assert cast.condition("Nico").wounds and cast.table.fight.fighters[cast.key("Nico")].down


def test_harm_in_bruxos_leaves_him_dying():
    apply_roll(cast := Trapped("bruxos"), 99, "damage", "Kara")
    assert cast.condition("Kara").status == "dying"


@pytest.mark.parametrize(("game", "harm"), [("astellas", "injure"), ("bruxos", "damage")])
def test_harm_to_someone_in_hiding_is_not_told(game, harm):
    cast, (template, foe) = Trapped(game), FOES[game]
    cast.do("lay_ambush", who=template, at="20,5")
    unseen = seen_after(cast, cast.ana, lambda: None)
    assert seen_after(cast, cast.ana, lambda: apply_roll(cast, 99, harm, foe)) == unseen


def test_the_gm_is_offered_each_total_of_a_line_that_he_may_read(cast):
    def offered(number):
        return cast.client(cast.gm).get(f"/table/{cast.gm.key}/pins/rolls/{number}/")

    cast.will_roll([3, 5, 2])
    number = cast.send(cast.ana, "chat", text="It burns for [[d6+1]] and [[d6*2]]")
    assert f"pins/rolls/{number}/" in cast.screen(cast.gm) and "pins/rolls" not in cast.screen(cast.ana)
    assert 'value="4"' in offered(number).text and 'value="10"' in offered(number).text
    assert offered(cast.send(cast.ana, "chat", text="[[d6]]", to=cast.bia.key)).status_code == 404
    assert offered(cast.send(cast.ana, "chat", text="Hello")).status_code == 404
