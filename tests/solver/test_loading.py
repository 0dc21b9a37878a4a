"""What loads Numba, and where compiled code is kept."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import rummikub
from rummikub._solver import code_cache

_HELP = "from rummikub._cli.main import app; app(['solve', '--help'], standalone_mode=False)"
_COMPILE = """
from rummikub._solver.kernel.tiles_in_out import write_answer
from rummikub._solver.kernel.workspace import new_workspace
assert write_answer(new_workspace(), bytearray(1)) == 0
print(sum(write_answer.stats.cache_hits.values()))
"""


def run(*arguments, **env):
    inherited = {name: value for name, value in os.environ.items() if name != "NUMBA_CACHE_DIR"}
    return subprocess.run([sys.executable, *arguments], env=inherited | env, capture_output=True, text=True)


def python(code, **env):
    done = run("-c", code, **env)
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


@pytest.fixture
def cache_in(tmp_path):
    """The environment for a cache that is all in one folder."""
    return dict.fromkeys(("NUMBA_CACHE_DIR", "HOME", "XDG_CACHE_HOME"), str(tmp_path))


def test_a_cut_file_is_compiled_again_and_replaced(cache_in, tmp_path):
    python(_COMPILE, **cache_in)
    (kept,) = tmp_path.rglob("*.*")
    kept.write_bytes(kept.read_bytes()[:1000])
    assert [python(_COMPILE, **cache_in), python(_COMPILE, **cache_in)] == ["0", "1"]


def test_only_a_run_that_compiles_says_why_it_waits(cache_in):
    first, second = (run("-c", _COMPILE, **cache_in).stderr for _ in range(2))
    assert (first.startswith("Compiling the solver"), first.count("\n"), second) == (True, 1, "")


def test_no_damaged_file_is_loaded(cache_in, tmp_path, monkeypatch):
    for name, value in cache_in.items():
        monkeypatch.setenv(name, value)
    code = bytes(range(256))
    code_cache.save("code", code)
    whole = (tmp_path / "code").read_bytes()
    assert code_cache.load("code") == code
    for at in range(len(whole)):
        for damaged in (whole[:at], whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :]):
            (tmp_path / "code").write_bytes(damaged)
            assert code_cache.load("code") is None


def test_a_full_disk_costs_one_warning(cache_in, tmp_path):
    no_room = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))"
    done = run("-B", "-c", no_room + _COMPILE, **cache_in)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (0, "0\n", 2)
    assert "cannot be saved" in done.stderr.splitlines()[1]
    assert list(tmp_path.rglob("*.*")) == []


# Both of the server's processes run this, which puts the smallest compiled function in the solver's place.
_SMALL_SOLVER = f"""
from rummikub._players import levels
levels.load = lambda part: exec({_COMPILE!r})
"""


def test_a_server_with_nowhere_to_write_compiles_once(start_server, tmp_path):
    (tmp_path / "sitecustomize.py").write_text(_SMALL_SOLVER)
    nowhere = dict.fromkeys(("NUMBA_CACHE_DIR", "HOME", "XDG_CACHE_HOME"), __file__)
    server = start_server(
        env=nowhere | {"PYTHONPATH": str(tmp_path), "PYTHONUNBUFFERED": "1", "RUMMIKUB_WARM_UP_SECONDS": "0"}
    )
    server.logged("The computers are ready.")
    # The server's own process prints its cache hits, once for each part.
    assert (server.log.splitlines().count("1"), server.log.count("cannot be saved")) == (2, 1)


def test_a_switched_off_compiler_is_named_by_the_library_and_ignored_by_the_command():
    env = {"NUMBA_DISABLE_JIT": "1", "NUMBA_CACHE_DIR": os.environ.get("NUMBA_CACHE_DIR", "")}
    error = run("-c", "import rummikub; rummikub.arrange('r1-3')", **env).stderr.splitlines()[-1]
    assert "RummikubError" in error
    assert "NUMBA_DISABLE_JIT" in error
    assert "r1 r2 r3" in run("-m", "rummikub", "solve", "--rack", "r1-3", **env).stdout
