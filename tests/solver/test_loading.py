"""What loads Numba, and where compiled code is kept."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import rummikub

_HELP = "from rummikub._cli.main import app; app(['solve', '--help'], standalone_mode=False)"
_COMPILE = """
from rummikub._solver.kernel.tiles_in_out import is_plainly_sound as check
from rummikub._solver.kernel.workspace import new_workspace
assert check(new_workspace(), bytes([0, 1, 2, 255]), b"", 2, 2)
print(sum(check.stats.cache_hits.values()))
"""


def python(code, **env):
    inherited = {name: value for name, value in os.environ.items() if name != "NUMBA_CACHE_DIR"}
    done = subprocess.run([sys.executable, "-c", code], env=inherited | env, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.splitlines()[-1]


@pytest.mark.parametrize("code", ["import rummikub; rummikub.parse_position(rack='r1')", _HELP])
def test_numba_is_loaded_only_to_solve(code):
    assert (
        python(f"{code}; import sys; print('numba' in sys.modules, 'numpy' in sys.modules)") == "False False"
    )


def test_compiled_code_loads_without_numbas_compiler():
    rummikub.arrange("r1-3")
    code = "import rummikub, sys; print(len(rummikub.arrange('r1-3')), 'numba.np.arraymath' in sys.modules)"
    assert python(code, NUMBA_CACHE_DIR=os.environ.get("NUMBA_CACHE_DIR", "")) == "1 False"


@pytest.fixture
def read_only_install(tmp_path):
    """A file stands where the cache would go: unlike permissions, that stops the superuser too."""
    ignore = shutil.ignore_patterns("__pycache__", "static")
    package = shutil.copytree(Path(rummikub.__file__).parent, tmp_path / "site" / "rummikub", ignore=ignore)
    (package / "_solver" / "kernel" / "__pycache__").touch()
    return package


def test_a_read_only_install_keeps_its_code_in_the_users_cache_until_the_kernel_changes(
    read_only_install, tmp_path
):
    env = {"PYTHONPATH": str(read_only_install.parent), "HOME": str(tmp_path), "XDG_CACHE_HOME": ""}
    assert [python(_COMPILE, **env), python(_COMPILE, **env)] == ["0", "1"]
    with (read_only_install / "_solver" / "kernel" / "state.py").open("a") as source:
        source.write("# changed\n")
    assert python(_COMPILE, **env) == "0"


def test_it_runs_with_nowhere_to_write(read_only_install):
    nowhere = str(read_only_install / "py.typed")
    assert (
        python(_COMPILE, PYTHONPATH=str(read_only_install.parent), HOME=nowhere, XDG_CACHE_HOME=nowhere)
        == "0"
    )
