import { useEffect, useRef } from "preact/hooks";
import type { RoomView, SentInvitation } from "../../../connection/protocol";
import { refreshWaitingGames, waitingGames } from "../../../connection/waitingGames";
import { words as gameWords } from "../../../game/words";
import { isolated } from "../../../language";
import { words } from "./words";

/** Tells the host who has been asked to this table, and if they decline. */
export function Invited({ view }: { view: RoomView }) {
  const open = waitingGames.value?.sent.find(({ code }) => code === view.code);
  const known = useRef<SentInvitation | undefined>(undefined);
  known.current = open ?? known.current;
  // The channel is silent about who sits down.
  useEffect(() => void (open && refreshWaitingGames()), [view.players.length]);
  if (!known.current || known.current.is_accepted) return null;
  const name = isolated(known.current.name || gameWords().player);
  return (
    <p class="card invited" role="status">
      {open ? words().isInvited(name) : words().isNotComing(name)}
    </p>
  );
}
