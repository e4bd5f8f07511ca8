"""What lies in a container."""

from dataclasses import dataclass, field

from combat.rules.inventory import Item


@dataclass
class Contents:
    items: list[Item] = field(default_factory=list)
