"""Imports and exports a large folder of notes, and then the same as an adventure, while another table plays.

python -m tests.benchmarks.adventure_files [PAGES] [PICTURES]
"""

import asyncio
import random
import sys
from functools import partial
from io import BytesIO
from time import sleep
from zipfile import ZIP_DEFLATED, ZipFile

from PIL import Image

from tests.benchmarks.campaign_files import measure
from tests.benchmarks.rows import new_server
from tests.hosting.visitor import Visitor
from tests.live.long_campaign import PATIENCE
from tests.live.party import found

WORDS = ["a", "porta", "de", "carvalho", "range", "e", "o", "dragão", "dorme", "sobre", "ossos", "no", "poço"]


def write_vault(file, pages, pictures, edition=""):
    """Pages of about 3,000 characters with five links each, and photographs of 1,600×1,200."""
    chance = random.Random(1)
    with ZipFile(file, "w", ZIP_DEFLATED) as vault:
        for number in range(pages):
            paragraphs = [" ".join(chance.choices(WORDS, k=120)) for _ in range(5)]
            text = "\n\n".join(f"{each} [[Sala {chance.randrange(pages)}]]" for each in paragraphs)
            shown = f"![[{number}.jpg|300]]" if number < pictures else ""
            vault.writestr(f"Cofre/Nível {number // 50}/Sala {number}.md", f"{text}\n\n%%segredo%% {shown}{edition}")
        for number in range(pictures):
            pixels = Image.frombytes("RGB", (160, 120), chance.randbytes(160 * 120 * 3)).resize((1600, 1200))
            pixels.save(saved := BytesIO(), "JPEG")
            vault.writestr(f"Cofre/Anexos/{number}.jpg", saved.getvalue())


def post(server, party, address, **files):
    with Visitor(server.address, cookies={"astellas_session": party.gm.session}) as gm:
        gm.timeout = PATIENCE
        answer = gm.submit(f"/table/{party.gm.key}/adventures/{address}", files=files or None)
    assert answer.is_success, answer.text
    return answer.content


def bring_in(server, party, address, file):
    with file.open("rb") as data:
        post(server, party, address, file=data)


def take_out(server, party, address, file):
    file.write_bytes(post(server, party, address))


async def main(pages=5000, pictures=200):
    with new_server() as server:
        author, reader, neighbour = found(server, {}, {}, {})
        vault, edited, adventure = (server.data / name for name in ("vault.zip", "edited.zip", "large.adventure"))
        write_vault(vault, pages, pictures)
        write_vault(edited, pages, pictures, edition=" fim")
        print(f"{pages} pages and {pictures} pictures, in {vault.stat().st_size / 1e6:.0f} MB")
        print(f"{'job':8}{'s':>8}{'server CPU s':>14}{'other, p50 ms':>16}{'worst ms':>10}{'lost':>6}")
        jobs = {
            "none": partial(sleep, 5),
            "notes": partial(bring_in, server, author, "notes/import/", vault),
            "again": partial(bring_in, server, author, "notes/import/", vault),
            "changed": partial(bring_in, server, author, "notes/import/", edited),
            "zip": partial(take_out, server, author, "notes/export/", server.data / "notes.zip"),
            "share": partial(take_out, server, author, "export/", adventure),
            "bring": partial(bring_in, server, reader, "import/", adventure),
        }
        async with neighbour.at(server):
            for name, job in jobs.items():
                await measure(name, job, server, neighbour)


if __name__ == "__main__":
    asyncio.run(main(*map(int, sys.argv[1:])))
