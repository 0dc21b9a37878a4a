import { useEffect, useState } from "preact/hooks";
import { describeFailure, request } from "../../app/api";
import { toast } from "../../app/toast";
import type { GameReview, TidyMove } from "../../connection/protocol";
import type { Tile } from "../../rules/tiles";
import { after, type Frame, situationOf } from "./frames";

/** Long enough to see where the move starts from. */
const PAUSE_MS = 600;

export interface OtherMove {
  /** What to show in place of the turn as it was played. */
  readonly frame?: Frame;
  readonly laid?: Tile[];
  show(laid: Tile[]): void;
  hide(): void;
}

/** Takes turn `number` back, and plays the tidiest move that lays some other tiles. */
export function useOtherMove(review: GameReview, before: Frame, number: number): OtherMove {
  const [shown, setShown] = useState<{ number: number; laid: Tile[]; frame: Frame } | null>(null);
  const current = shown?.number === number ? shown : null;
  const laid = current?.laid;
  const turn = review.turns[number - 1];
  useEffect(() => {
    if (!laid || !turn) return setShown(null);
    let isWanted = true;
    const { seat } = turn;
    const asking = request<TidyMove>("/api/reviews/move", {
      position: situationOf(review, before, seat),
      laid,
    });
    const pause = new Promise((done) => setTimeout(done, turn.table ? PAUSE_MS : 0));
    Promise.all([asking, pause]).then(
      ([{ table }]) =>
        isWanted && setShown({ number, laid, frame: after(before, { seat, table, laid, drawn: [] }) }),
      (failure) => {
        toast(describeFailure(failure));
        if (isWanted) setShown(null);
      },
    );
    return () => {
      isWanted = false;
    };
  }, [laid]);
  return {
    frame: current?.frame,
    laid,
    show: (tiles) => setShown({ number, laid: tiles, frame: before }),
    hide: () => setShown(null),
  };
}
