"""The manual's table of contents."""

from dataclasses import dataclass

from combat.manual.pages import Page, find_page
from combat.rules.games import GAMES
from combat.rules.words import Phrase, say


@dataclass(frozen=True)
class Group:
    title: Phrase
    icons: dict[str, str]  # by page, in the order of reading

    def pages(self, language: str) -> list[Page]:
        return [page for name in self.icons if (page := find_page(name, language))]


PLAYERS = Group(
    say("For players"),
    {
        "player-guide": "user",
        "characters": "user-plus",
        "advancement": "chevrons-up",
        "chat": "message-circle",
        "phone-and-tv": "smartphone",
        **dict.fromkeys(GAMES, "dices"),
    },
)
GMS = Group(
    say("For the GM"),
    {
        "gm-guide": "crown",
        "people": "users",
        "adventures": "scroll",
        "map": "map",
        "sight": "flame",
        "notes": "file-text",
        "encounters": "swords",
        "traps": "map-pin",
        "treasure": "coins",
        "evenings": "moon",
        "campaign": "tent",
        "bestiary": "paw-print",
        "powers": "sparkles",
        "secrets": "eye-off",
        "odds": "chart-column",
        "files": "file-spreadsheet",
    },
)
HOSTS = Group(
    say("For whoever runs the server"),
    {"starting": "play", "internet": "radio", "backups": "archive", "hosting": "house"},
)
DEVELOPERS = Group(
    say("For developers, in English"),
    dict.fromkeys(("architecture", "formats", "testing", "performance", "scenarios"), "hammer"),
)
FOR_USERS = (PLAYERS, GMS, HOSTS)
GROUPS = (*FOR_USERS, DEVELOPERS)
