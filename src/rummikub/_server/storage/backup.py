"""Copies a database that is in use. It is not migrated, so this can come before an upgrade."""

import os
import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

from sqlalchemy import URL

from rummikub._rules.errors import RummikubError


def back_up(url: URL, target: Path) -> None:
    try:
        # It holds every rack and seat link.
        target.touch(mode=0o600, exist_ok=False)
    except FileExistsError:
        raise RummikubError(f"{target} exists already. Choose another name.") from None
    try:
        (_copy_sqlite if url.get_backend_name() == "sqlite" else _dump_postgres)(url, target)
    except BaseException:
        target.unlink()
        raise


def _copy_sqlite(url: URL, target: Path) -> None:
    try:
        with closing(sqlite3.connect(str(url.database))) as source:
            source.execute("VACUUM INTO ?", [str(target)])
    except sqlite3.Error as error:
        raise RummikubError(f"Cannot copy the database: {error}.") from None


def _dump_postgres(url: URL, target: Path) -> None:
    from psycopg.conninfo import make_conninfo

    program = shutil.which("pg_dump")
    if program is None:
        raise RummikubError("A backup of PostgreSQL needs its program pg_dump on the PATH.")
    _, settings = url.get_dialect()().create_connect_args(url.difference_update_query(["pgbouncer"]))
    # Other users can read a command line, but not its environment.
    password = {"PGPASSWORD": settings.pop("password")} if "password" in settings else {}
    command = [program, "--format=custom", f"--file={target}", f"--dbname={make_conninfo(**settings)}"]
    done = subprocess.run(command, env=os.environ | password, stderr=subprocess.PIPE, text=True)
    if done.returncode:
        raise RummikubError(done.stderr.strip())
