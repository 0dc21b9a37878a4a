import "./game.css";
import "./bar/bar.css";
import "./bar/seats.css";
import "./panels/panels.css";
import "./result/result.css";
import "./settings/setup.css";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Board } from "../board/Board";
import type { GameView, RoomView } from "../connection/protocol";
import type { Room } from "../connection/room";
import { speed } from "../ui/preferences";
import { Seats } from "./bar/Seats";
import { TopBar } from "./bar/TopBar";
import { EaseDialog } from "./EaseOffer";
import { useFriends } from "./friends";
import { Panels } from "./panels/Panels";
import { noteCommitment } from "./result/commitments";
import { useDealCard } from "./result/LeadDraw";
import { EarlierResult, Result } from "./result/Result";
import type { UnreadScores } from "./result/useUnreadScores";
import { Status } from "./Status";
import { play } from "./sounds";
import { Announcements } from "./state/announcements";
import { tableLeftBy } from "./state/snapshot";
import { useAlerts } from "./state/useAlerts";
import { useFocusAfterDeal } from "./state/useFocusAfterDeal";
import { type GameState, useGameState } from "./state/useGameState";
import { useTurn } from "./state/useTurn";
import { words } from "./words";

interface BoardAreaProps {
  state: GameState;
  turn: ReturnType<typeof useTurn>;
  status: ComponentChildren;
}

function GameBoard({ state, turn, status }: BoardAreaProps) {
  const { room, view, game, board, snapshot, seat, active, playback, isLive } = state;
  const own =
    seat === null
      ? ({ show: "table" } as const)
      : { saved: room.drafts.memo(seat), drawn: snapshot.drawn, children: status };
  return (
    <Board
      key={`${seat}:${turn.revision}`}
      {...own}
      name={`${room.code}:${game.number}`}
      handle={board}
      position={{
        table: snapshot.table,
        rack: seat === null ? [] : snapshot.rack,
        opened: seat === null || snapshot.opened[seat] === true,
        rules: view.rules,
      }}
      active={active}
      deadline={game.clock_ms === null ? null : room.receivedAt + game.clock_ms}
      busy={turn.busy}
      poolEmpty={snapshot.pool === 0}
      underway={snapshot.turns.length > 0}
      since={tableLeftBy(game, snapshot.turns.length, seat)}
      live={isLive && !active ? room.preview.value : null}
      speed={speed.value}
      origin={() => document.querySelector(`[data-seat="${snapshot.turns.at(-1)?.seat}"]`)}
      onDone={turn.lay}
      onDraw={turn.draw}
      onDraft={turn.keep}
      onSettled={() => playback.settled(snapshot.turns.length)}
      onEvent={play}
    />
  );
}

/** In place of the rack, for a spectator and between turns at a shared device. */
function NoRack({ state, status }: Omit<BoardAreaProps, "turn">) {
  const { PassDevice, SeatLoss } = useFriends();
  return (
    <div class="no-rack">
      {status}
      {!state.game.hand && <p class="watching">{words().watching}</p>}
      {SeatLoss && <SeatLoss view={state.view} />}
      {PassDevice && <PassDevice state={state} />}
    </div>
  );
}

interface Props {
  room: Room;
  view: RoomView;
  game: GameView;
  scores: UnreadScores;
  /** Opens a table for friends. Without it there is no such button. */
  onInvite?: () => Promise<void>;
}

/** One game, from its deal to its scores. */
export function Game({ room, view, game, scores, onInvite }: Props) {
  const state = useGameState(room, view, game);
  const turn = useTurn(state);
  const [scoresHidden, setScoresHidden] = useState(false);
  const isOver = state.isLive && state.snapshot.result !== null;
  const dealCard = useDealCard(state, { dismissed: turn.touched, waits: scores.earlier !== null });
  const markRead = () => scores.setRead(true);
  function hideScores(isHidden: boolean) {
    setScoresHidden(isHidden);
    scores.setRead(isHidden);
  }
  const status = (
    <>
      <Status state={state} touched={turn.touched} onScores={scoresHidden ? () => hideScores(false) : null} />
      {dealCard}
    </>
  );
  useEffect(() => {
    if (state.isOwnTurn) markRead();
  }, [state.isOwnTurn]);
  useAlerts(state);
  useFocusAfterDeal(state.seat, scores.earlier);
  useEffect(() => noteCommitment(room.code, game), []);

  return (
    <div class="game">
      <header class="game-top">
        <TopBar state={state} touched={turn.touched} onInvite={onInvite} />
        <Seats state={state} />
      </header>
      <main class="game-main">
        <div class="game-board">
          <GameBoard state={state} turn={turn} status={status} />
          {state.seat === null && <NoRack state={state} status={status} />}
        </div>
        <Panels state={state} />
        <Announcements />
      </main>
      <EaseDialog />
      {isOver && !scoresHidden && <Result state={state} onClose={() => hideScores(true)} onNext={markRead} />}
      {scores.earlier && <EarlierResult view={scores.earlier} onClose={markRead} />}
    </div>
  );
}
