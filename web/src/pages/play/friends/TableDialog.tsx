import { useState } from "preact/hooks";
import { NotifySwitch } from "../../../game/notifications/NotifySwitch";
import { resign, seatsStillIn } from "../../../game/resigning";
import { Commitment } from "../../../game/result/FairDeal";
import { roomPolicy } from "../../../game/roomPolicy";
import type { GameState } from "../../../game/state/useGameState";
import { words as gameWords } from "../../../game/words";
import { Dialog } from "../../../ui/Dialog";
import { IconButton } from "../../../ui/Icon";
import { words as uiWords } from "../../../ui/words";
import { Invite, SeatLink } from "./Invite";
import { Leave } from "./Leaving";
import { PlayerRow, Watchers } from "./PlayerRow";
import { Reactions } from "./Reactions";
import { HandOver, TakeSeatBack } from "./StandIns";
import { words } from "./words";

function TableDialog({ state, onClose }: { state: GameState; onClose: () => void }) {
  const { room, view, game } = state;
  const { isPaired } = roomPolicy(view);
  const [stillIn] = seatsStillIn(view, game);
  return (
    <Dialog title={gameWords().players} onClose={onClose}>
      <ul class="player-rows">
        {view.players.map((_, seat) => (
          <PlayerRow key={seat} room={room} view={view} seat={seat}>
            <HandOver room={room} view={view} seat={seat} />
            <TakeSeatBack room={room} view={view} seat={seat} />
          </PlayerRow>
        ))}
      </ul>
      <Watchers view={view} />
      {view.slow && game.hand && <NotifySwitch />}
      {isPaired ? (
        <p class="soft">{view.slow ? words().missingTurns : words().stayingAway}</p>
      ) : (
        <>
          <h3>{words().inviteToWatch}</h3>
          <Invite view={view} />
        </>
      )}
      <details>
        <summary>{gameWords().fair.title}</summary>
        <Commitment game={game} />
      </details>
      <SeatLink view={view} />
      {view.event && (
        <a class="button" href={`/events/${view.event.code}`}>
          {uiWords().backToEvent}
        </a>
      )}
      {!isPaired && game.hand && <Leave room={room} view={view} />}
      {isPaired && stillIn !== undefined && (
        <button
          type="button"
          class="button"
          onClick={() => {
            onClose();
            resign(state, stillIn);
          }}
        >
          {gameWords().resign}
        </button>
      )}
    </Dialog>
  );
}

/** The top bar's buttons at a table of friends. */
export function TableButtons({ state }: { state: GameState }) {
  const [open, setOpen] = useState<"table" | "reactions" | null>(null);
  const close = () => setOpen(null);
  return (
    <>
      {state.game.hand && (
        <IconButton icon="smile" label={words().react} onClick={() => setOpen("reactions")} />
      )}
      <IconButton icon="friends" label={gameWords().players} onClick={() => setOpen("table")} />
      {open === "table" && <TableDialog state={state} onClose={close} />}
      {open === "reactions" && <Reactions room={state.room} onClose={close} />}
    </>
  );
}
