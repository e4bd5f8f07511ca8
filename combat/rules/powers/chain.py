"""Triggers that set each other off come to an end."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

MOST_LINKS = 5


@dataclass
class Chain:
    """All that follows from one cause. In it each fighter's power fires once, and causes nest only so deep."""

    fired: set[tuple[str, str]] = field(default_factory=set)
    depth: int = 0

    def admits(self, who: str, key: str) -> bool:
        """Counts it as fired, if it may."""
        if self.depth >= MOST_LINKS or (who, key) in self.fired:
            return False
        self.fired.add((who, key))
        return True

    @contextmanager
    def link(self) -> Iterator[None]:
        """Around what one trigger sets off."""
        self.depth += 1
        try:
            yield
        finally:
            self.depth -= 1
