"""The events of containers, coins and roll tables. Their words are in `combat/narration/treasure.py`."""

from combat.commands.chat.inline import Piece
from combat.commands.events import MovedItem
from combat.rules.facts import EventFacts
from combat.rules.words import Text


class ContainerOpened(EventFacts, kind="container_opened"):
    name: Text
    items: list[MovedItem]


class ContainerClosed(EventFacts, kind="container_closed"):
    name: Text


class ContainerReset(EventFacts, kind="container_reset"):
    name: Text


class ContainerFilled(EventFacts, kind="container_filled"):
    name: Text
    items: list[MovedItem]


class ContainerLightened(EventFacts, kind="container_lightened"):
    """The GM has removed something."""

    name: Text
    items: list[MovedItem]


class TakenOut(EventFacts, kind="taken_out"):
    name: Text
    source: Text
    items: list[MovedItem]
    is_stash: bool  # so it is nothing new to the party


class PutIn(EventFacts, kind="put_in"):
    name: Text
    container: Text
    items: list[MovedItem]


class Stashed(EventFacts, kind="stashed"):
    """A container was emptied into the stash."""

    source: Text
    items: list[MovedItem]


class CoinsSplit(EventFacts, kind="coins_split"):
    sources: list[Text]
    names: list[Text]
    items: list[MovedItem]  # all that there was
    share: list[MovedItem]
    left: list[MovedItem]  # now in the stash
    is_found: bool  # it came from a chest or the fallen, and was not the party's already


class PurseChanged(EventFacts, kind="purse_changed"):
    name: Text
    items: list[MovedItem]
    is_spent: bool
    total: Text  # in gold


class CountedAsCoins(EventFacts, kind="counted_as_coins"):
    name: Text
    written: list[MovedItem]
    items: list[MovedItem]


class TableRolled(EventFacts, kind="table_rolled"):
    table: str  # its key
    name: Text
    dice: str
    total: int
    pieces: list[Piece]
    is_secret: bool


class ResultTold(EventFacts, kind="result_told"):
    """The words of a secret roll, with neither the table's name nor its dice."""

    entry: int
    words: str
