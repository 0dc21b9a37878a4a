import { useRef, useState } from "preact/hooks";
import type { RoomView } from "../../connection/protocol";
import { roomPolicy } from "../roomPolicy";

export interface UnreadScores {
  /** The room as the game before this one ended, unless the visitor is done with its scores. */
  earlier: RoomView | null;
  setRead: (isRead: boolean) => void;
}

/** Keeps the end of a game among friends beyond the next deal, which any of them can ask for. */
export function useUnreadScores(view: RoomView | null): UnreadScores {
  const ended = useRef<RoomView | null>(null);
  const [readId, setReadId] = useState<string>();
  if (!view?.game || !roomPolicy(view).hasFriends) ended.current = null;
  else if (view.game.result) ended.current = view;
  const id = ended.current?.game?.result?.game_id;
  return {
    earlier: ended.current === view || id === readId ? null : ended.current,
    setRead: (isRead) => setReadId(isRead ? id : undefined),
  };
}
