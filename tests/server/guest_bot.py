"""An outside program that misbehaves as its argument says. It notes its process id in the folder given."""

import json
import os
import sys
import time
from pathlib import Path

behaviour, folder = sys.argv[1], Path(sys.argv[2])
(folder / f"{behaviour}-{os.getpid()}").write_text(" ".join(os.environ))

if (folder / "go").exists():
    time.sleep(0.4)

for line in sys.stdin:
    turn = json.loads(line)
    answer = '{"table": null}'
    match behaviour:
        case "crash":
            sys.exit("out of ideas")
        case "moody" if len(turn["history"]) < 2:
            sys.exit(1)
        case "stall" if not (folder / "go").exists():
            (folder / f"asked-{os.getpid()}").touch()
            time.sleep(60)
        case "cheat":
            answer = json.dumps({"table": [[f"r{number}" for number in range(1, 14)]] * 2})
        case "babble":
            answer = "Thinking..."
        case "endless":
            answer = "x" * 10_000_000
        case "flood":
            answer = "\n".join([answer] * 100_000)
        case "noisy":
            print("x" * 10_000_000, file=sys.stderr)
    print(answer, flush=True)
