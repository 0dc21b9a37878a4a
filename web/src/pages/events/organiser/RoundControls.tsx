import { listed } from "../../../language";
import { confirm } from "../../../ui/confirm";
import { Action } from "../Action";
import {
  FEWEST_PLAYERS,
  hasFinished,
  isFinal,
  isolatedName,
  isPresent,
  isRunning,
  lastRound,
  MOST_AT_A_TABLE,
  pathOf,
  presentPlayers,
  tablesOf,
} from "../event";
import { secondsLeft } from "../TimeLeft";
import type { EventProps, LiveEvent } from "../WithEvent";
import { words } from "../words";

const EXTRA_SECONDS = 300;
const MOST_NAMED = 8;

const listedInShort = (all: string[]) =>
  all.length > MOST_NAMED ? `${all.slice(0, MOST_NAMED).join(", ")}…` : listed(all);

/** Asks first if some table's games are missing or disputed. */
export async function mayEndRound({ view }: LiveEvent, title: string): Promise<boolean> {
  const open = tablesOf(view, view.round).flatMap((table, at) =>
    hasFinished(view, table) && table.state !== "disputed" ? [] : [words().table(at + 1)],
  );
  return (
    open.length === 0 || confirm({ title, text: words().stillOpen(listedInShort(open)), yes: words().goOn })
  );
}

/** Asks first if the standings do not say who the top four are. */
async function mayStartFinal({ view }: LiveEvent): Promise<boolean> {
  const say = words();
  const present = view.standings.filter(({ player }) => isPresent(view, player));
  const lastRank = present[MOST_AT_A_TABLE - 1]?.rank;
  if (!lastRank || present[MOST_AT_A_TABLE]?.rank !== lastRank) return true;
  const level = present.flatMap(({ player, rank }) =>
    rank === lastRank ? [isolatedName(view, player)] : [],
  );
  return confirm({ title: say.startFinal, text: say.levelForFinal(listedInShort(level)), yes: say.goOn });
}

function NextStep({ event }: EventProps) {
  const { view, send } = event;
  const say = words();
  if (view.is_over) return null;
  const round = view.round + 1;
  const isEnd = round > lastRound(view);
  const label = isEnd ? say.finish : isFinal(view, round) ? say.startFinal : say.startRound(round);
  const isDue = tablesOf(view, view.round).every((table) => hasFinished(view, table));
  async function run() {
    if (!(await mayEndRound(event, label))) return;
    if (isEnd) await send({ type: "finish" });
    else if (!isFinal(view, round) || (await mayStartFinal(event)))
      await send({ type: "go_to_round", round });
  }
  return (
    <Action
      isPrimary={isDue}
      disabled={round === 1 && presentPlayers(view).length < FEWEST_PLAYERS}
      run={run}
    >
      {label}
    </Action>
  );
}

export function RoundControls({ event }: EventProps) {
  const { view, send } = event;
  const say = words();
  const tables = tablesOf(view, view.round);
  const isTooSmall = presentPlayers(view).length < FEWEST_PLAYERS;
  const hasRealTiles = !view.settings.on_screens || tablesOf(view, 1).some((table) => !table.on_screens);
  const addTime = () => send({ type: "set_time", seconds_left: secondsLeft(event) + EXTRA_SECONDS });
  return (
    <>
      {isRunning(view) && (
        <p role="status">
          {say.tablesFinished(tables.filter((table) => hasFinished(view, table)).length, tables.length)}
        </p>
      )}
      {view.round === 0 && isTooSmall && <p>{say.refusals.event_too_small}</p>}
      <div class="row event-actions">
        <NextStep event={event} />
        {view.ends_at !== null && <Action run={addTime}>{say.moreTime}</Action>}
        <a class="button" href={`${pathOf(view)}/projector`} target="_blank" rel="noopener">
          {say.projector}
        </a>
        <a class="button" href={`${pathOf(view)}/print`}>
          {say.print}
        </a>
        {view.round === 0 && !isTooSmall && hasRealTiles && (
          <a class="button" href={`${pathOf(view)}/print?part=cards`}>
            {say.cards}
          </a>
        )}
      </div>
    </>
  );
}
