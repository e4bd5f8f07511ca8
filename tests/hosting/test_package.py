"""Installs the committed source as a user would. The requirements are borrowed from this environment, to save time."""

import re
import subprocess
import sys
import sysconfig
import venv

import pytest

from combat.rules.games import GAMES
from combat.transfer.adventures.ready.shelf import ready_for
from tests.hosting.visitor import Visitor
from tests.server import ROOT, Server

pytestmark = pytest.mark.packaging


def pip(*arguments):
    subprocess.run([sys.executable, "-m", "pip", "--quiet", *map(str, arguments)], check=True)


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_the_installed_command_serves_the_demo_the_manual_and_the_adventures_from_any_folder(tmp_path, source):
    home = tmp_path / "environment"
    venv.create(home)
    packages = next(home.glob("lib/*/site-packages"))
    (packages / "requirements.pth").write_text(sysconfig.get_path("purelib"))
    if source == "wheel":
        pip("wheel", "--no-deps", "--wheel-dir", tmp_path, ROOT)
    wanted = next(tmp_path.glob("*.whl")) if source == "wheel" else f"git+{ROOT.as_uri()}"
    pip("--python", home / "bin/python", "install", "--no-deps", wanted)
    assert "Requires-Dist: daphne" in next(packages.glob("astellas-*/METADATA")).read_text("utf-8")

    with Server(tmp_path, "--demo", program=[home / "bin/astellas"], cwd=home, env={"PYTHONPATH": ""}) as server:
        for language, word in (("en", "Bestiary"), ("pt-BR", "Bestiário")):
            with Visitor(server.address, server.link, headers={"accept-language": language}) as gm:
                assert word in gm.arrival.text
                assert "Torsten" in gm.arrival.text
                files = re.findall(r'"(/static/[^"]+)"', gm.arrival.text)
                assert {gm.get(file).status_code for file in files} == {200}
                assert f'class="markdown manual" lang="{language.lower()}"' in gm.get("/manual/gm-guide/").text
                assert gm.get("/manual/map.webp").content == (ROOT / "docs/map.webp").read_bytes()
                for game in GAMES:
                    founded = gm.submit("/", game=game, adventure=ready_for(game)[0].key)
                    assert founded.url.fragment.startswith("page-")
