import { useEffect, useState } from "preact/hooks";
import { isolated } from "../../language";
import { Dialog } from "../../ui/Dialog";
import { Segments } from "../../ui/fields";
import { rememberInHistory, rewriteAddress } from "../../ui/navigation";
import { Page } from "../../ui/Page";
import { toast } from "../../ui/toast";
import { words as uiWords } from "../../ui/words";
import { Arrival } from "./Arrival";
import { describeStage, type OpenSheet, pathOf, roundName } from "./event";
import { Invitation } from "./Invitation";
import { Downloads, More } from "./More";
import { OwnSeat } from "./OwnSeat";
import { Matters } from "./organiser/Matters";
import { Players } from "./organiser/Players";
import { RoundControls } from "./organiser/RoundControls";
import { Standings } from "./Standings";
import { TableSheet } from "./sheet/TableSheet";
import { Tables } from "./Tables";
import { TimeLeft } from "./TimeLeft";
import { type Place, unsentAt, unsentGames } from "./unsent";
import { type EventProps, type LiveEvent, WithEvent } from "./WithEvent";
import { words } from "./words";

const TABS = ["tables", "standings", "players", "more"] as const;
type Tab = (typeof TABS)[number];

const keyInAddress = () => /^#([\w-]{20,64})$/.exec(location.hash)?.[1];

/** Whether one is being tried. Its key leaves the address bar, which may be on a projector next. */
function useOrganiserLink({ view, send }: LiveEvent): boolean {
  const [isTrying, setTrying] = useState(() => keyInAddress() !== undefined);
  useEffect(() => {
    const key = keyInAddress();
    if (!key) return;
    rewriteAddress(pathOf(view));
    send({ type: "use_organiser_link", key }).then((isDone) => {
      if (isDone) toast(words().youOrganise);
      setTrying(false);
    });
  }, []);
  return isTrying;
}

/** The score sheet on show. A half-entered game brings it back after a reload, and holds it into the next round. */
function useSheet({ view }: LiveEvent) {
  const [sheet, setSheet] = useState<Place | undefined>(() =>
    unsentGames.peek().findLast((game) => game.event === view.code && game.round <= view.round),
  );
  useEffect(() => {
    if (sheet && (sheet.round > view.round || !unsentAt(sheet))) setSheet(undefined);
  }, [view.round]);
  const open: OpenSheet = (round, table) => setSheet({ event: view.code, round, table });
  return { sheet, open, close: () => setSheet(undefined) };
}

function Overview({ event }: EventProps) {
  const { view } = event;
  const { is_organiser, player } = view.you;
  const say = words();
  const tabs = TABS.filter((each) => is_organiser || each !== "players");
  const [chosen, setChosen] = useState<Tab | undefined>(history.state?.tab);
  const tab = tabs.find((each) => each === chosen) ?? (view.is_over ? "standings" : "tables");
  const { sheet, open, close } = useSheet(event);
  const isBecomingOrganiser = useOrganiserLink(event);
  useEffect(() => {
    if (view.is_over) setChosen(undefined);
  }, [view.is_over]);
  const choose = (to: Tab) => {
    rememberInHistory({ tab: to });
    setChosen(to);
  };
  return (
    <Page title={isolated(view.settings.name)} back="/events" backLabel={uiWords().pages.events}>
      <div class="stack event">
        <section class="card stack">
          <div class="row spread">
            <h2>{describeStage(view)}</h2>
            <TimeLeft event={event} />
          </div>
          {is_organiser && <RoundControls event={event} />}
        </section>
        {is_organiser && <Matters event={event} onOpen={open} />}
        {player !== null && <OwnSeat event={event} player={player} onOpen={open} />}
        {player === null && !is_organiser && !isBecomingOrganiser && !view.is_over && (
          <section class="card">
            <Arrival event={event} />
          </section>
        )}
        {is_organiser && view.round === 0 && <Invitation view={view} />}
        <div class="event-tabs">
          <Segments
            bare
            label={say.show}
            value={tab}
            options={tabs.map((each) => [each, say[each]] as const)}
            onChange={choose}
          />
        </div>
        {tab === "tables" && <Tables event={event} onOpen={open} />}
        {tab === "standings" && (
          <section class="card stack">
            <Standings view={view} />
            <p class="soft">{say.ranking}</p>
            <Downloads view={view} />
          </section>
        )}
        {tab === "players" && <Players event={event} />}
        {tab === "more" && <More event={event} />}
      </div>
      {sheet && (
        <Dialog
          title={`${say.table(sheet.table)} · ${roundName(view, sheet.round)}`}
          class="event-sheet"
          onClose={close}
        >
          <TableSheet event={event} place={sheet} onFinished={close} />
        </Dialog>
      )}
    </Page>
  );
}

export default function EventPage({ id }: { id?: string }) {
  return <WithEvent id={id} page={Overview} />;
}
