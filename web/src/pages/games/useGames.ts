import { useEffect, useRef, useState } from "preact/hooks";
import { request } from "../../connection/api";
import { afterUploads } from "../../connection/offline/device";
import type { ListedGame, VisitorGames } from "../../connection/protocol";
import { waitingGames } from "../../connection/waitingGames";

/** As many past games as the server sends at a time. */
const PAGE_SIZE = 50;

function merged(known: ListedGame[], fetched: ListedGame[]): ListedGame[] {
  const byId = new Map([...known, ...fetched].map((game) => [game.game_id, game]));
  return [...byId.values()].sort((a, b) => b.finished_at - a.finished_at);
}

/** The player's games, fetched again whenever those with other people change. */
export function useGames() {
  const [games, setGames] = useState<VisitorGames | null>(null);
  const [failure, setFailure] = useState<unknown>(null);
  const [isComplete, setComplete] = useState(false);
  const [hidden, setHidden] = useState<string[]>([]);
  const latest = useRef(0);

  function load(before?: number): void {
    const asked = ++latest.current;
    const ask = () => request<VisitorGames>(`/api/games${before ? `?before=${before}` : ""}`);
    afterUploads()
      .then(ask)
      .then((page) => {
        setGames((known) => ({
          unfinished: known && asked < latest.current ? known.unfinished : page.unfinished,
          past: merged(known?.past ?? [], page.past),
        }));
        if (page.past.length < PAGE_SIZE) setComplete(true);
        setFailure(null);
      }, setFailure);
  }

  const { running = [], lobbies = [] } = waitingGames.value ?? {};
  useEffect(() => load(), [JSON.stringify([running, lobbies])]);
  const older = () => load(games?.past.at(-1)?.finished_at);
  return {
    games: games && { ...games, past: games.past.filter((game) => !hidden.includes(game.game_id)) },
    failure,
    more: (games && !isComplete) || failure ? older : null,
    reload: () => load(),
    forget: (game: ListedGame) => setHidden((ids) => [...ids, game.game_id]),
  };
}
