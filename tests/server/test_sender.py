import asyncio

from rummikub._server.live.sender import Sender
from rummikub._server.scheduling.shares import Shares


class Socket:
    def __init__(self):
        self.written, self.has_room = [], asyncio.Event()
        self.sender = Sender(self.write, Shares().of("ann", "sockets"))

    async def write(self, message):
        await self.has_room.wait()
        self.written.append(message)

    async def settle(self):
        for _ in range(5):
            await asyncio.sleep(0)


def test_messages_wait_for_a_full_socket_and_keep_their_order():
    async def go():
        socket = Socket()
        for message in "abc":
            socket.sender.send(message)
        await socket.settle()
        assert (socket.written, socket.sender.backlog) == ([], 3)
        socket.has_room.set()
        await socket.settle()
        socket.sender.send("d")
        assert (socket.written, socket.sender.backlog) == (list("abcd"), 0)

    asyncio.run(go())


def test_a_stopped_sender_writes_nothing_that_was_waiting():
    async def go():
        socket = Socket()
        socket.sender.send("a")
        await socket.settle()
        socket.sender.stop()
        socket.has_room.set()
        await socket.settle()
        assert socket.written == []
        assert asyncio.all_tasks() == {asyncio.current_task()}

    asyncio.run(go())
