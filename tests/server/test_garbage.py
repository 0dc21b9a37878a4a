import signal
import sys
import time

# The server makes a full collection rarely, so a cycle in each closed socket would be growth.
COUNTING_SERVER = """
import gc, signal
from rummikub._cli.main import main

def count(*_):
    print("parsers:", sum(type(held).__name__ == "ServerProtocol" for held in gc.get_objects()), flush=True)

gc.collect = lambda *_: 0
signal.signal(signal.SIGUSR1, count)
main()
"""


def await_parsers(server, count):
    earlier, deadline = len(server.log), time.monotonic() + 30
    while f"parsers: {count}\n" not in server.log[earlier:]:
        assert time.monotonic() < deadline, server.log[-200:]
        server.process.send_signal(signal.SIGUSR1)
        time.sleep(0.2)


def test_a_closed_socket_is_freed_without_a_collection(start_server, visit):
    server = start_server(command=[sys.executable, "-c", COUNTING_SERVER])
    visitor = visit(server)
    for _ in range(3):
        visitor.open("friends", name="Red")
    await_parsers(server, 3)
    visitor.close()
    await_parsers(server, 0)
