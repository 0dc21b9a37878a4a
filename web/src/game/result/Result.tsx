import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { GameResult, GameView, RoomView } from "../../connection/protocol";
import { describeRefusal } from "../../connection/refusals";
import { listed } from "../../language";
import { Dialog } from "../../ui/Dialog";
import { lazy } from "../../ui/lazy";
import { toast } from "../../ui/toast";
import { useFriends } from "../friends";
import { isOnlyOwnSeat, ownSeats, seatName } from "../names";
import { roomPolicy } from "../roomPolicy";
import type { GameState } from "../state/useGameState";
import { words } from "../words";
import { Verification } from "./FairDeal";
import { isBlocked, LeftOver } from "./LeftOver";
import { Standings } from "./Standings";

const RatingChange = lazy(() => import("../ladder/RatingChange"));

export function describeWinner({ players }: RoomView, { winner }: GameResult): string {
  return isOnlyOwnSeat(players, winner) ? words().youWin : words().wins(seatName(players, winner));
}

function titleOf({ ending }: GameResult, isCheered: boolean): string {
  const say = words();
  if (ending === "went_out") return isCheered ? say.call : say.gameOver;
  return ending === "resigned" ? say.resignation : say.blocked;
}

function describeEnding({ players, game }: RoomView, { ending }: GameResult): string {
  if (ending === "went_out") return "";
  const hasResigned = game?.resigned.some((has, seat) => has && isOnlyOwnSeat(players, seat));
  return ending === "resigned" && hasResigned ? words().youResigned : words().endings[ending];
}

function MatchLine({ view }: { view: RoomView }) {
  if (view.match_length === null) return null;
  const first = view.players.flatMap((player, seat) =>
    player.rank === 1 ? [seatName(view.players, seat)] : [],
  );
  const say = words();
  return (
    <p class="match-line">
      {view.match_over ? say.matchOver(listed(first)) : say.gameOf(view.games_played, view.match_length)}
    </p>
  );
}

interface ScoresProps {
  /** The room at the end of a game. */
  view: RoomView;
  onClose: () => void;
}

function Scores({
  view,
  onClose,
  isEarlier,
  children,
}: ScoresProps & { isEarlier?: boolean; children: ComponentChildren }) {
  const game = view.game as GameView;
  const result = game.result as GameResult;
  const say = words();
  const own = ownSeats(view.players);
  const isWin = own.length === 0 || own.includes(result.winner);
  const isCheered = isWin && result.ending === "went_out";
  const isRated = roomPolicy(view).isRated && own.length === 1;
  const classes = ["result", isEarlier && "earlier", isWin && "won", isCheered && "cheered"];
  return (
    <Dialog title={titleOf(result, isCheered)} class={classes.filter(Boolean).join(" ")} onClose={onClose}>
      <p class="result-line">
        <b>{describeWinner(view, result)}</b> {describeEnding(view, result)}
      </p>
      {result.ending === "resigned" && view.players.length > 2 && (
        <p class="soft match-line">{say.resignedScoring}</p>
      )}
      <MatchLine view={view} />
      {isRated && (
        <div class="rating-change" aria-live="polite">
          <RatingChange gameId={result.game_id} />
        </div>
      )}
      <Standings
        players={view.players}
        scores={result.scores}
        highlighted={result.winner}
        below={(seat) => <LeftOver view={view} result={result} seat={seat} />}
      />
      {isBlocked(result) && <p class="soft match-line">{say.blockedScoring}</p>}
      <Verification code={view.code} game={game} result={result} rules={view.rules} />
      {isEarlier && <p class="match-line">{say.nextHasBegun}</p>}
      <div class="dialog-foot">
        <button type="button" class={isEarlier ? "button primary" : "button"} onClick={onClose}>
          {say.seeTable}
        </button>
        {children}
      </div>
    </Dialog>
  );
}

function ReviewLink({ game }: Pick<RoomView, "game">) {
  if (!game?.hand || !game.result) return null;
  return (
    <a class="button" href={`/review/${game.result.game_id}`}>
      {words().review}
    </a>
  );
}

/** The last game's scores, for those who were still reading when a friend dealt the next. */
export function EarlierResult({ view, onClose }: ScoresProps) {
  return (
    <Scores isEarlier view={view} onClose={onClose}>
      <ReviewLink game={view.game} />
    </Scores>
  );
}

export function Result({
  state,
  onClose,
  onNext,
}: {
  state: GameState;
  onClose: () => void;
  onNext: () => void;
}) {
  const { room, view, game } = state;
  const say = words();
  const [dealing, setDealing] = useState(false);
  const { BackToLobby, Rematch } = useFriends();
  async function nextGame() {
    onNext();
    setDealing(true);
    const refusal = await room.connection.send({ type: "next_game", version: view.version });
    // Stale only means that a friend pressed first.
    if (refusal && refusal.code !== "stale") toast(describeRefusal(refusal));
    setDealing(false);
  }
  return (
    <Scores view={view} onClose={onClose}>
      {BackToLobby && <BackToLobby state={state} />}
      <ReviewLink game={game} />
      {game.hand && Rematch && <Rematch state={state} onAsk={nextGame} />}
      {game.hand && !Rematch && (
        <button type="button" class="button primary" disabled={dealing} onClick={nextGame}>
          {view.match_over ? say.newMatch : say.nextGame}
        </button>
      )}
    </Scores>
  );
}
