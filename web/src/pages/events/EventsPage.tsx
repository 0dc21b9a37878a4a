import { useState } from "preact/hooks";
import { request } from "../../connection/api";
import type { VisitorEvents } from "../../connection/protocol";
import { readCode } from "../../connection/rooms";
import { useAnswer } from "../../connection/useAnswer";
import { language } from "../../language";
import { navigate } from "../../ui/navigation";
import { Page } from "../../ui/Page";
import { toast } from "../../ui/toast";
import { words as uiWords } from "../../ui/words";
import { pathOf } from "./event";
import { NewEvent } from "./NewEvent";
import { describeEventError } from "./refusals";
import { words } from "./words";
import "./events.css";

const SHOWN_AT_FIRST = 4;

function OwnEvents() {
  const say = words();
  const { answer, failure } = useAnswer(() => request<VisitorEvents>("/api/events"));
  const [showsAll, setShowsAll] = useState(false);
  if (failure) return <p role="alert">{describeEventError(failure)}</p>;
  if (!answer?.events.length) return null;
  const shown = showsAll ? answer.events : answer.events.slice(0, SHOWN_AT_FIRST);
  return (
    <section class="card stack">
      <h2>{say.yourEvents}</h2>
      <ul class="event-rows">
        {shown.map((event) => (
          <li key={event.code}>
            <a class="event-row-name" href={pathOf(event)}>
              <bdi>{event.name}</bdi>
            </a>
            {event.is_organiser && <span class="tag">{say.organiser}</span>}
            {event.is_over && <span class="tag">{say.over}</span>}
            <span class="soft">
              {new Date(event.updated_at * 1000).toLocaleDateString(language.value, { dateStyle: "medium" })}
            </span>
          </li>
        ))}
      </ul>
      {shown.length < answer.events.length && (
        <button type="button" class="button" onClick={() => setShowsAll(true)}>
          {say.showAll}
        </button>
      )}
    </section>
  );
}

function ByCode() {
  const say = words();
  const [typed, setTyped] = useState("");
  function open(submitted: Event) {
    submitted.preventDefault();
    const code = readCode(/\/events\/(\w+)/i.exec(typed)?.[1] ?? typed);
    if (code) navigate(pathOf({ code }));
    else toast(say.refusals.not_found);
  }
  return (
    <form class="card row by-code" onSubmit={open}>
      <label for="event-code">{say.haveCode}</label>
      <input
        id="event-code"
        required
        dir="ltr"
        autocomplete="off"
        autocapitalize="characters"
        value={typed}
        onInput={({ currentTarget: { value } }) => setTyped(value)}
      />
      <button type="submit" class="button">
        {say.open}
      </button>
    </form>
  );
}

export default function EventsPage() {
  return (
    <Page title={uiWords().pages.events}>
      <div class="stack">
        <OwnEvents />
        <ByCode />
        <NewEvent />
      </div>
    </Page>
  );
}
