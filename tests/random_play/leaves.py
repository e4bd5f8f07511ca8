"""Every leaf that someone could reach by pressing, as a browser would ask for it."""

import re
from html import unescape
from urllib.parse import unquote

OPENS = re.compile(r'data-leaf="([^"]+)"')


def _sort_of(address):
    """There are thousands of ways through a level's choices, so one is followed to its end."""
    path, _, picks = address.partition("?picks=")
    return (path, unquote(picks).count(",")) if picks else address


def read_every_leaf(client, seat, page):
    """A button may lead to something that is gone, but never to a fault."""
    table = f"/table/{seat.key}/"
    waiting, read = OPENS.findall(client.get(table).text + "".join(page.regions.values())), set()
    while waiting:
        if _sort_of(address := unescape(waiting.pop())) not in read:
            read.add(_sort_of(address))
            response = client.get(table + address, follow=True)
            assert response.status_code in (200, 404), f"{address} answered {seat.name} with {response.status_code}"
            waiting += OPENS.findall(response.text)
    assert {"notes/", "treasure/", "evenings/"} <= read
