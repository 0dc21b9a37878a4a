"""Improves a seating by tabu search: again and again, somebody who sits badly swaps with another."""

from collections.abc import Callable, Sequence
from itertools import combinations, permutations
from random import Random

Round = list[list[int]]

_MOST_SWAPS_TRIED = 250_000
_STEPS_WITHOUT_GAIN = 5000
# A repeat costs this and one for each earlier meeting, so that repeats are few first, and spread second.
_REPEAT = 20
_UNEVEN = 12


class Swaps:
    """Players are numbers from 0. In `played`, None is somebody who has left."""

    def __init__(self, count: int, played: Sequence[Sequence[Sequence[int | None]]], rounds: list[Round]):
        self.rounds = rounds
        self._met = [[0] * count for _ in range(count)]
        self._at_small = [0] * count
        for tables in (*played, *rounds):
            full = max(map(len, tables), default=0)
            for table in tables:
                present = [player for player in table if player is not None]
                for player in present:
                    self._at_small[player] += len(table) < full
                for one, other in permutations(present, 2):
                    self._met[one][other] += 1
        self._prices = [0, *(_REPEAT + times for times in range(1, len(played) + len(rounds) + 1))]
        self.repeats = sum(max(0, times - 1) for row in self._met for times in row) // 2

    def improve(self, rng: Random, checkpoint: Callable[[], None]) -> None:
        """Leaves `rounds` and `repeats` as the best that it came across. Call it once."""
        best, kept = self._rank(0), self._copy()
        barred: dict[tuple[int, int, int], int] = {}
        waiting: list[tuple[int, int]] = []
        tried = step = last_gain = cost = 0
        while tried < _MOST_SWAPS_TRIED and step - last_gain < _STEPS_WITHOUT_GAIN:
            checkpoint()
            step += 1
            if not waiting:
                waiting = self._badly_seated()
                if not waiting or len(self.rounds[0]) == 1:
                    break
                rng.shuffle(waiting)
                tried += len(self.rounds) * len(self._met) // 4
            at, player = waiting.pop()
            swaps = self._swaps(at, player, rng)
            tried += len(swaps)
            allowed = [swap for swap in swaps if barred.get((at, player, swap[2]), 0) < step]
            change, _, other = min(allowed or swaps)
            # A step back is taken now and then, to leave a seating that no single swap improves.
            if change > 0 and rng.random() > 0.5 ** (change / 5):
                continue
            self._swap(at, player, other)
            barred[at, player, other] = barred[at, other, player] = step + rng.randint(4, 12)
            cost += change
            if (rank := self._rank(cost)) < best:
                best, kept, last_gain = rank, self._copy(), step
        self.rounds, self.repeats = kept, best[2]

    def _rank(self, cost: int) -> tuple[bool, int, int, int]:
        """Even shares give way only to a seating in which nobody meets twice."""
        spread = max(self._at_small, default=0) - min(self._at_small, default=0)
        return self.repeats > 0, max(1, spread), self.repeats, cost

    def _copy(self) -> list[Round]:
        return [list(tables) for tables in self.rounds]

    def _badly_seated(self) -> list[tuple[int, int]]:
        fewest = min(self._at_small, default=0)
        found = set()
        for at, tables in enumerate(self.rounds):
            for table in tables:
                for one, other in combinations(table, 2):
                    if self._met[one][other] > 1:
                        found |= {(at, one), (at, other)}
                if len(table) < len(tables[0]):
                    found |= {(at, player) for player in table if self._at_small[player] > fewest + 1}
        return sorted(found)

    def _swaps(self, at: int, player: int, rng: Random) -> list[tuple[int, float, int]]:
        """The change in cost, a tie-break and the other player. It stops at a table that brings a gain."""
        met, prices, small, tables = self._met, self._prices, self._at_small, self.rounds[at]
        home = next(table for table in tables if player in table)
        mates = [mate for mate in home if mate != player]
        leaving = sum(prices[met[player][mate] - 1] for mate in mates)
        swaps = []
        first = rng.randrange(len(tables))
        for table in tables[first:] + tables[:first]:
            if table is home:
                continue
            joining = sum([prices[met[player][other]] for other in table]) - leaving
            to_smaller = len(home) - len(table)
            for other in table:
                row = met[other]
                change = joining - prices[row[player]]
                for mate in mates:
                    change += prices[row[mate]]
                for mate in table:
                    if mate != other:
                        change -= prices[row[mate] - 1]
                if to_smaller:
                    change += _UNEVEN * (1 + to_smaller * (small[player] - small[other]))
                swaps.append((change, rng.random(), other))
            if len(swaps) > 32 and min(swaps)[0] < 0:
                break
        return swaps

    def _swap(self, at: int, one: int, other: int) -> None:
        """Tables are replaced and never changed, so that copies of the rounds may share them."""
        tables = self.rounds[at]
        places = [next(place for place, table in enumerate(tables) if who in table) for who in (one, other)]
        for place, leaves, comes in zip(places, (one, other), (other, one), strict=True):
            mates = [mate for mate in tables[place] if mate != leaves]
            for mate in mates:
                self._meet(leaves, mate, -1)
                self._meet(comes, mate, 1)
            if len(tables[place]) < len(tables[0]):
                self._at_small[leaves] -= 1
                self._at_small[comes] += 1
            tables[place] = [*mates, comes]

    def _meet(self, one: int, other: int, change: int) -> None:
        before = self._met[one][other]
        self._met[one][other] = self._met[other][one] = before + change
        self.repeats += max(1, before + change) - max(1, before)
