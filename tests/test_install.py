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
    """A new repository with the working tree in it, committed or not."""
    repository = folder / "rummikub.git"
    run("git", "init", "--quiet", "--bare", repository)
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]
    git = ["git", f"--git-dir={repository}", f"--work-tree={ROOT}", *author]
    run(*git, "add", "--all")
    run(*git, "commit", "--quiet", "--message=Working tree")
    return f"git+{repository.as_uri()}"


def files_of(package):
    paths = (path for path in package.rglob("*") if path.is_file() and "__pycache__" not in path.parts)
    return {path.relative_to(package): path.read_bytes() for path in paths}


@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_installed_package_serves_the_game(source, tmp_path, start_server):
    venv = tmp_path / "venv"
    run(UV, "venv", "--quiet", "--python", sys.executable, venv)
    run(UV, "pip", "install", "--quiet", "--python", venv, source(tmp_path), cwd=tmp_path)
    (installed,) = venv.glob("lib/*/site-packages/rummikub")
    assert files_of(installed) == files_of(ROOT / "src" / "rummikub")
    server = start_server(command=[venv / "bin" / "rummikub"], env={"PATH": str(venv / "bin")})

    files = re.findall(r'"(/static/[^"]+)"', httpx.get(server.url).text)
    assert any(name.endswith(".js") for name in files)
    assert {httpx.get(server.url + name).status_code for name in files} == {200}
    kit = httpx.get(f"{server.url}/api/offline/files", timeout=60).json()
    python = {file["path"]: file["size"] for file in kit["files"] if "/python/" in file["path"]}
    assert {kit["runtime"], kit["sources"]} < set(python)
    assert {path: len(httpx.get(server.url + path).content) for path in python} == python
    visitor = Visitor(server)
    tab = visitor.open("solo", computers=["casual"])
    tab.do("draw")
    tab.await_turn()
    visitor.close()
    assert [turn["seat"] for turn in tab.turns] == [0, 1]
