import { useEffect, useRef, useState } from "preact/hooks";
import { Board } from "../../board/Board";
import type { BoardHandle } from "../../board/props";
import { SetView } from "../../board/StaticTiles";
import type { PastTurn } from "../../connection/protocol";
import { byColour } from "../../rules/tiles";
import { Dialog } from "../../ui/Dialog";
import { Icon, IconButton } from "../../ui/Icon";
import { speed } from "../../ui/preferences";
import { PlayerName } from "../cast/PlayerName";
import { describeTurn, seatName } from "../names";
import { LeadDraw } from "../result/LeadDraw";
import { tableAfter } from "../state/snapshot";
import type { GameState } from "../state/useGameState";
import { words } from "../words";

/** A past turn on a table of its own, which leaves the turn in progress as it is. */
function Replay({ state, index, onClose }: { state: GameState; index: number; onClose: () => void }) {
  const { view, game } = state;
  const say = words();
  const board = useRef<BoardHandle | null>(null);
  const turn = game.turns[index] as PastTurn;
  const replay = () => board.current?.replay();
  useEffect(replay, []);
  return (
    <Dialog
      title={`${say.turnNumber(index + 1)} · ${seatName(view.players, turn.seat)}`}
      class="replay"
      onClose={onClose}
    >
      <div class="replay-table">
        <Board
          handle={board}
          show="table"
          active={false}
          position={{ table: tableAfter(game, index + 1), rack: [], opened: true, rules: view.rules }}
          since={tableAfter(game, index)}
          speed={speed.value === "instant" ? "fast" : speed.value}
        />
      </div>
      <div class="row end">
        <button type="button" class="button" onClick={replay}>
          <Icon name="replay" />
          {say.replay}
        </button>
      </div>
    </Dialog>
  );
}

/** Newest first. */
export function MoveList({ state }: { state: GameState }) {
  const { view, game, snapshot } = state;
  const say = words();
  const [replayed, setReplayed] = useState<number | null>(null);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div class="moves" tabIndex={0}>
      {snapshot.turns.length === 0 && <p class="soft">{say.noMoves}</p>}
      <ol reversed>
        {[...snapshot.turns.entries()].reverse().map(([index, turn]) => (
          <li key={index}>
            <span class="move-number">{index + 1}</span>
            <div>
              <b>
                <PlayerName players={view.players} seat={turn.seat} />
              </b>{" "}
              <span class="soft">{describeTurn(turn)}</span>
              {turn.table && <SetView plain tiles={turn.laid.toSorted(byColour)} size={22} />}
            </div>
            {turn.table && (
              <IconButton
                icon="replay"
                label={`${say.replay}: ${say.turnNumber(index + 1)}`}
                onClick={() => setReplayed(index)}
              />
            )}
          </li>
        ))}
      </ol>
      {game.lead_draw.length > 0 && <LeadDraw state={state} />}
      {replayed !== null && <Replay state={state} index={replayed} onClose={() => setReplayed(null)} />}
    </div>
  );
}
