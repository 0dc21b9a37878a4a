import { useEffect, useState } from "preact/hooks";
import { describeError } from "../../connection/refusals";
import { withRetries } from "../../connection/rooms";
import { describeDuration } from "../../game/durations";
import { isName, LONGEST_NAME, nickname, ownName } from "../../game/people/nickname";
import { CLOCK_SECONDS, PACES } from "../../game/people/paces";
import { words as peopleWords } from "../../game/people/words";
import { Segments } from "../../ui/fields";
import { address, rewriteAddress } from "../../ui/navigation";
import { words as uiWords } from "../../ui/words";
import type { Wish } from "./savedSearch";
import { startSearch } from "./search";
import { WhoWaits } from "./WhoWaits";
import { words } from "./words";

const SEATS = [2, 4] as const;
const DEFAULT_WISH: Wish = { seats: 2, pace: "relaxed" };

/** What `/find?seats=2&pace=quick` asks for, if the address names a search that exists. */
function wishIn(query: URLSearchParams): Wish | null {
  const seats = SEATS.find((count) => String(count) === query.get("seats"));
  const pace = PACES.find((name) => name === (query.get("pace") ?? DEFAULT_WISH.pace));
  return seats && pace ? { seats, pace } : null;
}

/** It stays mounted during a search, so that it keeps its choices and starts the address's search once. */
export function SearchForm({ isShown }: { isShown: boolean }) {
  const say = words();
  const query = address.peek().searchParams;
  const [wish, setWish] = useState(wishIn(query) ?? DEFAULT_WISH);
  const [name, setName] = useState(() => ownName());
  const [isStarting, setStarting] = useState(wishIn(query) !== null);
  const [problem, setProblem] = useState(!isStarting && query.has("seats") ? say.badAddress : "");
  useEffect(() => {
    if (!isStarting) return;
    let isHere = true;
    nickname.value = name.trim();
    const onDelay = (error: unknown) => {
      setProblem(describeError(error));
      // Or a signal that returns an hour later would seat a player who has put the phone away.
      return isHere && navigator.onLine;
    };
    withRetries(async () => isHere && startSearch(wish, name), onDelay)
      .then(
        () => {
          setProblem("");
          // Or a reload after the search has ended would begin another.
          if (isHere && location.pathname.startsWith("/find")) rewriteAddress("/find");
        },
        (error) => setProblem(describeError(error)),
      )
      .finally(() => setStarting(false));
    return () => {
      isHere = false;
    };
  }, [isStarting]);
  function submit(event: Event) {
    event.preventDefault();
    if (isName(name)) setStarting(true);
    else setProblem(peopleWords().nameNeeded);
  }
  if (!isShown) return null;
  const alert = problem && (
    <p class="error" role="alert">
      {problem}
    </p>
  );
  if (isStarting) {
    return (
      <section class="card stack search">
        <h2>{say.searching}</h2>
        {alert}
      </section>
    );
  }
  return (
    <form class="card stack search" onSubmit={submit}>
      <Segments
        label={say.players}
        value={wish.seats}
        options={SEATS.map((seats) => [seats, say.seats[seats]] as const)}
        onChange={(seats) => setWish({ ...wish, seats })}
      />
      <Segments
        label={say.pace}
        value={wish.pace}
        options={PACES.map((pace) => [pace, say.paces[pace]] as const)}
        onChange={(pace) => setWish({ ...wish, pace })}
      />
      <label class="field">
        <span>{peopleWords().yourName}</span>
        <input
          dir="auto"
          autocomplete="nickname"
          maxLength={LONGEST_NAME}
          value={name}
          onInput={({ currentTarget: { value } }) => {
            setName(value);
            setProblem("");
            if (isName(value)) nickname.value = value.trim();
          }}
        />
      </label>
      <p class="soft">
        {say.aTurn(describeDuration(CLOCK_SECONDS[wish.pace]))}. {say.terms}
      </p>
      {alert}
      <button type="submit" class="button primary single-tap">
        {uiWords().pages.find}
      </button>
      <WhoWaits pace={wish.pace} />
    </form>
  );
}
