import { useEffect, useRef, useState } from "preact/hooks";
import { useTitle } from "../app/Page";
import { speed } from "../app/preferences";
import { Board } from "../board/Board";
import type { BoardHandle } from "../board/props";
import type { GameView, RoomView } from "../connection/protocol";
import type { Room } from "../connection/room";
import { Commentary } from "./commentary";
import { friends } from "./friends";
import { DealCard } from "./LeadDraw";
import { seatName } from "./names";
import { Panels } from "./Panels";
import { firstCommitment } from "./promises";
import { Result } from "./Result";
import { Seats } from "./Seats";
import { Status } from "./Status";
import { tableLeftBy } from "./scene";
import { play } from "./sounds";
import { TopBar } from "./TopBar";
import { useCues } from "./useCues";
import { useSitting } from "./useSitting";
import { useTurn } from "./useTurn";
import { words } from "./words";

/** One game, from its deal to its scores. */
export function Game({ room, view, game }: { room: Room; view: RoomView; game: GameView }) {
  const board = useRef<BoardHandle | null>(null);
  const sitting = useSitting(room, view, game, board);
  const { scene, seat, active, playback, isLive } = sitting;
  const turn = useTurn(sitting);
  const [scoresHidden, setScoresHidden] = useState(false);
  const isOver = isLive && scene.result !== null;
  const Curtain = friends.value?.Curtain;
  const status = <Status sitting={sitting} onScores={scoresHidden ? () => setScoresHidden(false) : null} />;
  const ownTurn = sitting.isShared ? words().turnOf(seatName(view.players, scene.toMove)) : words().yourTurn;
  useTitle(sitting.isOwnTurn ? `● ${ownTurn}` : null);
  useCues(sitting);
  useEffect(() => void firstCommitment(room.code, game), []);

  return (
    <div class="game">
      <header class="game-top">
        <TopBar sitting={sitting} touched={turn.touched} />
        <Seats sitting={sitting} />
      </header>
      <main class="game-main">
        <div class="game-board">
          <Board
            key={`${seat}:${turn.revision}`}
            handle={board}
            position={{
              table: scene.table,
              rack: seat === null ? [] : scene.rack,
              opened: seat === null || scene.opened[seat] === true,
              rules: view.rules,
            }}
            show={seat === null ? "table" : "play"}
            active={active}
            busy={turn.busy}
            poolEmpty={scene.pool === 0}
            saved={seat === null ? null : room.drafts.memo(seat)}
            since={tableLeftBy(game, scene.turns.length, seat)}
            drawn={scene.drawn}
            live={isLive && !active ? room.preview.value : null}
            speed={speed.value}
            origin={() => document.querySelector(`[data-seat="${scene.turns.at(-1)?.seat}"]`)}
            onDone={turn.lay}
            onDraw={turn.draw}
            onDraft={turn.keep}
            onSettled={() => playback.settled(scene.turns.length)}
            onEvent={play}
          >
            {seat !== null && status}
          </Board>
          {seat === null && (
            <div class="no-rack">
              {status}
              {Curtain && <Curtain sitting={sitting} />}
            </div>
          )}
          <DealCard sitting={sitting} dismissed={turn.touched} />
        </div>
        <Panels sitting={sitting} />
        <Commentary />
      </main>
      {isOver && !scoresHidden && <Result sitting={sitting} onClose={() => setScoresHidden(true)} />}
    </div>
  );
}
