"""What many fights add up to, and how far to trust it."""

from dataclasses import dataclass, field
from math import sqrt

from combat.rules.game import AnyScene, Game
from combat.rules.words import Text

Z = 1.96  # for 95% confidence


@dataclass
class Casualty:
    name: Text
    side: str
    fell: int = 0
    wounded: int = 0
    died: int = 0


@dataclass
class Arrival:
    """NPCs of one kind whom a power called."""

    name: Text
    side: str
    fights: int = 0  # in which any came
    came: int = 0


@dataclass
class Tally:
    fights: int = 0
    wins: dict[str, int] = field(default_factory=dict)  # by side
    all_down: int = 0
    stalemates: int = 0
    rounds: dict[int, int] = field(default_factory=dict)  # how many fights lasted so long
    casualties: dict[str, Casualty] = field(default_factory=dict)
    arrivals: list[Arrival] = field(default_factory=list)

    @classmethod
    def of(cls, start: AnyScene) -> "Tally":
        casualties = {who: Casualty(start.name(who), each.side) for who, each in start.ongoing.present().items()}
        return cls(wins={each.side: 0 for each in casualties.values()}, casualties=casualties)

    def count(self, game: Game, start: AnyScene, end: AnyScene) -> None:
        self.fights += 1
        standing = game.tactics.standing(end)
        if len(standing) == 1:
            self.wins[standing[0]] += 1
        elif standing:
            self.stalemates += 1
        else:
            self.all_down += 1
        rounds = end.ongoing.round - max(1, start.ongoing.round)
        self.rounds[rounds] = self.rounds.get(rounds, 0) + 1
        for who, casualty in self.casualties.items():
            fate = game.tactics.fate(start, end, who)
            casualty.fell += fate.fell
            casualty.wounded += fate.wounded
            casualty.died += fate.died
        if len(end.ongoing.fighters) > len(start.ongoing.fighters):
            self._count_arrivals(start, end)

    def _count_arrivals(self, start: AnyScene, end: AnyScene) -> None:
        called = [
            (end.name(who), each.side) for who, each in end.ongoing.fighters.items() if who not in start.characters
        ]
        for index, kind in enumerate(called):
            self._add_arrival(Arrival(*kind, fights=int(kind not in called[:index]), came=1))

    def _add_arrival(self, new: Arrival) -> None:
        known = next((each for each in self.arrivals if (each.name, each.side) == (new.name, new.side)), None)
        if known is None:
            self.arrivals.append(known := Arrival(new.name, new.side))
        known.fights += new.fights
        known.came += new.came

    def add(self, other: "Tally") -> None:
        """Of more fights from the same start."""
        self.fights += other.fights
        self.all_down += other.all_down
        self.stalemates += other.stalemates
        for side, count in other.wins.items():
            self.wins[side] += count
        for rounds, count in other.rounds.items():
            self.rounds[rounds] = self.rounds.get(rounds, 0) + count
        for who, more in other.casualties.items():
            casualty = self.casualties[who]
            casualty.fell += more.fell
            casualty.wounded += more.wounded
            casualty.died += more.died
        for arrival in other.arrivals:
            self._add_arrival(arrival)

    def margin(self, count: int) -> float:
        """The longer arm of Wilson's interval, which unlike the textbook's is not zero for what never happened."""
        share, spread = count / self.fights, Z * Z / self.fights
        half = sqrt(spread * share * (1 - share) + spread * spread / 4) / (1 + spread)
        return half + abs((share + spread / 2) / (1 + spread) - share)

    @property
    def mean_rounds(self) -> float:
        return sum(rounds * count for rounds, count in self.rounds.items()) / self.fights

    @property
    def rounds_margin(self) -> float:
        mean = self.mean_rounds
        squares = sum(count * (rounds - mean) ** 2 for rounds, count in self.rounds.items())
        return Z * sqrt(squares / max(1, self.fights - 1) / self.fights)
