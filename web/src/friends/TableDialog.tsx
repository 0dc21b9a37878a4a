import { useState } from "preact/hooks";
import { Dialog } from "../app/Dialog";
import { IconButton } from "../app/Icon";
import { Commitment } from "../game/result/FairDeal";
import type { Sitting } from "../game/sitting/useSitting";
import { words as gameWords } from "../game/words";
import { Invite, SeatLink } from "./Invite";
import { PlayerRow, Watchers } from "./PlayerRow";
import { Reactions } from "./Reactions";
import { HandOver, Leave, useAbsentSeats } from "./Seating";
import { words } from "./words";

function TableDialog({ sitting, onClose }: { sitting: Sitting; onClose: () => void }) {
  const { room, view, game } = sitting;
  const absent = useAbsentSeats(sitting);
  return (
    <Dialog title={gameWords().players} onClose={onClose}>
      <ul class="player-rows">
        {view.players.map((_, seat) => (
          <PlayerRow key={seat} room={room} view={view} seat={seat}>
            {absent.includes(seat) && <HandOver room={room} seat={seat} />}
          </PlayerRow>
        ))}
      </ul>
      <Watchers view={view} />
      <h3>{words().inviteToWatch}</h3>
      <Invite view={view} />
      <details>
        <summary>{gameWords().fair.title}</summary>
        <Commitment game={game} />
      </details>
      <SeatLink view={view} />
      {game.hand && <Leave room={room} view={view} />}
    </Dialog>
  );
}

/** The top bar's buttons at a table of friends. */
export function TableButtons({ sitting }: { sitting: Sitting }) {
  const [open, setOpen] = useState<"table" | "reactions" | null>(null);
  const close = () => setOpen(null);
  return (
    <>
      {sitting.game.hand && (
        <IconButton icon="smile" label={words().react} onClick={() => setOpen("reactions")} />
      )}
      <IconButton icon="friends" label={gameWords().players} onClick={() => setOpen("table")} />
      {open === "table" && <TableDialog sitting={sitting} onClose={close} />}
      {open === "reactions" && <Reactions room={sitting.room} onClose={close} />}
    </>
  );
}
