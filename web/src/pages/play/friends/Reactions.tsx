import { useEffect, useState } from "preact/hooks";
import type { Reaction } from "../../../connection/protocol";
import type { Room } from "../../../connection/room";
import { play } from "../../../game/sounds";
import { Dialog } from "../../../ui/Dialog";
import { words } from "./words";

const SHOWN_MS = 4000;

export function Reactions({ room, onClose }: { room: Room; onClose: () => void }) {
  const say = words();
  function react(reaction: Reaction) {
    room.ask({ type: "react", reaction });
    onClose();
  }
  return (
    <Dialog title={say.react} class="sheet" onClose={onClose}>
      <div class="reactions">
        {(Object.keys(say.reactions) as Reaction[]).map((reaction) => (
          <button key={reaction} type="button" class="button" onClick={() => react(reaction)}>
            {say.reactions[reaction]}
          </button>
        ))}
      </div>
    </Dialog>
  );
}

/** What a seat has just said. */
export function Bubble({ room, seat }: { room: Room; seat: number }) {
  const [said, setSaid] = useState<Reaction | null>(null);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const earlier = room.reaction.peek();
    return room.reaction.subscribe((update) => {
      if (update === earlier || update?.seat !== seat) return;
      play("react");
      setSaid(update.reaction);
      clearTimeout(timer);
      timer = setTimeout(() => setSaid(null), SHOWN_MS);
    });
  }, [room, seat]);
  return (
    <span class="bubble" aria-live="polite">
      {said && words().reactions[said]}
    </span>
  );
}
