import "./account.css";
import { request } from "../../connection/api";
import type { Profile, ProfileGame } from "../../connection/protocol";
import { useAnswer } from "../../connection/useAnswer";
import { seatName, signed } from "../../game/names";
import { reportName } from "../../game/people/report";
import { words as gameWords } from "../../game/words";
import { listed } from "../../language";
import { Page, Problem } from "../../ui/Page";
import { words as uiWords } from "../../ui/words";
import { dayOf } from "./dayOf";
import { words } from "./words";

function Played({ game }: { game: ProfileGame }) {
  const say = words();
  const computers = game.computers.map((level) => ({ name: "", level, yours: false }));
  const people = game.people ? [say.people(game.people)] : [];
  const others = say.against(listed([...people, ...computers.map((_, seat) => seatName(computers, seat))]));
  return (
    <li>
      <span>
        {game.game_id ? <a href={`/review/${game.game_id}`}>{others}</a> : others}
        <span class="soft">{dayOf(game.finished_at)}</span>
      </span>
      <span class="row">
        {game.won && <span class="tag">{say.won}</span>}
        <b dir="ltr">{signed(game.score)}</b>
      </span>
    </li>
  );
}

async function report(player: string, name: string): Promise<void> {
  // Only a player can report, and this makes a new visitor one.
  await request("/api/me").catch(() => {});
  await reportName({ player }, name);
}

export default function ProfilePage({ id = "" }: { id?: string }) {
  const say = words();
  const { answer: profile, failure } = useAnswer(() => request<Profile>(`/api/players/${id}`), id);
  if (failure) return <Problem message={uiWords().notFound} />;
  if (!profile) return <Page title={say.profile}>{null}</Page>;
  const isHidden = profile.is_private && !profile.is_own;
  return (
    <Page title={say.profile}>
      <div class="stack account">
        {isHidden && <p class="card">{say.isPrivate}</p>}
        {!isHidden && (
          <>
            <section class="card stack">
              <h2 class="profile-name">
                <bdi>{profile.name || gameWords().player}</bdi>
              </h2>
              <p>{profile.rating === null ? say.unrated : say.rating(profile.rating, profile.rated_games)}</p>
              {profile.is_private && <p class="soft">{say.onlyYou}</p>}
            </section>
            <section class="card stack">
              <h2>{say.recentGames}</h2>
              {profile.recent.length === 0 && <p class="soft">{say.noGames}</p>}
              <ul class="account-list">
                {profile.recent.map((game) => (
                  <Played key={game.finished_at} game={game} />
                ))}
              </ul>
            </section>
          </>
        )}
        {profile.is_own && <a href="/me">{say.editProfile}</a>}
        {!profile.is_own && profile.name && (
          <button type="button" class="button quiet" onClick={() => report(id, profile.name)}>
            {say.report}
          </button>
        )}
      </div>
    </Page>
  );
}
