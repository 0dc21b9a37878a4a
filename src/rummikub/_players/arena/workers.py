"""Spreads the deals of a match over processes."""

import atexit
import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from functools import cache, partial

from rummikub._players.arena.referee import Match, Referee, Tally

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
    workers = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _follow_the_parent)
    batch = max(1, min(_LARGEST_BATCH, match.deals // (jobs * 50)))
    try:
        yield from workers.map(partial(_play_deal, match), range(match.deals), chunksize=batch)
    finally:
        workers.shutdown(cancel_futures=True)


def _follow_the_parent() -> None:
    """On Ctrl-C the parent lets a worker finish its batch. If the parent is killed, the worker ends too."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def exit_with_it() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=exit_with_it, daemon=True).start()


def _play_deal(match: Match, number: int) -> list[Tally]:
    return _referee_of(match).play_deal(number)


@cache
def _referee_of(match: Match) -> Referee:
    referee = Referee(match)
    atexit.register(referee.close)
    return referee
