/** What differs at a table of an event: the event seats it, and takes its players back. */
import { useEffect, useRef } from "preact/hooks";
import type { RoomView } from "../../../connection/protocol";
import { TurnNotice } from "../../../game/notifications/TurnNotice";
import type { GameState } from "../../../game/state/useGameState";
import { words as gameWords } from "../../../game/words";
import { isolated, listed } from "../../../language";
import { gameAddress, navigate } from "../../../ui/navigation";
import { Page } from "../../../ui/Page";
import { words as uiWords } from "../../../ui/words";
import { StandIn, TakeBack } from "./StandIns";
import { TableButtons } from "./TableDialog";
import { words } from "./words";

const eventAddress = (view: RoomView) => `/events/${view.event?.code}`;

function returnToEvent(view: RoomView): void {
  gameAddress.value = "/";
  navigate(eventAddress(view), { replace: true });
}

function Gathering({ view }: { view: RoomView }) {
  const say = words();
  const isClosed = view.event?.is_closed;
  useEffect(() => {
    if (isClosed) returnToEvent(view);
  }, [isClosed]);
  const missing = view.players.flatMap(({ connected, name }) => (connected ? [] : [isolated(name)]));
  return (
    <Page
      title={say.eventTable(view.event?.table ?? 0)}
      back={eventAddress(view)}
      backLabel={uiWords().backToEvent}
    >
      <div class="card stack">
        <p role="status">
          <b>{missing.length > 0 && say.waitingFor(listed(missing))}</b>
        </p>
        <p>{say.beginsWithAll}</p>
      </div>
    </Page>
  );
}

/** Whoever still looks at the scores when the event goes on is taken along. A game's end is shown first. */
function Buttons({ state }: { state: GameState }) {
  const { view } = state;
  const isClosed = view.event?.is_closed;
  const wasClosed = useRef(isClosed);
  useEffect(() => {
    if (isClosed && !wasClosed.current && view.phase === "over") returnToEvent(view);
    wasClosed.current = isClosed;
  }, [isClosed]);
  return <TableButtons state={state} />;
}

function Rematch({ state: { view }, onAsk }: { state: GameState; onAsk: () => void }) {
  return (
    <>
      <a class={view.match_over ? "button primary" : "button"} href={eventAddress(view)}>
        {uiWords().backToEvent}
      </a>
      {!view.match_over && (
        <button type="button" class="button primary" onClick={onAsk}>
          {gameWords().nextGame}
        </button>
      )}
    </>
  );
}

export const atEvent = { TableButtons: Buttons, Rematch, TurnNotice, StandIn, TakeBack, Lobby: Gathering };
