"""An adventure's file is laid out as a campaign's, with fewer parts and only the columns that play does not change."""

from dataclasses import dataclass, replace
from typing import IO, Annotated

from pydantic import Field

from combat import shapes
from combat.board.pins import Pin
from combat.board.setting import Setting
from combat.transfer.archive.opening import Archive
from combat.transfer.vetting import WORDS

# Raise it when a field is renamed or changes its meaning. A new field with a default needs no new format.
FORMAT = 1
ENDING = "adventure"
LONGEST_NAME = 60
# In the order of import. Every other column takes its default, which is always the secret one.
COLUMNS = {
    "pictures": "key media_type data",
    "equipment": "key kind name source retired figures",
    "characters": "key role source name is_retired sheet condition pack portrait notes",
    "maps": "key name picture pixels_per_cell layout setting",
    "handouts": "key name text picture is_markdown",
    "containers": "key name contents",
    "villagers": "key name portrait page",
    "pages": "key name folder text links",
    "page_pictures": "page picture",
    "roll_tables": "key name text",
    "encounters": "key name groups notes map run tells_name",
}
# The part that holds each kind of thing that a link or a pin leads to.
PART_OF_KIND = {
    "page": "pages",
    "encounter": "encounters",
    "map": "maps",
    "handout": "handouts",
    "container": "containers",
    "table": "roll_tables",
    "villager": "villagers",
    "npc": "characters",
}


@dataclass
class Title:
    name: Annotated[str, Field(min_length=1, max_length=LONGEST_NAME, pattern=WORDS)]


class AdventureFile(Archive):
    holds, newest_format = "adventure", FORMAT

    def __init__(self, file: IO[bytes]) -> None:
        super().__init__(file)
        self.name = shapes.read(Title, self.manifest).name


def as_prepared(setting: Setting) -> Setting:
    """What the GM has set up on a map, less its tokens. Nothing is explored, open, shown or sprung."""
    return Setting(
        has_fog=setting.has_fog,
        locked=setting.locked,
        starts=setting.starts,
        sight=setting.sight,
        options=setting.options,
        shrouded=setting.shrouded,
        pins={key: _unfound(pin) for key, pin in setting.pins.items()},
    )


def _unfound(pin: Pin) -> Pin:
    return replace(pin, is_shown=False, trap=pin.trap and replace(pin.trap, state="armed"))
