import { useEffect, useRef } from "preact/hooks";
import { toast } from "../app/toast";
import { announce } from "./commentary";
import { play } from "./sounds";
import type { Sitting } from "./useSitting";
import { words } from "./words";

/** Calls attention to the player's turn, the end of the game, and a master at the table. */
export function useCues({ view, game, scene, isOwnTurn, isLive }: Sitting): void {
  const shownAtFirst = useRef(scene.turns.length);
  const hasMovedOn = scene.turns.length > shownAtFirst.current;
  const result = isLive ? scene.result : null;

  useEffect(() => {
    if (!isOwnTurn || !hasMovedOn) return;
    play("turn");
    announce(words().yourTurn);
  }, [isOwnTurn, isOwnTurn && scene.turns.length]);

  useEffect(() => {
    if (result && hasMovedOn) play(view.players[result.winner]?.yours ? "win" : "end");
  }, [result?.game_id]);

  useEffect(() => {
    const meetsMaster = game.number === 1 && view.players.some((player) => player.level === "master");
    if (meetsMaster && scene.turns.length === 0)
      toast(`${words().levels.master}: ${words().levelLines.master}`);
  }, []);
}
