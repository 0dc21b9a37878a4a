import { useState } from "preact/hooks";
import type { EventView } from "../../connection/protocol";
import { words as gameWords } from "../../game/words";
import { isolated } from "../../language";
import { Segments } from "../../ui/fields";
import { address, rewriteAddress } from "../../ui/navigation";
import { Page } from "../../ui/Page";
import { words as uiWords } from "../../ui/words";
import {
  byName,
  describeStage,
  MOST_AT_A_TABLE,
  nameOf,
  pathOf,
  presentPlayers,
  roundName,
  tableOf,
} from "./event";
import { TableQr } from "./Invitation";
import { Standings } from "./Standings";
import { TableCard } from "./TableCard";
import { type EventProps, WithEvent } from "./WithEvent";
import { words } from "./words";
import "./print.css";

interface Props {
  view: EventView;
}

function Seating({ view }: Props) {
  if (view.tables.length === 0) return <p>{words().notSeatedYet}</p>;
  return (
    <>
      {view.tables.map((tables, round) => (
        <section key={round} class="printed-round">
          <h3>{roundName(view, round + 1)}</h3>
          <ul class="event-tables">
            {tables.map((table, at) => (
              <TableCard key={at} view={view} table={table} number={at + 1} />
            ))}
          </ul>
        </section>
      ))}
    </>
  );
}

/** Each player's table in each round. */
function ByName({ view }: Props) {
  const rounds = view.tables.map((_, at) => at + 1);
  return (
    <table class="event-standings by-name">
      <thead>
        <tr>
          <th scope="col">{gameWords().player}</th>
          {rounds.map((round) => (
            <th key={round} scope="col">
              {rounds.length > 6 ? round : roundName(view, round)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {byName(view, presentPlayers(view)).map((player) => (
          <tr key={player}>
            <th scope="row">
              <bdi>{nameOf(view, player)}</bdi>
            </th>
            {rounds.map((round) => (
              <td key={round}>{tableOf(view, round, player) || "–"}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Cards({ view }: Props) {
  const say = words();
  const length = Math.max(
    Math.ceil(presentPlayers(view).length / MOST_AT_A_TABLE),
    ...view.tables.map((tables) => tables.length),
  );
  return (
    <ul class="printed-cards">
      {Array.from({ length }, (_, at) => (
        <li key={at}>
          <h3>{say.table(at + 1)}</h3>
          <TableQr view={view} number={at + 1} />
          <p>{say.scanToScore}</p>
          <p class="soft">{isolated(view.settings.name)}</p>
        </li>
      ))}
    </ul>
  );
}

const PARTS = { seating: Seating, byName: ByName, standings: Standings, cards: Cards };
type Part = keyof typeof PARTS;

function Printable({ event: { view } }: EventProps) {
  const say = words();
  const parts = (Object.keys(PARTS) as Part[]).filter((each) => each !== "cards" || view.you.is_organiser);
  const [part, setPart] = useState(
    parts.find((each) => each === address.peek().searchParams.get("part")) ?? "seating",
  );
  const choose = (to: Part) => {
    rewriteAddress(`${pathOf(view)}/print?part=${to}`);
    setPart(to);
  };
  const Shown = PARTS[part];
  return (
    <Page title={say.print} back={pathOf(view)} backLabel={uiWords().backToEvent}>
      <div class="stack event">
        <div class="row spread event-tabs">
          <Segments
            bare
            label={say.show}
            value={part}
            options={parts.map((each) => [each, say[each]] as const)}
            onChange={choose}
          />
          <button type="button" class="button primary" onClick={() => print()}>
            {say.print}
          </button>
        </div>
        <div class="card printed">
          {part !== "cards" && (
            <h2>{`${isolated(view.settings.name)} · ${part === "standings" ? describeStage(view) : say.seating}`}</h2>
          )}
          <Shown view={view} />
        </div>
      </div>
    </Page>
  );
}

export default function PrintPage({ id }: { id?: string }) {
  return <WithEvent id={id} page={Printable} />;
}
