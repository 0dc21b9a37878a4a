import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { speed } from "../app/preferences";
import { Board } from "../board/Board";
import type { GameView, RoomView } from "../connection/protocol";
import type { Room } from "../connection/room";
import { Seats } from "./bar/Seats";
import { TopBar } from "./bar/TopBar";
import { friends } from "./friends";
import { Panels } from "./panels/Panels";
import { useDealCard } from "./result/LeadDraw";
import { firstCommitment } from "./result/promises";
import { EarlierResult, Result } from "./result/Result";
import type { UnreadScores } from "./result/useUnreadScores";
import { Status } from "./Status";
import { Commentary } from "./sitting/commentary";
import { tableLeftBy } from "./sitting/scene";
import { useCues } from "./sitting/useCues";
import { type Sitting, useSitting } from "./sitting/useSitting";
import { useTurn } from "./sitting/useTurn";
import { play } from "./sounds";
import { words } from "./words";

interface BoardAreaProps {
  sitting: Sitting;
  turn: ReturnType<typeof useTurn>;
  status: ComponentChildren;
}

function GameBoard({ sitting, turn, status }: BoardAreaProps) {
  const { room, view, game, board, scene, seat, active, playback, isLive } = sitting;
  const own =
    seat === null
      ? ({ show: "table" } as const)
      : { saved: room.drafts.memo(seat), drawn: scene.drawn, children: status };
  return (
    <Board
      key={`${seat}:${turn.revision}`}
      {...own}
      name={`${room.code}:${game.number}`}
      handle={board}
      position={{
        table: scene.table,
        rack: seat === null ? [] : scene.rack,
        opened: seat === null || scene.opened[seat] === true,
        rules: view.rules,
      }}
      active={active}
      busy={turn.busy}
      poolEmpty={scene.pool === 0}
      underway={scene.turns.length > 0}
      since={tableLeftBy(game, scene.turns.length, seat)}
      live={isLive && !active ? room.preview.value : null}
      speed={speed.value}
      origin={() => document.querySelector(`[data-seat="${scene.turns.at(-1)?.seat}"]`)}
      onDone={turn.lay}
      onDraw={turn.draw}
      onDraft={turn.keep}
      onSettled={() => playback.settled(scene.turns.length)}
      onEvent={play}
    />
  );
}

/** In place of the rack, for a spectator and between turns at a shared device. */
function NoRack({ sitting, status }: Omit<BoardAreaProps, "turn">) {
  const Curtain = friends.value?.Curtain;
  return (
    <div class="no-rack">
      {status}
      {!sitting.game.hand && <p class="watching">{words().watching}</p>}
      {Curtain && <Curtain sitting={sitting} />}
    </div>
  );
}

interface Props {
  room: Room;
  view: RoomView;
  game: GameView;
  scores: UnreadScores;
}

/** One game, from its deal to its scores. */
export function Game({ room, view, game, scores }: Props) {
  const sitting = useSitting(room, view, game);
  const turn = useTurn(sitting);
  const [scoresHidden, setScoresHidden] = useState(false);
  const isOver = sitting.isLive && sitting.scene.result !== null;
  const dealCard = useDealCard(sitting, { dismissed: turn.touched, waits: scores.earlier !== null });
  const markRead = () => scores.setRead(true);
  function hideScores(isHidden: boolean) {
    setScoresHidden(isHidden);
    scores.setRead(isHidden);
  }
  const status = (
    <>
      <Status
        sitting={sitting}
        touched={turn.touched}
        onScores={scoresHidden ? () => hideScores(false) : null}
      />
      {dealCard}
    </>
  );
  useEffect(() => {
    if (sitting.isOwnTurn) markRead();
  }, [sitting.isOwnTurn]);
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
          <GameBoard sitting={sitting} turn={turn} status={status} />
          {sitting.seat === null && <NoRack sitting={sitting} status={status} />}
        </div>
        <Panels sitting={sitting} />
        <Commentary />
      </main>
      {isOver && !scoresHidden && (
        <Result sitting={sitting} onClose={() => hideScores(true)} onNext={markRead} />
      )}
      {scores.earlier && <EarlierResult view={scores.earlier} onClose={markRead} />}
    </div>
  );
}
