import { useEffect, useRef } from "preact/hooks";
import { useTitle } from "../../app/Page";
import { toast } from "../../app/toast";
import { seatName } from "../names";
import { play, prepareSounds } from "../sounds";
import { words } from "../words";
import { announce } from "./commentary";
import type { Sitting } from "./useSitting";

/** Calls attention to the player's turn, the end of the game, and a master at the table. */
export function useCues({ view, game, scene, isOwnTurn, isLive, isShared }: Sitting): void {
  const shownAtFirst = useRef(scene.turns.length);
  const hasMovedOn = scene.turns.length > shownAtFirst.current;
  const result = isLive ? scene.result : null;
  const call = isShared ? words().turnOf(seatName(view.players, scene.toMove)) : words().yourTurn;
  useTitle(isOwnTurn ? `● ${call}` : null);

  useEffect(prepareSounds, []);

  useEffect(() => {
    if (!isOwnTurn || !hasMovedOn) return;
    play("turn");
    announce(call);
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
