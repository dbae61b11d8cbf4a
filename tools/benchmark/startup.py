"""From the command to the title screen's first frame, in a fresh process, against importing the dependencies alone."""

import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
import tomllib
from collections.abc import Iterator
from pathlib import Path

from tools.benchmark.row import Row

PROJECT = Path(__file__).parents[2]
TARGET = 2
RUNS = 9
MODULE_OF = {"pygame-ce": "pygame"}
# Both leave at once, so that neither is timed tidying up.
LEAVE = "os._exit(0)"
TO_THE_TITLE = f"""
import os
from game.cli.main import main
from game.ui.app import App

def first_frame(app, seconds, frame=App.frame):
    frame(app, seconds)
    app.window.flip()
    assert app.screens == [app.title] and app.hud.rect_of("campaign")
    {LEAVE}

App.frame = first_frame
main([])
"""


def rows() -> Iterator[Row]:
    programs = (TO_THE_TITLE, f"import os, {', '.join(dependencies())}; {LEAVE}")
    with tempfile.TemporaryDirectory() as home:
        # The first of each compiles its modules, as installing does.
        rounds = [[milliseconds_to_run(program, Path(home)) for program in programs] for _ in range(1 + RUNS)][1:]
    title, bare = map(statistics.median, zip(*rounds, strict=True))
    yield Row("Command to title screen / importing the dependencies", title, bare, "ms", TARGET)


def dependencies() -> list[str]:
    required = tomllib.loads((PROJECT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["dependencies"]
    names = (re.split("[<>=]", each)[0] for each in required)
    return [MODULE_OF.get(name, name) for name in names]


def milliseconds_to_run(program: str, home: Path) -> float:
    environment = os.environ | {
        "SDL_VIDEODRIVER": "dummy",
        "EMBERHOLD_HOME": str(home),
        "PYTHONPYCACHEPREFIX": str(home / "compiled"),
        "PYTHONDONTWRITEBYTECODE": "",
    }
    began = time.perf_counter()
    subprocess.run([sys.executable, "-c", program], check=True, cwd=PROJECT, env=environment, stdout=subprocess.DEVNULL)
    return 1000 * (time.perf_counter() - began)
