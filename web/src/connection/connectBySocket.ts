import type { Connect } from "./connection";
import { RoomSocket } from "./socket";
import { checkForUpgrade, postponeReloadWhile } from "./upgrade";

/** Reaches a room on the server that the page came from. */
export const connectBySocket: Connect = (code, onUpdate) => {
  const url = `${location.origin.replace(/^http/, "ws")}/api/rooms/${code}/socket`;
  let hadView = false;
  const socket = new RoomSocket(url, (update, isFirst) => {
    // An upgrade restarts the server.
    if (isFirst && hadView) void checkForUpgrade();
    hadView = true;
    onUpdate(update, isFirst);
  });
  const open = new AbortController();
  for (const event of ["online", "offline", "visibilitychange"])
    addEventListener(event, () => document.hidden || socket.probe(), { signal: open.signal });
  postponeReloadWhile(() => socket.hasUnanswered, open.signal);
  return {
    trouble: socket.trouble,
    ended: socket.ended,
    send: (command) => socket.send(command),
    close() {
      open.abort();
      socket.close();
    },
  };
};
