import { useEffect, useState } from "preact/hooks";
import { isOfflineCode, offlineGame } from "../connection/offline/device";
import { Icon, IconButton } from "../ui/Icon";
import { lazy } from "../ui/lazy";
import { words as uiWords } from "../ui/words";
import { TimeBar } from "./bar/Clock";
import { isCast } from "./cast/cast";
import { EaseOffer } from "./EaseOffer";
import { useFriends } from "./friends";
import { describeTimeouts, isAway, seatName } from "./names";
import { knowsTheGame } from "./newcomer";
import { OtherGames } from "./OtherGames";
import { reviewBehind } from "./practice";
import { describeWinner } from "./result/Result";
import { roomPolicy } from "./roomPolicy";
import type { GameState } from "./state/useGameState";
import { words } from "./words";

const GuestFaults = lazy(() => import("./guests/GuestFaults"));

/** Longer than any level thinks: the server is still compiling its solver, as on its first start. */
const SLOW_COMPUTER_MS = 4000;

const OfflineChip = lazy(() => import("./offline/OfflineChip"));

interface Props {
  state: GameState;
  touched: boolean;
  onScores: (() => void) | null;
}

function useSlowComputer({ view, snapshot, mover, isLive, room }: GameState): boolean {
  const [isSlow, setSlow] = useState(false);
  const isThinking =
    isLive && mover !== null && isCast(view.players[mover]?.level ?? "") && !room.connection.trouble.value;
  useEffect(() => {
    setSlow(false);
    const timer = setTimeout(() => setSlow(isThinking), SLOW_COMPUTER_MS);
    return () => clearTimeout(timer);
  }, [isThinking, snapshot.turns.length]);
  return isSlow;
}

function sentence({ view, game, snapshot, mover, isOwnTurn, isShared, seat }: GameState): string {
  const say = words();
  if (mover === null) return snapshot.result ? describeWinner(view, snapshot.result) : "";
  if (isOwnTurn && !isShared) return say.yourTurn;
  // The prompt to pass the device on says it.
  if (isOwnTurn && seat === null) return "";
  const name = seatName(view.players, mover);
  const turn = isAway(view, view.players[mover]) ? say.isAway(name) : say.turnOf(name);
  return seat !== null && game.resigned[seat] ? `${say.youResigned} ${turn}` : turn;
}

/** Says what the clock did to the player's last turns, until they move a tile or close it. */
function TimeUp({ state: { snapshot, seat, active }, touched }: Omit<Props, "onScores">) {
  const at = snapshot.turns.findLastIndex((turn) => turn.seat === seat);
  const [readAt, setReadAt] = useState(-1);
  useEffect(() => {
    if (touched && active) setReadAt(at);
  }, [touched]);
  const turn = snapshot.turns[at];
  if (!turn?.timed_out || readAt === at || snapshot.result) return null;
  return (
    <span class="callout">
      {describeTimeouts(snapshot.turns, turn.seat)}
      <IconButton icon="close" label={uiWords().close} onClick={() => setReadAt(at)} />
    </span>
  );
}

/** The line above the rack: whose turn it is, and what can be done about it. */
export function Status({ state, touched, onScores }: Props) {
  const { game, snapshot, seat, board, playback, isLive, isOwnTurn } = state;
  const say = words();
  const sinceOwn = snapshot.turns.slice(snapshot.turns.findLastIndex((turn) => turn.seat === seat) + 1);
  const { StandIn, TakeBack, HideRack, TurnNotice } = useFriends();
  const isSlow = useSlowComputer(state);
  useEffect(() => {
    if (game.turns.length > 0) knowsTheGame.value = true;
  }, [game.turns.length]);
  const review = reviewBehind(state.view.code);
  const line = (game.number === 1 && game.turns.length === 0 && review?.goal) || sentence(state);
  function skip() {
    playback.skip();
    // After the board has been given the last table.
    setTimeout(() => board.current?.skip());
  }
  return (
    <span class="status">
      {TakeBack && seat !== null && <TakeBack state={state} />}
      <TimeUp state={state} touched={touched} />
      {!snapshot.result && state.view.players.some(({ guest }) => guest?.fault) && (
        <GuestFaults state={state} />
      )}
      <span class={isOwnTurn ? "status-own" : undefined}>{isSlow ? say.warmingUp : line}</span>
      <EaseOffer state={state} />
      {!knowsTheGame.value && roomPolicy(state.view).isFrontPage && (
        <a class="button chip" href="/lesson">
          <Icon name="learn" />
          {say.newHere}
        </a>
      )}
      {roomPolicy(state.view).isFrontPage && <OtherGames state={state} />}
      {(isOfflineCode(state.view.code) || (roomPolicy(state.view).isFrontPage && offlineGame.value)) && (
        <OfflineChip code={state.view.code} />
      )}
      {review && (
        <a class="button chip" href={review.address}>
          <Icon name="back" />
          {say.review}
        </a>
      )}
      {!isLive && (
        <button type="button" class="button chip" onClick={skip}>
          <Icon name="skip" />
          {say.skip}
        </button>
      )}
      {isLive && isOwnTurn && seat !== null && sinceOwn.some((turn) => turn.table) && (
        <button type="button" class="button chip" onClick={() => board.current?.replay()}>
          <Icon name="replay" />
          {say.replay}
        </button>
      )}
      {onScores && (
        <button type="button" class="button chip" onClick={onScores}>
          {say.scores}
        </button>
      )}
      {HideRack && state.isShared && seat !== null && <HideRack state={state} />}
      {StandIn && isLive && <StandIn state={state} />}
      {TurnNotice && <TurnNotice state={state} />}
      {state.active && <TimeBar state={state} />}
    </span>
  );
}
