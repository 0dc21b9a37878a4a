import "./games.css";
import { useEffect, useState } from "preact/hooks";
import { describeFailure } from "../../connection/api";
import type { ListedRoom } from "../../connection/protocol";
import { readCode } from "../../connection/rooms";
import { NotifySwitch } from "../../game/notifications/NotifySwitch";
import { roomPolicy } from "../../game/roomPolicy";
import { navigate } from "../../ui/navigation";
import { Page } from "../../ui/Page";
import { words as uiWords } from "../../ui/words";
import { Past, Unfinished } from "./Entries";
import { Figures } from "./figures/Figures";
import { Invitations } from "./Invitations";
import { hideGame, removeRoom } from "./removing";
import { useGames } from "./useGames";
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

/** Those that wait for the player come first. */
function inOrder(rooms: ListedRoom[]): ListedRoom[] {
  const waits = (room: ListedRoom) => Number(room.your_turn && roomPolicy(room).hasFriends);
  return withLatestPractice(rooms).toSorted((a, b) => waits(b) - waits(a));
}

export default function GamesPage() {
  const say = words();
  const { games, failure, more, reload, forget } = useGames();
  const playsWithOthers =
    games && [...games.unfinished, ...games.past].some((game) => roomPolicy(game).hasFriends);
  return (
    <Page title={uiWords().pages.games}>
      <div class="stack games">
        <CodeForm />
        <Invitations />
        {games && (
          <>
            <h2>{say.unfinished}</h2>
            {games.unfinished.length === 0 && <p class="soft">{say.noneYet}</p>}
            <ul>
              {inOrder(games.unfinished).map((room) => (
                <Unfinished key={room.code} room={room} onRemove={() => removeRoom(room).then(reload)} />
              ))}
            </ul>
            {playsWithOthers && (
              <div class="card">
                <NotifySwitch />
              </div>
            )}
          </>
        )}
        <Figures />
        {games && (
          <>
            <h2>{say.past}</h2>
            {games.past.length === 0 && <p class="soft">{say.noneYet}</p>}
            <ul>
              {games.past.map((game) => (
                <Past
                  key={game.game_id}
                  game={game}
                  onRemove={async () => (await hideGame(game)) && forget(game)}
                />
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
