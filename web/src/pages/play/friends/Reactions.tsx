import type { Reaction } from "../../../connection/protocol";
import type { Room } from "../../../connection/room";
import { words as reactionWords } from "../../../game/reactions/words";
import { Dialog } from "../../../ui/Dialog";
import { words } from "./words";

export function Reactions({ room, onClose }: { room: Room; onClose: () => void }) {
  const say = words();
  function react(reaction: Reaction) {
    room.ask({ type: "react", reaction });
    onClose();
  }
  return (
    <Dialog title={say.react} class="sheet" onClose={onClose}>
      <div class="reactions">
        {(Object.keys(reactionWords()) as Reaction[]).map((reaction) => (
          <button key={reaction} type="button" class="button" onClick={() => react(reaction)}>
            {reactionWords()[reaction]}
          </button>
        ))}
      </div>
    </Dialog>
  );
}
