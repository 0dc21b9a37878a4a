import { PACES, type Pace } from "../../game/people/paces";
import { listed } from "../../language";
import { queue, waitingAt } from "./search";
import { words } from "./words";

export function WhoWaits({ pace }: { pace: Pace }) {
  const say = words();
  const view = queue.value;
  if (!view) return null;
  const here = waitingAt(view, pace);
  const elsewhere = PACES.filter((other) => other !== pace && waitingAt(view, other) > 0).map(
    (other) => `${say.paces[other]} (${waitingAt(view, other)})`,
  );
  return (
    <p role="status">
      {here > 0 ? say.othersWait(here) : say.nobodyWaits}{" "}
      {elsewhere.length > 0 && say.atOtherPaces(listed(elsewhere))}
    </p>
  );
}
