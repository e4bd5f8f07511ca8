"""The drawn faces that come with Astellas, and which of them the starter sets wear."""

import re
import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from combat.rules.refusals import Malformed
from combat.rules.starter_set import content_of
from combat.rules.words import Text, in_each_language, say

DRAWN = "face-"  # no picture's key begins so, since those are hexadecimal
NUMBER = re.compile(r" \d+$")  # as in Bandit 2


@dataclass(frozen=True)
class Face:
    key: str
    author: str
    name: Text
    words: Text  # that find it


@cache
def all_faces() -> dict[str, Face]:
    """Shared: never change it."""
    listed = tomllib.loads(Path(__file__).with_name("faces.toml").read_text("utf-8"))
    faces = {}
    for key, data in listed.items():
        words = {"en": data["en"], "pt": data["pt"]}
        name = {language: each.split(",")[0].capitalize() for language, each in words.items()}
        faces[key] = Face(key, data["author"], name, words)
    return faces


def of_face(face: str) -> str:
    """The value of a character's `portrait` that stands for it."""
    return DRAWN + face if face else ""


def face_in(portrait: str) -> str:
    """Empty for an uploaded picture."""
    return portrait.removeprefix(DRAWN) if portrait.startswith(DRAWN) else ""


def check_face(key: str) -> None:
    if key not in all_faces():
        raise Malformed(say("There is no face called “%(name)s”.", name=key[:40]))


def starter_face(game: str, key: str, name: Text) -> str:
    """A starter character is known by his key, and whoever was made from him by his name. Others have none."""
    if face := content_of(game)["faces"]["characters"].get(key):
        return str(face)
    by_name = _faces_by_name(game)
    names = (NUMBER.sub("", each) for each in in_each_language(name))
    return next((by_name[each] for each in names if each in by_name), "")


def entry_face(game: str, key: str) -> str:
    """The picture of a starter weapon, armour or shield."""
    return str(content_of(game)["faces"]["entries"].get(key, ""))


@cache
def _faces_by_name(game: str) -> dict[str, str]:
    content = content_of(game)
    starters = content["ready"] | content["template"]
    faces = content["faces"]["characters"]
    return {name: face for key, face in faces.items() for name in in_each_language(starters[key]["name"])}
