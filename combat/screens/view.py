"""What has been worked out from a table for its screens. Each value is kept until a part that it reads changes."""

from collections.abc import Callable, Collection, Hashable
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar, cast

from combat.store.changes import ANSWER, BATTLEFIELD, EVERYTHING, FIGHTER, FINER_KINDS, LAMP, ONLINE, STEP, with_kinds
from combat.store.parts import KINDS
from combat.store.table import Table

P = ParamSpec("P")
T = TypeVar("T")

# All that a game may look at, apart from orders. Whatever shows an order names it too.
SCENE = ("world", STEP, FIGHTER, ANSWER, "listing", "sheet", "condition", "shown_map", BATTLEFIELD)
# Who is at the table, in the fight, and on which side.
CAST = (STEP, FIGHTER, "listing")
# All that bears on who sees what, on a map with sight.
SIGHT = ("shown_map", "layout", "setting", "token", "memory", "listing", "sheet", LAMP)


class TableView:
    """Seats, the armoury and other rows that are no parts need no naming: a write to one changes everything."""

    def __init__(self, table: Table, online: frozenset[int] = frozenset()) -> None:
        self.table, self.online = table, online
        self.kept: dict[Hashable, tuple[Any, tuple[str, ...]]] = {}  # each value, with the names that it read
        self.being_read: set[str] | None = None

    def reads(self, *names: str) -> None:
        """Adds to what the value that is being built reads, for names that have a key."""
        if self.being_read is not None:
            self.being_read.update(names)

    def forget(self, changed: Collection[str]) -> None:
        if EVERYTHING in changed:
            self.kept = {}
        else:
            names = with_kinds(changed)
            self.kept = {key: each for key, each in self.kept.items() if names.isdisjoint(each[1])}

    def note_online(self, online: frozenset[int]) -> None:
        if online != self.online:
            self.online = online
            self.forget([ONLINE])


Builder = Callable[Concatenate[TableView, P], T]


def reads(*names: str) -> Callable[[Builder[P, T]], Builder[P, T]]:
    """Keeps a function's result for each set of arguments. It also reads whatever the functions that it calls read."""
    if unknown := {name.partition(":")[0] for name in names} - {*KINDS, *FINER_KINDS}:
        raise ValueError(f"No part is called {min(unknown)}.")

    def decorate(build: Builder[P, T]) -> Builder[P, T]:
        @wraps(build)
        def recall(view: TableView, *arguments: Any) -> Any:
            key, outer = (build, *arguments), view.being_read
            if (found := view.kept.get(key)) is None:
                view.being_read = read = set(names)
                try:
                    found = view.kept[key] = cast(Any, build)(view, *arguments), tuple(read)
                finally:
                    view.being_read = outer
            if outer is not None:
                outer.update(found[1])
            return found[0]

        return cast(Builder[P, T], recall)

    return decorate
