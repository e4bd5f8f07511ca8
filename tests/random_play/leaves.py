"""Every leaf that someone could reach by pressing, as a browser would ask for it."""

import re
from html import unescape

OPENS = re.compile(r'data-leaf="([^"]+)"')


def read_every_leaf(client, seat, page):
    """A button may lead to something that is gone, but never to a fault."""
    table = f"/table/{seat.key}/"
    waiting, read = OPENS.findall(client.get(table).text + "".join(page.regions.values())), set()
    while waiting:
        if (address := unescape(waiting.pop())) not in read:
            read.add(address)
            response = client.get(table + address, follow=True)
            assert response.status_code in (200, 404), f"{address} answered {seat.name} with {response.status_code}"
            waiting += OPENS.findall(response.text)
    assert {"notes/", "treasure/", "evenings/"} <= read
