import "./games.css";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { describeFailure, request } from "../../connection/api";
import type { ListedGame, ListedRoom, VisitorGames } from "../../connection/protocol";
import { readCode } from "../../connection/rooms";
import { isOnlyOwnSeat, ownSeats, seatName, signed } from "../../game/names";
import { words as gameWords } from "../../game/words";
import { language, listed } from "../../language";
import { navigate } from "../../ui/navigation";
import { Page } from "../../ui/Page";
import { words as uiWords } from "../../ui/words";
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

interface EntryProps {
  entry: ListedRoom | ListedGame;
  href: string;
  at: number;
  children: ComponentChildren;
}

function Entry({ entry: { players, rules, kind }, href, at, children }: EntryProps) {
  const say = gameWords();
  const others = players.flatMap(({ level }, seat) => {
    if (isOnlyOwnSeat(players, seat) && players.length > 1) return [];
    return level ? `${seatName(players, seat)} (${say.levels[level]})` : seatName(players, seat);
  });
  const when = new Date(at * 1000).toLocaleString(language.value, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return (
    <li>
      <a href={href}>
        <span>
          <b>{listed(others)}</b>
          <span class="soft">{[words().kinds[kind], say.ruleSets[rules], when].join(" · ")}</span>
        </span>
        {children}
      </a>
    </li>
  );
}

function Unfinished({ room }: { room: ListedRoom }) {
  return (
    <Entry entry={room} href={`/t/${room.code}`} at={room.updated_at}>
      <span class="tag">{room.your_turn ? gameWords().yourTurn : words().phases[room.phase]}</span>
    </Entry>
  );
}

/** Every position that is tried out leaves a practice game behind, and their rows all read alike. */
function withLatestPractice(rooms: ListedRoom[]): ListedRoom[] {
  const [latest] = rooms
    .filter((room) => room.kind === "practice")
    .sort((a, b) => b.updated_at - a.updated_at);
  return rooms.filter((room) => room.kind !== "practice" || room === latest);
}

function Past({ game }: { game: ListedGame }) {
  const { players, winner, scores } = game;
  const [seat = 0] = ownSeats(players);
  return (
    <Entry entry={game} href={`/review/${game.game_id}`} at={game.finished_at}>
      {players[winner]?.yours && (
        <span class="tag">
          {isOnlyOwnSeat(players, winner) ? words().won : gameWords().wins(seatName(players, winner))}
        </span>
      )}
      <b dir="ltr">{signed(scores[seat] ?? 0)}</b>
    </Entry>
  );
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
