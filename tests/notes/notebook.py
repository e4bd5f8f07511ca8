from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from combat.models import Page
from tests.transfer.samples import encoded


class Notebook:
    """The Notes pane, as each seat's browser uses it."""

    def __init__(self, cast):
        self.cast, self.clients = cast, {}

    def ask(self, seat, address, method="get", **given):
        client = self.clients.get(seat) or self.clients.setdefault(seat, self.cast.client(seat))
        return getattr(client, method)(f"/table/{seat.key}/notes/{address}", **given)

    def read(self, seat, address=""):
        response = self.ask(seat, address)
        assert response.status_code == 200
        return response.text

    def write(self, name, text="", folder="", sharing="gm", seat=None):
        seat = seat or self.cast.gm
        made = self.ask(seat, "new/", "post", data={"name": name, "folder": folder})
        key = made["Astellas-Opens"].split("/")[1]
        assert self.save(seat, key, "", text).status_code == 200
        if sharing != "gm":
            self.cast.send(self.cast.gm, "share_page", page=key, sharing=sharing)
        return key

    def save(self, seat, key, base, text):
        return self.ask(seat, f"{key}/text/", "post", data={"base": base, "text": text})

    def text(self, key):
        return Page.objects.get(key=key).text

    def add_picture(self, seat, key):
        file = SimpleUploadedFile("a.png", encoded(Image.new("RGB", (40, 30)), "PNG"))
        return self.ask(seat, f"{key}/pictures/", "post", data={"file": file}).json()["key"]
