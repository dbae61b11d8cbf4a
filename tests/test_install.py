import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path


def test_the_wheel_plays_outside_the_checkout(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", tmp_path]
    subprocess.run(build, cwd=Path(__file__).parents[1], check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")

    def python(*args):
        environment = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
        return subprocess.check_output([sys.executable, *args], cwd=tmp_path, env=environment, text=True)

    assert str(tmp_path) in python("-c", "from game.content.paths import ASSETS; print(ASSETS)")
    report = json.loads(python("-m", "game", "run", "valley", "--days", "2", "--screenshot", "day.png", "--json"))
    assert report["day"] == 3
    assert (tmp_path / "day.png").stat().st_size > 10_000
