import { useEffect, useRef } from "preact/hooks";
import { useTitle } from "../../ui/Page";
import { toast } from "../../ui/toast";
import { seatName } from "../names";
import { play, prepareSounds } from "../sounds";
import { words } from "../words";
import { announce } from "./announcements";
import type { GameState } from "./useGameState";

/** Calls attention to the player's turn, the end of the game, and a master at the table. */
export function useAlerts({ view, game, snapshot, isOwnTurn, isLive, isShared }: GameState): void {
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
    const meetsMaster = game.number === 1 && view.players.some((player) => player.level === "master");
    if (meetsMaster && snapshot.turns.length === 0)
      toast(`${words().levels.master}: ${words().levelLines.master}`);
  }, []);
}
