"""Spreads the deals of a match over processes."""

import atexit
import multiprocessing
import os
import pickle
import signal
import threading
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing
from functools import cache, partial

import cloudpickle

from rummikub._players.arena.referee import Match, Referee, Tally
from rummikub._rules.errors import RummikubError

_LARGEST_BATCH = 4


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def play_match(match: Match, jobs: int = 1) -> Iterator[list[Tally]]:
    """The tallies of each deal in order, the same for any number of jobs."""
    jobs = min(jobs, match.deals)
    # Making a referee compiles the kernels, once for all the workers.
    with closing(Referee(match)) as referee:
        if jobs == 1:
            yield from map(referee.play_deal, range(match.deals))
            return
    packed = _packed(match)
    workers = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _follow_the_parent)
    batch = max(1, min(_LARGEST_BATCH, match.deals // (jobs * 50)))
    try:
        yield from workers.map(partial(_play_deal, packed), range(match.deals), chunksize=batch)
    except BrokenProcessPool:
        raise RummikubError(
            "A process of the arena ended early. Each imports the script that started it,"
            ' so a script must call the arena under `if __name__ == "__main__":`.'
        ) from None
    finally:
        workers.shutdown(cancel_futures=True)


def _packed(match: Match) -> bytes:
    """Unlike the standard pickle, this takes lambdas and closures."""
    try:
        return bytes(cloudpickle.dumps(match))
    except (TypeError, pickle.PicklingError) as error:
        raise RummikubError(f"A player cannot be sent to another process ({error}). Use jobs=1.") from None


def _follow_the_parent() -> None:
    """On Ctrl-C the parent lets a worker finish its batch. If the parent is killed, the worker ends too."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def exit_with_it() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=exit_with_it, daemon=True).start()


def _play_deal(match: bytes, number: int) -> list[Tally]:
    return _referee_of(match).play_deal(number)


@cache
def _referee_of(match: bytes) -> Referee:
    referee = Referee(pickle.loads(match))
    atexit.register(referee.close)
    return referee
