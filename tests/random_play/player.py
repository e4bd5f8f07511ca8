"""A table of people who try everything, in an order that a seed decides."""

import random
from collections import Counter, defaultdict

from combat.commands.dice.real_dice import chance as dice
from combat.commands.names import TABLE_COMMANDS, parse
from combat.live.painter import Screen
from combat.rules.prompts import MOVE
from combat.rules.refusals import Refusal, Unconfirmed
from combat.wording import show, speaking
from tests.random_play import boss
from tests.random_play.arguments import Arguments
from tests.random_play.leaves import read_every_leaf
from tests.random_play.opening import open_table
from tests.random_play.posted import POSTED
from tests.random_play.referee import Referee

# Drawn more often than the rest, or no fight would get anywhere.
ONWARD = ("advance",) * 3 + ("declare",) * 5 + ("choose", "choose", "accept_proposals", "give_order")
MOVING = (
    "move",
    "move",
    "move",
    "move_group",
    "close_in",
    "waive_limit",
    "put_tokens",
    "overrule_map",
    "stay_and_repeat",
)
ENTANGLING = ("change_gear", "equip", "give_item", "loot", "undo", "undo", "undo", "knock")  # and so are these
# What must have been done before a command can be accepted.
LED_TO_BY = {
    **dict.fromkeys(("suggest_hurdle", "set_hurdle", "run_leg", "end_chase"), "roll_pursuit"),
    **dict.fromkeys(("let_in", "turn_away"), "knock"),
    "drop_hurdle": "set_hurdle",
    "enrol_tokens": "lay_ambush",
    "change_light": "add_light",
    "take_stairs": "add_stairs",
    "give_aid": "set_status",
    "heal": "set_wound",
    "redo": "undo",
    **dict.fromkeys(("spring_trap", "let_trap_pass"), "put_tokens"),
    "tell_result": "roll_on_table",
    "take_back_handout": "give_handout",
    "lift_disguise": "disguise_npcs",
    "end_condition": "give_condition",
    **dict.fromkeys(("approve_request", "decline_request", "withdraw_request"), "gain_level"),
}
CUT_FIGHTS_SHORT = ("end_fight", "fell_a_boss")
STEPS_IN_A_FIGHT, STEPS_AT_CAMP = 55, 15
MOST_TRIES = 200
MOST_SUMMONS = 4  # of the boss, whose powers an undo may have taken away
HEAD_START = 3  # tries, for the commands that only the table with a map can accept
SELDOM = 5  # steps in which a control was on some screen
CONFIRMED = "a question that was answered"


class Lucky(random.Random):
    """Naturals come up often."""

    def randint(self, least, most):
        return self.choice([1, 20]) if most == 20 and self.random() < 0.3 else super().randint(least, most)


def registered(game):
    return {**game.commands, **TABLE_COMMANDS}


