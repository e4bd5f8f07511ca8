"""The pictures that a vault's notes show. A picture's key comes from its bytes, so it is kept only once."""

from collections.abc import Callable
from hashlib import blake2b

from combat.models import Picture
from combat.rules.refusals import Malformed
from combat.store import pictures
from combat.store.arrivals import Arrival
from combat.transfer import artwork
from combat.transfer.vaults.files import File


class Attachments:
    def __init__(self, arrival: Arrival, check_room: Callable[[int], None]) -> None:
        self.arrival, self.check_room = arrival, check_room
        self.keys: dict[File, str] = {}
        self.held = set(arrival.destination.pictures.values_list("key", flat=True))

    def key_of(self, file: File) -> str:
        """Nothing for one that is too large, or no picture after all."""
        if file not in self.keys:
            self.keys[file] = self._keep(file) if file.size <= artwork.MOST_BYTES else ""
        return self.keys[file]

    def _keep(self, file: File) -> str:
        data = file.read()
        exported = self.arrival.destination.pictures.filter(key=file.stem).values_list("data", flat=True)
        if file.stem in self.held and data in map(bytes, exported):
            return file.stem
        key = blake2b(data, digest_size=8).hexdigest()
        if key not in self.held:
            try:
                drawn = artwork.handout(data)
            except Malformed:
                return ""
            self.check_room(len(drawn))
            self.arrival.add(Picture, {"key": key, "media_type": pictures.MEDIA_TYPE, "data": drawn})
            self.arrival.save()
            self.held.add(key)
        return key
