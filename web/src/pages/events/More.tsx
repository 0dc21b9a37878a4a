import type { EventView } from "../../connection/protocol";
import { RulesInForce } from "../../game/settings/RulesForm";
import { words as gameWords } from "../../game/words";
import { pathOf } from "./event";
import { Invitation } from "./Invitation";
import { Management } from "./organiser/Management";
import type { EventProps } from "./WithEvent";
import { words } from "./words";

export function Downloads({ view }: { view: EventView }) {
  const say = words();
  // Excel parts a row at semicolons wherever numbers have a decimal comma.
  const query = (1.5).toLocaleString(navigator.language).includes(",") ? "?separator=%3B" : "";
  return (
    <div class="row event-actions">
      <a class="button" download href={`/api/events/${view.code}/standings.csv${query}`}>
        {say.standingsCsv}
      </a>
      <a class="button" download href={`/api/events/${view.code}/results.csv${query}`}>
        {say.resultsCsv}
      </a>
      <a class="button" href={`${pathOf(view)}/print?part=standings`}>
        {say.print}
      </a>
    </div>
  );
}

export function More({ event }: EventProps) {
  const { view } = event;
  return (
    <>
      {view.you.is_organiser && <Management event={event} />}
      {!(view.you.is_organiser && view.round === 0) && <Invitation view={view} />}
      <section class="card stack">
        <h2>{gameWords().ruleSet}</h2>
        <RulesInForce rules={view.settings.rules} without={["large_set"]} />
      </section>
    </>
  );
}