class Player:
    def __init__(self, game, has_map, seed, accepted):
        """`accepted` counts the commands that were carried out. Those that it lacks are tried hardest."""
        self.chance, self.accepted = random.Random(seed), accepted
        self.cast = cast = open_table(game, has_map, self.chance)
        dice.source = Lucky(seed)
        self.commands, self.drawn, self.history = registered(cast.table.game), Counter(), []
        self.eager = [name for name in (*self.commands, *POSTED) if name not in CUT_FIGHTS_SHORT]
        self.done_here = set()
        self.has_map, self.on_screen = has_map, Counter()
        self.only_here = {name for name, shape in self.commands.items() if has_map and "map" in shape.__match_args__}
        self.gm_screen = Screen(cast.gm, "en")
        caio = cast.seat("Caio", self.chance.choice(["spectator", "spectator", "gm"]))
        others = [Screen(cast.ana, "pt-br"), Screen(cast.bia, "en"), Screen(caio, "en")]
        self.referee = Referee(cast.gm.campaign, [self.gm_screen, *others])
        self.was_fighting, self.steps_so, self.last = False, 0, ""

    def step(self):
        """Sends commands until one is accepted, and then has everything checked."""
        table = self.referee.table
        is_fighting = table.fight is not None
        self.steps_so = self.steps_so + 1 if is_fighting == self.was_fighting else 0
        self.was_fighting = is_fighting
        controls, arguments = self._look()
        self.on_screen.update(controls.keys())
        for name in self._draws(controls):
            self.drawn[name] += 1
            if self._try(name, controls, arguments):
                break
        else:
            raise AssertionError("The table is stuck: it refuses everything.")
        self.accepted[name] += 1
        self.done_here.add(name)
        self.last = name
        if self.chance.random() < 0.3:
            self.gm_screen.focus = arguments.someone()
        self.referee.check()

    def read_the_leaves(self):
        for screen, page in self.referee.pages.items():
            if screen.seat in (self.cast.gm, self.cast.ana):
                read_every_leaf(self.cast.client(screen.seat, screen.language), screen.seat, page)

    def _look(self):
        controls, offered, others = defaultdict(list), defaultdict(dict), defaultdict(list)
        for screen, page in self.referee.pages.items():
            for values in page.controls():
                controls[values["command"]].append((screen.seat, values))
                for name, value in values.items():
                    if isinstance(value, str):
                        offered[name][value] = None
            for name, value in page.fields():
                offered[name][value] = None
        for key, row in self.referee.rows.items():
            others[row["role"]].append(key)
        offered = {name: list(values) for name, values in offered.items()}
        return dict(controls), Arguments(self.chance, self.referee.table, others, offered)

    def _draws(self, controls):
        """A refusal costs far less than the checks, so a few of the commands never accepted are tried first."""
        untried = [name for name in self.eager if not self.accepted[name]]
        self.chance.shuffle(untried)
        untried.sort(key=lambda name: self.drawn[name] - HEAD_START * (name in self.only_here))
        if self.last == "undo" and not self.accepted["redo"]:
            yield "redo"
        yield from self._boss_deeds()
        if self.chance.random() < 0.7:
            yield from [name for name in untried if name in controls][:3]
            yield from untried[:12]
        if self.chance.random() < 0.15 and (leads := [LED_TO_BY[name] for name in untried if name in LED_TO_BY]):
            yield self.chance.choice(leads)
        for _ in range(MOST_TRIES):
            yield self._change_of_scene() or self._reply(controls) or self._draw(controls)

    def _boss_deeds(self):
        """At each table he comes to the fight, howls, and falls before it ends."""
        table = self.referee.table
        if table.fight and not boss.among(table):
            yield from ["recruit"] if self.drawn["recruit"] < MOST_SUMMONS else ()
        elif table.fight:
            due = ("howl", "fell_a_boss") if self.steps_so > STEPS_IN_A_FIGHT * 0.8 else ("howl",)
            yield from (name for name in due if name not in self.done_here)

    def _change_of_scene(self):
        table, fight = self.referee.table, self.referee.table.fight
        if self.chance.random() > 0.3:
            return None
        if self.has_map and not table.maps.shown:
            return "show_map"
        if not fight:
            is_due = self.steps_so > STEPS_AT_CAMP
            return self.chance.choice(["start_fight", "start_encounter", "start_encounter"]) if is_due else None
        if self.steps_so > STEPS_IN_A_FIGHT:
            return "end_fight"
        return "recruit" if len({each.side for each in fight.present().values()}) < 2 else None

    def _reply(self, controls):
        """To something that will soon have passed."""
        chance, fight = self.chance, self.referee.table.fight
        seldom_seen = [name for name in self.eager if name in controls and self.on_screen[name] < SELDOM]
        if "type_faces" in controls and chance.random() < 0.4:
            return chance.choice(["type_faces"] * 6 + ["cancel_roll", "undo", "switch_seat"])
        if self.last == "undo" and chance.random() < 0.4:
            return chance.choice(["undo", "redo"])
        if not self.accepted[CONFIRMED] and chance.random() < 0.15:  # to be asked what else it takes back
            return "undo"
        if fight and fight.step.kind == MOVE and chance.random() < 0.6:
            return chance.choice(MOVING)
        return chance.choice(seldom_seen) if seldom_seen and chance.random() < 0.3 else None

    def _draw(self, controls):
        if self.referee.table.fight and self.chance.random() < 0.6:
            return self.chance.choice([name for name in ONWARD if name in controls] or ONWARD)
        return self.chance.choice([*self.commands, *POSTED, *ENTANGLING])

    def _try(self, name, controls, arguments):
        try:
            if name in POSTED:
                self.history.append(name)
                POSTED[name](self.chance, self.referee.table, self.cast.gm)
            else:
                seat, values = self._wish(name, controls, arguments)
                self.history.append(f"{seat.name}: {name} {values}")
                self._send(seat, name, values)
        except Refusal as refusal:
            with speaking("pt-br"):
                assert show(refusal.cause)
            self.history.pop()
            return False
        return True

    def _send(self, seat, name, values):
        """Mostly says yes to a question, and the same command must then be carried out."""
        try:
            self._execute(seat, name, values)
        except Unconfirmed as question:
            with speaking("pt-br"):
                assert ("•" if name == "undo" else "?") in show(question.cause)
            if self.chance.random() < 0.25:
                raise
            try:
                self._execute(seat, name, values | question.details["agreement"])
            except Refusal as refusal:
                raise AssertionError("It was refused after its question was answered.") from refusal
            self.accepted[CONFIRMED] += name == "undo"
        else:
            if name == "undo" and values.get("up_to") == 0:
                undone = self.referee.campaign.journal.filter(is_undone=True).exclude(number__in=self.referee.undone)
                assert [entry.number for entry in undone] == [values["entry"]], "Undo took more without asking."

    def _execute(self, seat, name, values):
        command = parse(self.referee.table.game, name, values)
        self.referee.live.execute(seat, command, f"command-{self.drawn.total()}")

    def _control(self, offered):
        """Each action has the same chance, however many targets it has buttons for."""
        actions = ["attack", *dict.fromkeys(values.get("action") for _, values in offered)]
        action = self.chance.choice(actions)
        return self.chance.choice([each for each in offered if each[1].get("action") == action] or offered)

    def _wish(self, name, controls, arguments):
        """Mostly as a screen offers it, and otherwise from whoever might send it."""
        shape, gm = self.commands[name], self.cast.gm
        if name == "recruit" and not boss.among(self.referee.table):
            return gm, {"who": self.cast.boss}
        if name in controls and self.chance.random() < 0.75:
            seat, given = self._control(controls[name])
            return seat, arguments.complete(name, shape, given)
        values = arguments.complete(name, shape, {})
        if self.chance.random() < 0.05:
            return self.chance.choice(list(self.referee.pages)).seat, values
        holder = None if shape.gm_only else self.referee.table.holder(str(values.get("who")))
        return self.chance.choice([holder or gm, gm]), values
