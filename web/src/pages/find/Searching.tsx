import { useState } from "preact/hooks";
import type { QueueEntry } from "../../connection/protocol";
import { describeError } from "../../connection/refusals";
import { describeCountdown, describeDuration } from "../../game/durations";
import { NotifySwitch } from "../../game/notifications/NotifySwitch";
import { nickname } from "../../game/people/nickname";
import { CLOCK_SECONDS } from "../../game/people/paces";
import { Icon } from "../../ui/Icon";
import { toast } from "../../ui/toast";
import { acceptComputers, cancelSearch } from "./search";
import { useWait } from "./useWait";
import { WhoWaits } from "./WhoWaits";
import { words } from "./words";

export function Searching({ entry }: { entry: QueueEntry }) {
  const say = words();
  const { waited, heldBack } = useWait(entry);
  const [hasAccepted, setAccepted] = useState(false);
  function accept() {
    setAccepted(true);
    acceptComputers(entry).catch((error) => {
      setAccepted(false);
      toast(describeError(error));
    });
  }
  return (
    <section class="card stack search">
      <div class="field">
        <h2>{say.searching}</h2>
        <time class="waited">{describeCountdown(waited)}</time>
      </div>
      <p class="row">
        {nickname.value && <bdi class="tag">{nickname.value}</bdi>}
        <span class="tag">{say.forSeats[entry.seats]}</span>
        <span class="tag">{say.aTurn(describeDuration(CLOCK_SECONDS[entry.pace]))}</span>
      </p>
      {heldBack > 0 && <p class="held-back">{say.heldBack(describeCountdown(heldBack))}</p>}
      <WhoWaits pace={entry.pace} />
      <p class="soft">{entry.pace === "days" ? say.mayClose : say.meanwhile}</p>
      {entry.pace === "days" && <NotifySwitch />}
      <div class="search-ways">
        <a class="button" href="/">
          <Icon name="play" />
          {say.soloGame}
        </a>
        <a class="button" href="/puzzle">
          <Icon name="puzzle" />
          {say.puzzle}
        </a>
        <button type="button" class="button single-tap" disabled={hasAccepted} onClick={accept}>
          <Icon name="computer" />
          {say.computers}
        </button>
        <button type="button" class="button single-tap" onClick={() => cancelSearch(entry)}>
          <Icon name="close" />
          {say.stop}
        </button>
      </div>
    </section>
  );
}
