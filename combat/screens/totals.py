"""The totals of the rolls in a line of the log, for the GM to apply. Rolls are known by their stored shapes."""

from collections.abc import Iterator
from typing import Any

from combat.commands.pins.harm import as_amount

Events = list[dict[str, Any]]


def _totals(stored: Any) -> Iterator[float]:
    match stored:
        case {"counts_successes": _, "verdict": {"total": total}} | {"counts_successes": _, "total": total}:
            yield total
        case {"faces": [_, *_], "total": int(total)} | {"faces": [_, *_], "hits": int(total)}:
            yield total
        case {"face": int(), "total": {"total": total}}:
            yield total
        case dict():
            yield from _totals(list(stored.values()))
        case list():
            for each in stored:
                yield from _totals(each)


def totals_in(events: Events) -> list[int]:
    """Each once, in the order in which they were rolled."""
    amounts = map(as_amount, _totals([event["facts"] for event in events]))
    return [amount for amount in dict.fromkeys(amounts) if amount]


def has_free_roll(events: Events) -> bool:
    """It does not look into a round, which is long, and whose dice are offered with its arithmetic."""
    return bool(totals_in([event for event in events if not event.get("staged")]))
