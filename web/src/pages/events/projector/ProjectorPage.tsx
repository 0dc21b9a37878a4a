/** The event on a wall. Nobody can scroll there, so long lists turn their own pages. */
import type { ComponentChildren } from "preact";
import type { EventView } from "../../../connection/protocol";
import { isolated } from "../../../language";
import { useWakeLock } from "../../../sheet/useWakeLock";
import { useTitle } from "../../../ui/Page";
import { words as uiWords } from "../../../ui/words";
import {
  byName,
  describeStage,
  hasFinished,
  hasResults,
  isRunning,
  linkTo,
  nameOf,
  pathOf,
  presentPlayers,
  roundName,
  tableOf,
  tablesOf,
} from "../event";
import { EventQr } from "../Invitation";
import { Name } from "../Name";
import { Standings } from "../Standings";
import { TableCard } from "../TableCard";
import { TimeLeft } from "../TimeLeft";
import { type EventProps, WithEvent } from "../WithEvent";
import { words } from "../words";
import { usePages } from "./usePages";
import "./projector.css";

const MOST_TABLES = 9;
const MOST_ROWS = 18;
const MOST_LETTERS_IN_A_NARROW_COLUMN = 15;
const LEADERS = 4;

interface Props {
  view: EventView;
}

/** Until there is a result, a large hall's seats have the whole wall. */
const hasOnlySeats = (view: EventView) =>
  isRunning(view) && !hasResults(view) && tablesOf(view, view.round).length > MOST_TABLES;

function Panel({ title, page, children }: { title: string; page?: string; children: ComponentChildren }) {
  return (
    <section class="projector-panel">
      <h2>
        {title} <bdi dir="ltr">{page}</bdi>
      </h2>
      {children}
    </section>
  );
}

/** In a large hall people look for their name, and not for a table. */
function Names({ view, round, title }: Props & { round: number; title: string }) {
  const players = byName(view, presentPlayers(view));
  const long = players.filter((player) => nameOf(view, player).length > MOST_LETTERS_IN_A_NARROW_COLUMN);
  const columns = (long.length > players.length / 10 ? 2 : 3) + (hasOnlySeats(view) ? 2 : 0);
  const { shown, label } = usePages(players, MOST_ROWS * columns);
  return (
    <Panel title={title} page={label}>
      <ul class="projector-names" style={{ "--columns": columns }}>
        {shown.map((player) => (
          <li key={player}>
            <Name view={view} player={player} />
            <b>{tableOf(view, round, player) || ""}</b>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

/** Once every table has finished, the seats of the next round, if they are known. */
function Seats({ view }: Props) {
  const say = words();
  const isBreak = tablesOf(view, view.round).every((table) => hasFinished(view, table));
  const round = isBreak && view.tables.length > view.round ? view.round + 1 : view.round;
  const tables = tablesOf(view, round);
  const title = round > view.round ? say.next(roundName(view, round)) : say.tables;
  if (tables.length === 0) return <Names view={view} round={round} title={say.players} />;
  if (tables.length > MOST_TABLES) return <Names view={view} round={round} title={title} />;
  const columns = Math.ceil(Math.sqrt(tables.length));
  return (
    <Panel title={title}>
      <ul
        class="event-tables"
        style={{ "--columns": columns, "--rows": Math.max(2, Math.ceil(tables.length / columns)) }}
      >
        {tables.map((table, at) => (
          <TableCard key={at} view={view} table={table} number={at + 1} />
        ))}
      </ul>
    </Panel>
  );
}

/** The leaders stay while the others take turns. */
function Ranking({ view, columns }: Props & { columns: number }) {
  const leaders = view.standings.slice(0, LEADERS);
  const others = usePages(view.standings.slice(LEADERS), MOST_ROWS * columns - LEADERS);
  const shown = [...leaders, ...others.shown];
  const size = leaders.length + others.size;
  const rows = size > MOST_ROWS ? Math.ceil(size / columns) : size;
  const parts = [shown.slice(0, rows), shown.slice(rows)].filter((part) => part.length > 0);
  return (
    <Panel title={words().standings} page={others.label}>
      <div
        class={others.label ? "projector-ranking has-pages" : "projector-ranking"}
        style={{ "--rows": rows }}
      >
        {parts.map((part, at) => (
          <Standings key={at} view={view} rows={part} />
        ))}
      </div>
    </Panel>
  );
}

function Welcome({ view }: Props) {
  return (
    <section class="projector-panel projector-welcome">
      <p>{words().scanToJoin}</p>
      <EventQr view={view} />
      <p dir="ltr">{linkTo(view).replace(/^https?:\/\//, "")}</p>
    </section>
  );
}

function Wall({ event }: EventProps) {
  const say = words();
  // The wall is nobody's, whoever's laptop it runs on.
  const view = { ...event.view, you: { ...event.view.you, player: null } };
  useTitle(view.settings.name);
  useWakeLock();
  return (
    <main class="projector">
      <header>
        {view.round > 0 && <EventQr view={view} />}
        <div>
          <h1>{isolated(view.settings.name)}</h1>
          <p>{describeStage(view)}</p>
        </div>
        <TimeLeft event={event} />
      </header>
      <div class="projector-panels">
        {!view.is_over && <Seats key={view.round} view={view} />}
        {view.round === 0 && <Welcome view={view} />}
        {view.round > 0 && !hasOnlySeats(view) && <Ranking view={view} columns={view.is_over ? 2 : 1} />}
      </div>
      <nav class="row">
        <a class="button" href={pathOf(view)}>
          {uiWords().backToEvent}
        </a>
        {document.fullscreenEnabled && (
          <button type="button" class="button" onClick={() => document.documentElement.requestFullscreen()}>
            {say.fullScreen}
          </button>
        )}
      </nav>
    </main>
  );
}

export default function ProjectorPage({ id }: { id?: string }) {
  return <WithEvent id={id} page={Wall} />;
}
