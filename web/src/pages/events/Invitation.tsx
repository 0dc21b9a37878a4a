import type { EventView } from "../../connection/protocol";
import { LinkField } from "../../ui/LinkField";
import { linkTo } from "./event";
import { words } from "./words";

export function EventQr({ view }: { view: EventView }) {
  return <img class="event-qr" src={`/api/events/${view.code}/qr.svg`} alt={words().qrCode} />;
}

/** Only the organiser's device can load it. */
export function TableQr({ view, number }: { view: EventView; number: number }) {
  const address = `/api/events/${view.code}/tables/${number}/qr.svg`;
  return <img class="event-qr" src={address} alt={words().qrCode} />;
}

/** How players get the event on their phones. */
export function Invitation({ view }: { view: EventView }) {
  const say = words();
  const link = linkTo(view);
  const onlyThisComputer = /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(link).hostname);
  return (
    <section class="card event-invitation">
      <EventQr view={view} />
      <div class="stack">
        <p>{say.scanToJoin}</p>
        <p class="event-code" translate={false}>
          {view.code}
        </p>
        <LinkField label={say.eventLink} link={link} />
        {onlyThisComputer && view.you.is_organiser && (
          <p class="soft">
            {say.onlyThisComputer} <code dir="ltr">rummikub --lan</code>
          </p>
        )}
      </div>
    </section>
  );
}
