import "./games.css";
import { useEffect, useState } from "preact/hooks";
import { describeFailure, request } from "../../connection/api";
import type { ListedRoom, VisitorGames } from "../../connection/protocol";
import { readCode } from "../../connection/rooms";
import { navigate } from "../../ui/navigation";
import { Page } from "../../ui/Page";
import { words as uiWords } from "../../ui/words";
import { Past, Unfinished } from "./Entries";
import { Figures } from "./figures/Figures";
import { words } from "./words";

function CodeForm() {
  const say = words();
  const [typed, setTyped] = useState("");
  const [isWrong, setWrong] = useState(false);
  function go(event: Event) {
    event.preventDefault();
    const code = readCode(typed);
    if (code) navigate(`/t/${code}`);
    else setWrong(true);
  }
  useEffect(() => {
    if (location.hash === "#code") document.getElementById("code")?.focus();
  }, []);
  return (
    <form class="card row code-form" onSubmit={go}>
      <label for="code">{say.typeCode}</label>
      <input
        id="code"
        dir="ltr"
        autocapitalize="characters"
        autocomplete="off"
        spellcheck={false}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <button type="submit" class="button primary">
        {say.goToTable}
      </button>
      {isWrong && (
        <p class="error" role="alert">
          {say.badCode}
        </p>
      )}
    </form>
  );
}

/** Every position that is tried out leaves a practice game behind, and their rows all read alike. */
function withLatestPractice(rooms: ListedRoom[]): ListedRoom[] {
  const [latest] = rooms
    .filter((room) => room.kind === "practice")
    .sort((a, b) => b.updated_at - a.updated_at);
  return rooms.filter((room) => room.kind !== "practice" || room === latest);
}

function useGames() {
  const [games, setGames] = useState<VisitorGames | null>(null);
  const [failure, setFailure] = useState<unknown>(null);
  const [hasMore, setHasMore] = useState(false);
  async function loadMore() {
    const last = games?.past.at(-1);
    const page = await request<VisitorGames>(`/api/games${last ? `?before=${last.finished_at}` : ""}`);
    setGames(games ? { ...games, past: [...games.past, ...page.past] } : page);
    setHasMore(page.past.length >= PAGE_SIZE);
    setFailure(null);
  }
  const more = () => void loadMore().catch(setFailure);
  useEffect(more, []);
  return { games, failure, more: hasMore || failure ? more : null };
}

/** As many past games as the server sends at a time. */
const PAGE_SIZE = 50;

export default function GamesPage() {
  const say = words();
  const { games, failure, more } = useGames();
  return (
    <Page title={uiWords().pages.games}>
      <div class="stack games">
        <CodeForm />
        <Figures />
        {games && (
          <>
            <h2>{say.unfinished}</h2>
            {games.unfinished.length === 0 && <p class="soft">{say.noneYet}</p>}
            <ul>
              {withLatestPractice(games.unfinished).map((room) => (
                <Unfinished key={room.code} room={room} />
              ))}
            </ul>
            <h2>{say.past}</h2>
            {games.past.length === 0 && <p class="soft">{say.noneYet}</p>}
            <ul>
              {games.past.map((game) => (
                <Past key={game.game_id} game={game} />
              ))}
            </ul>
          </>
        )}
        {failure !== null && <p role="alert">{describeFailure(failure)}</p>}
        {more && (
          <button type="button" class="button" onClick={more}>
            {failure ? uiWords().retry : say.older}
          </button>
        )}
      </div>
    </Page>
  );
}
