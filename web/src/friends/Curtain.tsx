/** Taking turns at one device. */
import { useState } from "preact/hooks";
import { Icon } from "../app/Icon";
import { SetView } from "../board/Still";
import { seatName } from "../game/names";
import type { Sitting } from "../game/sitting/useSitting";
import { TakeBack } from "./Seating";
import { words } from "./words";

/** Whoever has just drawn gets one look at the tile, and then the next person is called. */
function Changeover({ sitting, drawn }: { sitting: Sitting; drawn: readonly string[] }) {
  const { view, scene, isOwnTurn, uncover } = sitting;
  const say = words();
  const [look, setLook] = useState<"offered" | "open" | "over">("offered");
  const isOpen = look === "open";
  return (
    <div class="curtain">
      {isOpen && <SetView plain tiles={drawn} size={40} />}
      {drawn.length > 0 && look !== "over" && (
        <button type="button" class="button" onClick={() => setLook(isOpen ? "over" : "open")}>
          {isOpen ? say.hideDrawn : say.seeDrawn(drawn.length)}
        </button>
      )}
      {isOwnTurn && !isOpen && (
        <div class="row next-person">
          <p>{say.passDevice(seatName(view.players, scene.toMove))}</p>
          <button type="button" class="button primary" onClick={uncover}>
            <Icon name="eye" />
            {say.showRack}
          </button>
        </div>
      )}
      <TakeBack sitting={sitting} />
    </div>
  );
}

/** Stands where the rack would be, until the person to move has the device. */
export function Curtain({ sitting }: { sitting: Sitting }) {
  const { view, game, scene, isShared } = sitting;
  if (!isShared) return null;
  const lastHere = game.turns.findLastIndex((turn) => view.players[turn.seat]?.yours);
  const isShown = lastHere < scene.turns.length && !scene.result;
  return <Changeover key={lastHere} sitting={sitting} drawn={(isShown && game.hand?.last_drawn) || []} />;
}
