import { useEffect, useState } from "preact/hooks";
import { describeFailure, request } from "../../connection/api";
import type { GameReview, TidyMove } from "../../connection/protocol";
import type { Tile } from "../../rules/tiles";
import { toast } from "../../ui/toast";
import { after, type Frame, situationOf } from "./frames";
import type { Place } from "./places";

/** Long enough to see where the move starts from. */
const PAUSE_MS = 600;

export interface OtherMove {
  /** What to show in place of the turn as it was played. */
  readonly frame?: Frame;
  readonly laid?: Tile[];
  show(laid: Tile[]): void;
  hide(): void;
}

/** Plays the tidiest move that lays some other tiles, in place of the turn on show. */
export function useOtherMove(review: GameReview, before: Frame, place: Place): OtherMove {
  const [shown, setShown] = useState<{ place: Place; laid: Tile[]; frame: Frame } | null>(null);
  const { number, isPlayed } = place;
  const current = shown?.place.number === number && shown.place.isPlayed === isPlayed ? shown : null;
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
    const pause = new Promise((done) => setTimeout(done, isPlayed ? PAUSE_MS : 0));
    Promise.all([asking, pause]).then(
      ([{ table }]) =>
        isWanted && setShown({ place, laid, frame: after(before, { seat, table, laid, drawn: [] }) }),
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
    show: (tiles) => setShown({ place, laid: tiles, frame: before }),
    hide: () => setShown(null),
  };
}
