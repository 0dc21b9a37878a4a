import "./bubble.css";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Reaction } from "../../connection/protocol";
import { reactionsOn } from "../../ui/preferences";
import { seatName } from "../names";
import { play } from "../sounds";
import type { GameState } from "../state/useGameState";
import { words } from "./words";

const SHOWN_MS = 3500;

/** What a seat has just said. A computer speaks once the page has shown the turn that it speaks of. */
export function Bubble({ state: { room, view, game, playback }, seat }: { state: GameState; seat: number }) {
  const [said, setSaid] = useState<{ reaction: Reaction } | null>(null);
  function say(reaction: Reaction) {
    if (!reactionsOn.peek() && !view.players[seat]?.yours) return;
    play("react");
    setSaid({ reaction });
  }

  useEffect(() => {
    const earlier = room.reaction.peek();
    return room.reaction.subscribe((update) => {
      if (update !== earlier && update?.seat === seat) say(update.reaction);
    });
  }, [room, seat]);

  const landed = playback.shown.value - (playback.animating.value ? 1 : 0);
  const heard = useRef(landed);
  useEffect(() => {
    const latest = game.manners.findLast(
      ({ turn, reaction }) => reaction?.seat === seat && heard.current <= turn && turn < landed,
    );
    heard.current = landed;
    if (latest?.reaction) say(latest.reaction.reaction);
  }, [landed]);

  useEffect(() => {
    const timer = setTimeout(() => setSaid(null), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [said]);

  return (
    <span class="bubble" aria-live="polite">
      {said && <span class="unseen">{seatName(view.players, seat)}: </span>}
      {said && words()[said.reaction]}
    </span>
  );
}
