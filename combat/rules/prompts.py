"""Choices as stored data. A fight always stands at one step, whose prompts are answered in any order."""

from collections import Counter
from collections.abc import Container
from dataclasses import dataclass, field

from combat.rules.refusals import Malformed, Refusal, Stale
from combat.rules.words import Text, say

DECLARE = "declare"
MOVE = "move"  # on a map, in a game where everyone moves at once
MUSTER = "muster"
NOTHING = "none"
AGAIN = "again"  # an answer to a move: he stays, and then declares what he did last


@dataclass
class Option:
    """Shown as its term, its name, or both. `limit` caps how many picks of one face may take it."""

    value: str
    name: Text = ""
    term: str = ""
    detail: Text = ""
    hint: Text = ""
    limit: int = 0


@dataclass
class Pick:
    term: str
    options: list[Option]
    default: str
    face: int = 0
    about: Text = ""


@dataclass
class Prompt:
    picks: list[Pick] = field(default_factory=list)
    answer: list[str] | None = None
    is_automatic: bool = False  # there is only one real option
    side: str = ""  # if it is put to one fighter for all of his side
    is_by_gm: bool = False  # the GM declared for a player
    could_not_repeat: bool = False  # he asked to with his move, and the moves ruled it out

    @property
    def is_open(self) -> bool:
        return self.answer is None and not self.is_automatic

    @property
    def repeats(self) -> bool:
        """Of a move."""
        return self.answer == [AGAIN]

    @property
    def chosen(self) -> list[str]:
        return [pick.default for pick in self.picks] if self.answer is None else self.answer

    def choose(self, values: list[str]) -> None:
        if len(values) != len(self.picks):
            raise Malformed(
                say("This choice takes %(count)s answers, not %(given)s.", count=len(self.picks), given=len(values))
            )
        taken: Counter[tuple[int, str]] = Counter()
        for pick, value in zip(self.picks, values, strict=True):
            option = next((option for option in pick.options if option.value == value), None)
            if option is None:
                raise Refusal(say("“%(value)s” is not one of the options.", value=value))
            taken[pick.face, value] += 1
            if option.limit and taken[pick.face, value] > option.limit:
                raise Refusal(
                    say(
                        "%(name)s has only %(count)s showing %(face)s.",
                        name=option.name,
                        count=option.limit,
                        face=pick.face,
                    )
                )
        self.answer = values


@dataclass
class Step:
    """The id is never reused, so an answer that arrives late cannot land in another round."""

    id: str
    kind: str
    prompts: dict[str, Prompt] = field(default_factory=dict)
    waits_for_gm: bool = False

    def check(self, step_id: str) -> None:
        if step_id != self.id:
            raise Stale(say("Too late: the table has moved on."))

    def prompt(self, step_id: str, who: str) -> Prompt:
        self.check(step_id)
        if who not in self.prompts:
            raise Refusal(say("There is nothing for this character to choose now."))
        return self.prompts[who]

    def is_ready(self, on_defaults: Container[str] = ()) -> bool:
        """Whether the step may close by itself, given who has asked to be chosen for."""
        if self.waits_for_gm:
            return False
        # Without one real declaration, rounds would roll on for ever.
        if self.kind == DECLARE and all(prompt.answer is None for prompt in self.prompts.values()):
            return False
        return not any(prompt.is_open and who not in on_defaults for who, prompt in self.prompts.items())
