#!/usr/bin/env python3
"""`python run.py [options]` sets up and serves the table. `test [--quick]` and `bench` are for developers."""

from __future__ import annotations  # so that a Python that is too old gets as far as being told

import os
import shutil
import signal
import sqlite3
import subprocess
import sys
import venv
from contextlib import closing
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = str(ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))
CHROMIUMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
INSTALL_SECONDS = 60 * 60


def tell(english: str, portuguese: str) -> None:
    """Only the table's own links go to standard output."""
    print(f"\n{english}\n{portuguese}", file=sys.stderr, flush=True)


def can_import(module: str) -> bool:
    """False too when the Python that made the environment was removed, or replaced by another version."""
    try:
        return subprocess.run([PYTHON, "-c", f"import {module}"], capture_output=True).returncode == 0
    except OSError:
        return False


def install(requirements: str) -> None:
    """Does nothing, and needs no network, if these requirements were installed before."""
    wanted = "".join((ROOT / name).read_text() for name in ("requirements.txt", requirements))
    stamp = ENVIRONMENT / f"{requirements}.installed"

    def is_installed() -> bool:
        return stamp.exists() and stamp.read_text() == wanted and can_import("pip")

    if is_installed():
        return
    # A second double-click waits here. SQLite's is the one lock that the standard library has on every system.
    with closing(sqlite3.connect(ROOT / ".venv.lock", timeout=INSTALL_SECONDS)) as lock:
        tell(
            "Installing, this once. It takes a few minutes: leave this window open.",
            "Instalando, só desta vez. Leva alguns minutos: deixe esta janela aberta.",
        )
        lock.execute("BEGIN EXCLUSIVE")
        if not is_installed():
            fill_environment(ROOT / requirements)
            stamp.write_text(wanted)


def fill_environment(requirements: Path) -> None:
    tell("[1/3] Preparing Python", "[1/3] Preparando o Python")
    if not can_import("pip"):
        venv.create(ENVIRONMENT, clear=True, with_pip=True, symlinks=os.name != "nt")
    tell("[2/3] Downloading and installing the libraries", "[2/3] Baixando e instalando as bibliotecas")
    # An older release with a wheel is better than a newer one that needs a compiler.
    pip = [PYTHON, "-m", "pip", "install", "--prefer-binary", "--disable-pip-version-check"]
    subprocess.run([*pip, "-r", str(requirements)], check=True, stdout=sys.stderr)
    tell("[3/3] Installed. Starting", "[3/3] Instalado. Iniciando")


def get_chromium() -> None:
    if any(map(shutil.which, CHROMIUMS)):
        return
    if Path("/etc/debian_version").exists() and os.geteuid() == 0:
        subprocess.run(["apt-get", "update", "-qq"], check=True)
        subprocess.run(["apt-get", "install", "-y", "-qq", "chromium-headless-shell"], check=True)
    else:
        subprocess.run([PYTHON, "-m", "playwright", "install", "chromium"], check=True)


def pytest_options(given: list[str]) -> list[str]:
    """A file goes whole to one core, as its tests share a browser, and in order, as the long ones come early."""
    options = ["--dist", "loadfile", "--no-loadscope-reorder"]
    if not any(each.startswith(("-n", "--numprocesses")) for each in given):
        options += ["-n", "auto"]
    if "--quick" in given:
        options += ["-m", "not slow"]
    return options + [each for each in given if each != "--quick"]


def python_as_typed() -> str:
    """Macs often have only `python3`, and Windows only `py`."""
    if os.name == "nt":
        return "py" if shutil.which("py") else "python"
    return Path(sys.executable).name


def become(*arguments: str) -> int:
    """Where it can, this process turns into the command, so that a signal reaches the server itself."""
    if os.name != "nt":
        os.execv(PYTHON, [PYTHON, *arguments])
    signal.signal(signal.SIGINT, lambda *_: None)  # the command gets Ctrl+C too, and is left to stop in good order
    return subprocess.call([PYTHON, *arguments])


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        tell(
            "Astellas needs Python 3.11 or newer. Get it at https://www.python.org/downloads/",
            "O Astellas precisa do Python 3.11 ou mais novo. Baixe em https://www.python.org/downloads/",
        )
        return 1
    if arguments[:1] == ["test"]:
        install("requirements-dev.txt")
        get_chromium()
        os.chdir(ROOT)
        return become("-m", "pytest", *pytest_options(arguments[1:]))
    if arguments[:1] == ["bench"]:
        install("requirements-dev.txt")
        os.chdir(ROOT)
        return become("-m", "tests.benchmarks", *arguments[1:])
    install("requirements.txt")
    os.environ["ASTELLAS_STARTED_AS"] = f"{python_as_typed()} run.py"
    if not arguments or arguments[0].startswith("-"):  # no subcommand is named
        arguments = ["play", *arguments]
    return become(str(ROOT / "manage.py"), *arguments)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except subprocess.CalledProcessError as error:
        tell(
            "Setup failed. Check the internet connection and start again: it goes on from where it stopped.",
            "A instalação falhou. Confira a conexão com a internet e abra de novo: ela continua de onde parou.",
        )
        sys.exit(f"({' '.join(map(str, error.cmd))})")
    except (OSError, sqlite3.Error) as error:
        tell(
            "Setup failed. This folder must be one that you can write to, on a disk with room.",
            "A instalação falhou. Esta pasta precisa aceitar gravação e estar num disco com espaço.",
        )
        sys.exit(f"({ROOT}: {error})")
    except KeyboardInterrupt:
        sys.exit(130)
