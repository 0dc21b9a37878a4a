"""The package works far from its checkout, on a machine without Node."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from tests.visitors import Visitor

ROOT = Path(__file__).parent.parent
UV = shutil.which("uv") or ROOT / ".tools" / "bin" / "uv"


def run(*command, cwd=ROOT):
    return subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.PIPE, text=True).stdout


def wheel(folder):
    run(UV, "build", "--quiet", "--wheel", "--out-dir", folder)
    return next(folder.glob("*.whl"))


def git_url(folder):
    return f"git+{ROOT.as_uri()}@{run('git', 'rev-parse', 'HEAD').strip()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_installed_package_serves_the_game(source, tmp_path, start_server):
    venv = tmp_path / "venv"
    run(UV, "venv", "--quiet", "--python", sys.executable, venv)
    run(UV, "pip", "install", "--quiet", "--python", venv, source(tmp_path), cwd=tmp_path)
    server = start_server(command=[venv / "bin" / "rummikub"], env={"PATH": str(venv / "bin")})

    files = re.findall(r'"(/static/[^"]+)"', httpx.get(server.url).text)
    assert any(name.endswith(".js") for name in files)
    assert {httpx.get(server.url + name).status_code for name in files} == {200}
    visitor = Visitor(server)
    tab = visitor.open("solo", computers=["casual"])
    tab.do("draw")
    tab.await_turn()
    visitor.close()
    assert [turn["seat"] for turn in tab.turns] == [0, 1]
