"""Each folder under a game's `content/adventures/` holds one adventure's source, and its file in each language."""

import tomllib
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from combat.rules.games import GAMES
from combat.rules.words import Text, in_language
from combat.transfer.adventures.format import ENDING

LANGUAGES: Text = {"en": "en", "pt": "pt-BR"}  # as folders and files are named


@dataclass
class ReadyAdventure:
    game_key: str
    folder: Path

    @property
    def key(self) -> str:
        return self.folder.name

    @cached_property
    def written(self) -> dict[str, Any]:
        """Its TOML files as one. Shared: never change it."""
        merged: dict[str, Any] = {}
        for path in sorted(self.folder.glob("*.toml")):
            for key, value in tomllib.loads(path.read_text("utf-8")).items():
                merged[key] = merged[key] | value if key in merged else value
        return merged

    @property
    def name(self) -> Text:
        name: Text = self.written["name"]
        return name

    @property
    def summary(self) -> Text:
        summary: Text = self.written["summary"]
        return summary

    def texts(self, language: str) -> Path:
        return self.folder / in_language(LANGUAGES, language)

    def file(self, language: str) -> Path:
        return self.texts(language).with_suffix(f".{ENDING}")


@cache
def ready_for(game_key: str) -> list[ReadyAdventure]:
    folders = {path.parent for path in GAMES[game_key].content.glob("adventures/*/*.toml")}
    return [ReadyAdventure(game_key, folder) for folder in sorted(folders)]


def ready_named(game_key: str, key: str) -> ReadyAdventure | None:
    return next((each for each in ready_for(game_key) if each.key == key), None)
