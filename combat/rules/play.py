"""What an engine has at hand while it carries out one command."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import count
from typing import Any, ClassVar, Literal

from combat.rules.catalogue import Entry
from combat.rules.dice import Dice, Roll, Rolled
from combat.rules.events import SecretRuling
from combat.rules.facts import EventFacts, as_stored
from combat.rules.powers.summons import Summons
from combat.rules.words import Text

# A role, whoever comes to have it, or the ids of some seats. The GM is among those only if his seat is.
Audience = Literal["all", "gm", "players"] | tuple[int, ...]


@dataclass
class Event:
    """A fact for the log: a kind and values, never prose. A staged event is also played as a reveal."""

    kind: str
    facts: dict[str, Any]
    audience: Audience = "all"
    staged: bool = False

    def __post_init__(self) -> None:
        if self.staged and not isinstance(self.audience, str):
            raise ValueError("Everyone sees the stage.")

    @property
    def seats(self) -> tuple[int, ...]:
        """Empty if it is for a role."""
        return () if isinstance(self.audience, str) else self.audience

    @classmethod
    def of(cls, facts: EventFacts, audience: Audience = "all", staged: bool = False) -> "Event":
        return cls(facts.kind, facts.as_dict(), audience, staged)


def id_source(prefix: str = "") -> Callable[[], str]:
    numbers = count(1)
    return lambda: f"{prefix}{next(numbers)}"


@dataclass
class Play:
    dice: Dice
    new_id: Callable[[], str] = field(default_factory=id_source)
    events: list[Event] = field(default_factory=list)
    kept: list[Entry] = field(default_factory=list)  # made in play, for the campaign's armoury
    holds_the_step: bool = False  # if this was the last thing that it waited for, it now waits for the GM
    opens_round: bool = False  # it has closed the declarations, so a rewind comes back to before it
    called: list[Summons] = field(default_factory=list)  # whoever runs the command brings them in afterwards
    is_simulated: ClassVar[bool] = False  # so the GM rules nothing, and nobody reads what is told

    def roll(self, who: str, number: int, sides: int, purpose: str, about: Text = "") -> Rolled:
        return self.dice.roll([Roll(who, number, sides, purpose, about)])[0]

    def tell(self, kind: EventFacts | str, /, **facts: Any) -> None:
        self.events.append(Event(*as_stored(kind, facts)))

    def stage(self, kind: EventFacts | str, /, **facts: Any) -> None:
        """A later state of the same reveal replaces the one that this command has already staged."""
        new = Event(*as_stored(kind, facts), staged=True)
        self.events = [event for event in self.events if not (event.staged and event.kind == new.kind)]
        self.events.append(new)

    def confide(self, kind: EventFacts | str, /, **facts: Any) -> None:
        self.events.append(Event(*as_stored(kind, facts), "gm"))

    def tell_only(self, seats: Iterable[int], facts: EventFacts) -> None:
        self.events.append(Event.of(facts, tuple(sorted(set(seats)))))

    def tell_in_secret(self, facts: EventFacts, name: Text) -> None:
        """Every ruling is on the record, but players learn only that one was made on this NPC's figures."""
        self.confide(facts)
        self.events.append(Event.of(SecretRuling(name=name), "players"))

    def record_ruling(self, name: object, is_secret: bool, /, **facts: Any) -> None:
        """For programs written before events were declared. The rules use `Scene.record`."""
        if is_secret:
            self.confide("ruling", name=name, **facts)
            self.events.append(Event("secret_ruling", {"name": name}, "players"))
        else:
            self.tell("ruling", name=name, **facts)
