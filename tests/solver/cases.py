"""The sample positions, with what an integer program found for them."""

import json
from pathlib import Path

from rummikub._rules.position_json import position_from_json

FILE = Path(__file__).parent.parent / "data" / "positions.jsonl"
LINES = [json.loads(line) for line in FILE.read_text().splitlines()]
CASES = [(position_from_json(line), line["expect"]) for line in LINES]
