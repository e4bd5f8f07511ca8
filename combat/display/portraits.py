"""Where a browser finds a portrait."""

from functools import cache

from django.templatetags.static import static

from combat.rules.faces import all_faces, face_in


@cache
def face_address(face: str) -> str:
    return static(f"faces/{face}.svg")


def portrait_address(portrait: str, table_address: str = "") -> str:
    """The table's own page needs no `table_address`, so its pushes are the same for every seat."""
    if face := face_in(portrait):
        return face_address(face)
    return f"{table_address}portraits/{portrait}/"


def villager_portrait_address(portrait: str) -> str:
    """Empty if he has none, or a drawn face from a later release."""
    if not portrait or (face_in(portrait) and face_in(portrait) not in all_faces()):
        return ""
    return portrait_address(portrait, "village/")
