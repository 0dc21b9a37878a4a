import { useEffect, useState } from "preact/hooks";
import { Icon, IconButton } from "../app/Icon";
import { isBoolean, stored } from "../app/storage";
import { words as appWords } from "../app/words";
import { TimeBar } from "./bar/Clock";
import { friends } from "./friends";
import { describeTimeout, isAway, seatName } from "./names";
import { practisedReview } from "./practice";
import { describeWinner } from "./result/Result";
import type { Sitting } from "./sitting/useSitting";
import { words } from "./words";

/** Longer than any level thinks: the server is still compiling its solver, as on its first start. */
const SLOW_COMPUTER_MS = 4000;

const hasPlayed = stored("played", 1, false, isBoolean);

interface Props {
  sitting: Sitting;
  touched: boolean;
  onScores: (() => void) | null;
}

function useSlowComputer({ view, scene, mover, isLive, room }: Sitting): boolean {
  const [isSlow, setSlow] = useState(false);
  const isThinking =
    isLive && mover !== null && view.players[mover]?.level !== null && !room.socket.trouble.value;
  useEffect(() => {
    setSlow(false);
    const timer = setTimeout(() => setSlow(isThinking), SLOW_COMPUTER_MS);
    return () => clearTimeout(timer);
  }, [isThinking, scene.turns.length]);
  return isSlow;
}

function sentence({ view, scene, mover, isOwnTurn, isShared, seat }: Sitting): string {
  const say = words();
  if (mover === null) return scene.result ? describeWinner(view, scene.result) : "";
  if (isOwnTurn && !isShared) return say.yourTurn;
  // The curtain is asking for the device to be handed over.
  if (isOwnTurn && seat === null) return "";
  const name = seatName(view.players, mover);
  return isAway(view.players[mover]) ? say.isAway(name) : say.turnOf(name);
}

/** Says what the clock did to the player's last turn, until they move a tile or close it. */
function TimeUp({ sitting: { scene, seat, active }, touched }: Omit<Props, "onScores">) {
  const at = scene.turns.findLastIndex((turn) => turn.seat === seat);
  const [readAt, setReadAt] = useState(-1);
  useEffect(() => {
    if (touched && active) setReadAt(at);
  }, [touched]);
  const turn = scene.turns[at];
  if (!turn?.timed_out || readAt === at || scene.result) return null;
  return (
    <span class="callout">
      {describeTimeout(turn)}
      <IconButton icon="close" label={appWords().close} onClick={() => setReadAt(at)} />
    </span>
  );
}

/** The line above the rack: whose turn it is, and what can be done about it. */
export function Status({ sitting, touched, onScores }: Props) {
  const { game, scene, seat, board, playback, isLive, isOwnTurn } = sitting;
  const say = words();
  const sinceOwn = scene.turns.slice(scene.turns.findLastIndex((turn) => turn.seat === seat) + 1);
  const { StandIn, TakeBack } = friends.value ?? {};
  const isSlow = useSlowComputer(sitting);
  useEffect(() => {
    if (game.turns.length > 0) hasPlayed.value = true;
  }, [game.turns.length]);
  const review = practisedReview.value?.code === sitting.view.code ? practisedReview.value : null;
  const line = (game.turns.length === 0 && review?.goal) || sentence(sitting);
  function skip() {
    playback.skip();
    // After the board has been given the last table.
    setTimeout(() => board.current?.skip());
  }
  return (
    <span class="status">
      {TakeBack && seat !== null && <TakeBack sitting={sitting} />}
      <TimeUp sitting={sitting} touched={touched} />
      <span class={isOwnTurn ? "status-own" : undefined}>{isSlow ? say.warmingUp : line}</span>
      {!hasPlayed.value && sitting.view.kind === "solo" && (
        <a class="button chip" href="/lesson">
          <Icon name="learn" />
          {say.newHere}
        </a>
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
      {StandIn && isLive && <StandIn sitting={sitting} />}
      {sitting.active && <TimeBar sitting={sitting} />}
    </span>
  );
}
