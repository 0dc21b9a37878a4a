import { useEffect, useRef } from "preact/hooks";
import { useTitle } from "../../ui/Page";
import { toast } from "../../ui/toast";
import { computerLine } from "../cast/cast";
import { seatName } from "../names";
import { play, prepareSounds } from "../sounds";
import { words } from "../words";
import { announce } from "./announcements";
import type { GameState } from "./useGameState";

/** Calls attention to the player's turn, the end of the game, and a master at the table. */
export function useAlerts({ view, snapshot, isOwnTurn, isLive, isShared }: GameState): void {
  const shownAtFirst = useRef(snapshot.turns.length);
  const hasMovedOn = snapshot.turns.length > shownAtFirst.current;
  const result = isLive ? snapshot.result : null;
  const call = isShared ? words().turnOf(seatName(view.players, snapshot.toMove)) : words().yourTurn;
  useTitle(isOwnTurn ? `● ${call}` : null);

  useEffect(prepareSounds, []);

  useEffect(() => {
    if (!isOwnTurn || !hasMovedOn) return;
    play("turn");
    announce(call);
  }, [isOwnTurn, isOwnTurn && snapshot.turns.length]);

  useEffect(() => {
    if (result && hasMovedOn) play(view.players[result.winner]?.yours ? "win" : "end");
  }, [result?.game_id]);

  useEffect(() => {
    const master = view.players.findIndex((player) => player.level === "master");
    if (master >= 0 && view.games_played === 0 && snapshot.turns.length === 0)
      toast(`${seatName(view.players, master)}: ${computerLine("master")}`);
  }, []);
}
