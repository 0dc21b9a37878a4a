import { useRef } from "preact/hooks";
import { waitingGames } from "../connection/waitingGames";
import { isolated, listed } from "../language";
import { Icon } from "../ui/Icon";
import type { GameState } from "./state/useGameState";
import { words } from "./words";

/** Tells whoever comes back to the front page of their game with others, until they play on here. */
export function OtherGames({ state: { game } }: { state: GameState }) {
  const turnsAtFirst = useRef(game.turns.length);
  const running = waitingGames.value?.running ?? [];
  const other = running.find((each) => each.your_turn) ?? running[0];
  const hasPlayedOn = game.turns.slice(turnsAtFirst.current).some((turn) => turn.seat === game.hand?.seat);
  if (!other || hasPlayedOn) return null;
  const names = listed(other.names.map(isolated));
  return (
    <a class="button chip other-game" href={`/t/${other.code}`}>
      <Icon name="friends" />
      <span>{other.your_turn ? words().yourTurnWith(names) : words().gameWith(names)}</span>
    </a>
  );
}
