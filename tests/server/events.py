"""An event, as its visitors reach it through the protocol."""

import csv
import io

from rummikub._server.protocol.events import EventView


class Event:
    def __init__(self, organiser, players, **settings):
        names = [f"Player {number}" for number in range(players)] if isinstance(players, int) else players
        self.organiser = organiser
        self.code = organiser.post("/api/events", name="Club night", players=names, **settings)["code"]
        self.address = f"/api/events/{self.code}"

    def view(self, visitor=None):
        view = (visitor or self.organiser).get(self.address)
        EventView.model_validate(view)
        return view

    def attempt(self, kind, by=None, **fields):
        """The code of the refusal, or None."""
        return ((by or self.organiser).post(self.address, type=kind, **fields) or {}).get("code")

    def do(self, kind, by=None, **fields):
        assert self.attempt(kind, by, **fields) is None

    def claim(self, visitor, player):
        self.do("claim_name", visitor, player=player)
        return visitor

    def seats(self, table):
        view = self.view()
        seats = view["tables"][view["round"] - 1][table - 1]["seats"]
        return [seat for seat in seats if not view["players"][seat]["has_left"]]

    def games(self, table, at=1):
        return self.organiser.get(f"{self.address}/rounds/{at}/tables/{table}")["games"]

    def enter(self, table, sums, by=None, at=1, **fields):
        """Whoever has a sum of 0 went out."""
        entry = {"went_out": sums.index(0), "racks": [{"sum": each} for each in sums]}
        game = {"round": at, "table": table, "game": 1, "version": 0, "seats": self.seats(table)}
        return (by or self.organiser).post(f"{self.address}/results", entry=entry, **game | fields)

    def sit_down(self, visitor):
        return visitor.enter(visitor.post(f"{self.address}/room")["code"])

    def points(self):
        return {row["player"]: row["tally"]["points"] for row in self.view()["standings"]}

    def spreadsheet(self, name, separator=","):
        answer = self.organiser.request("GET", f"{self.address}/{name}.csv", params={"separator": separator})
        assert answer.content.startswith("\ufeff".encode())
        return list(csv.DictReader(io.StringIO(answer.content.decode("utf-8-sig")), delimiter=separator))
