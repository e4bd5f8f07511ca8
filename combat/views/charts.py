"""A simulation's results, as the simulator's page words and draws them."""

from dataclasses import dataclass
from typing import Any

from combat.models import Simulation
from combat.rules.words import Phrase, Text, say
from combat.simulator.tally import Tally
from combat.views.figures import average
from combat.wording import show

BASELINE, TALLEST, SHORTEST = 66, 64, 1  # of the columns, in pixels
GAP = 0.08  # on each side of a column, as a part of its place
MOST_LABELS = 14
LEAST_ROUNDS_MARGIN = 0.1


@dataclass
class Run:
    job: Simulation
    tally: Tally

    @property
    def is_unfinished(self) -> bool:
        return self.job.state in (Simulation.State.QUEUED, Simulation.State.RUNNING)

    @property
    def title(self) -> Text | Phrase:
        name: Text = self.job.caption["title"]
        if name:
            return name
        first_round = self.job.caption["round"]
        return say("From round %(round)s", round=first_round) if first_round else say("From the start")

    @property
    def heroes(self) -> str:
        """Results from earlier releases name neither the heroes nor those who wait."""
        return ", ".join(map(show, self.job.caption.get("heroes", ())))

    @property
    def npcs(self) -> str:
        return _listed(self.job.caption["bands"])

    @property
    def waiting(self) -> str:
        return _listed(self.job.caption.get("waiting", []))

    @property
    def progress(self) -> list[Phrase]:
        state, played, asked = self.job.state, self.tally.fights, self.job.fights
        if state == Simulation.State.QUEUED:
            return [say("Waiting for its turn…")]
        sentences = [say("%(played)s of %(fights)s fights played.", played=played, fights=asked)]
        if state == Simulation.State.CANCELLED:
            sentences.append(say("Cancelled."))
        elif state == Simulation.State.DONE and played < asked:
            sentences.append(say("Stopped at the time limit."))
        return sentences


def _listed(bands: list[dict[str, Any]]) -> str:
    return ", ".join(f"{band['count']} × {show(band['name'])}" for band in bands)


@dataclass
class Share:
    """Of the fights, in percent. The first two are for people, and the rest place its bar and whisker."""

    percent: str
    margin: str
    width: str
    least: str
    most: str


def share_of(tally: Tally, count: int) -> Share:
    share, margin = 100 * count / tally.fights, 100 * tally.margin(count)
    is_near_an_end = 0 < share < 1 or 99 < share < 100  # and must not read as never or always
    return Share(
        percent=average(share) if is_near_an_end else f"{share:.0f}",
        margin=average(margin),
        width=f"{share:.1f}",
        least=f"{share - margin:.1f}",
        most=f"{share + margin:.1f}",
    )


@dataclass
class Column:
    """The fights that lasted so many rounds. It is placed across in percent, and down in pixels."""

    rounds: int
    percent: str
    left: str
    middle: str
    width: str
    top: str
    height: str
    is_labelled: bool


@dataclass
class Durations:
    mean: str
    margin: str
    columns: list[Column]


def durations_of(tally: Tally, longest: int) -> Durations:
    """All the results on the page share one axis, which runs to the `longest` fight of any."""
    columns = [_column(tally, rounds, longest) for rounds in range(1, longest + 1)]
    return Durations(average(tally.mean_rounds), average(max(tally.rounds_margin, LEAST_ROUNDS_MARGIN)), columns)


def _column(tally: Tally, rounds: int, longest: int) -> Column:
    count, place = tally.rounds.get(rounds, 0), 100 / longest
    start = (rounds - 1) * place
    height = max(TALLEST * count / max(tally.rounds.values()), SHORTEST) if count else 0
    return Column(
        rounds=rounds,
        percent=average(100 * count / tally.fights),
        left=f"{start + GAP * place:.2f}",
        middle=f"{start + place / 2:.2f}",
        width=f"{(1 - 2 * GAP) * place:.2f}",
        top=f"{BASELINE - height:.1f}",
        height=f"{height:.1f}",
        is_labelled=longest <= MOST_LABELS or rounds == 1 or rounds % 5 == 0,
    )
