import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { BoardHandle } from "../../board/props";
import type { GameView, RoomView } from "../../connection/protocol";
import type { Room } from "../../connection/room";
import { ownSeats } from "../names";
import { announceTurn } from "./announcements";
import { Playback } from "./playback";
import { type Snapshot, snapshotAfter } from "./snapshot";

/** Everything that the parts of the game's screen go by. */
export interface GameState {
  room: Room;
  view: RoomView;
  game: GameView;
  board: RefObject<BoardHandle | null>;
  playback: Playback;
  snapshot: Snapshot;
  /** Whether the page has shown all that the server has played. */
  isLive: boolean;
  /** The seat that is shown as playing. */
  mover: number | null;
  /** The seat whose rack is on the screen: none for a spectator, or between turns at a shared device. */
  seat: number | null;
  /** Whether several people share this device. */
  isShared: boolean;
  /** Whether someone at this device is to move. */
  isOwnTurn: boolean;
  /** Whether they can move tiles now. */
  active: boolean;
  /** Shows the rack of the person to move at a shared device. */
  showRack: () => void;
  hideRack: () => void;
  /** The turn for which this page last showed a rack at a shared device, or -1 if it was hidden again. */
  rackShownAt: number;
}

export function useGameState(room: Room, view: RoomView, game: GameView): GameState {
  const board = useRef<BoardHandle | null>(null);
  const playback = useMemo(() => {
    const playsHere = (seat: number) => {
      const player = room.view.peek()?.players[seat];
      return player?.yours === true && player.level === null;
    };
    return new Playback(game, playsHere, (turn) => announceTurn(room.view.peek() ?? view, turn));
  }, []);
  useLayoutEffect(() => playback.follow(game), [game]);
  useLayoutEffect(() => () => playback.stop(), []);
  const [rackShownAt, setRackShownAt] = useState(-1);

  const shown = playback.shown.value;
  const animating = playback.animating.value;
  const snapshot = useMemo(() => snapshotAfter(game, shown), [game, shown]);
  const isLive = shown >= game.turns.length && !animating;
  const toMove = view.players[snapshot.toMove];
  const isOwnTurn = isLive && !snapshot.result && toMove?.yours === true && toMove.level === null;
  const isShared = ownSeats(view.players).length > 1;
  const isRackHidden = isShared && !(isOwnTurn && rackShownAt === shown);
  const seat = isRackHidden ? null : (game.hand?.seat ?? null);
  const mover = animating ? snapshot.turns.at(-1)?.seat : snapshot.result ? null : snapshot.toMove;

  return {
    ...{ room, view, game, board, playback, snapshot, isLive, seat, isShared, isOwnTurn, rackShownAt },
    mover: mover ?? null,
    active: isOwnTurn && seat === snapshot.toMove,
    showRack: () => setRackShownAt(shown),
    hideRack: () => setRackShownAt(-1),
  };
}
