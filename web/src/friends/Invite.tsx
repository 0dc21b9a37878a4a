import { useRef, useState } from "preact/hooks";
import { Icon } from "../app/Icon";
import type { RoomView } from "../connection/protocol";
import { words } from "./words";
import "./friends.css";

const originOf = (view: RoomView) => view.origin ?? location.origin;

async function copy(field: HTMLInputElement): Promise<boolean> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Over plain HTTP there is no clipboard object.
    return document.execCommand("copy");
  }
}

export function LinkField({ label, link, isInvite }: { label: string; link: string; isInvite?: boolean }) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  return (
    <div class="link-field">
      <input
        ref={field}
        readOnly
        dir="ltr"
        aria-label={label}
        data-invite={isInvite ? "" : undefined}
        value={link}
        onFocus={(event) => event.currentTarget.select()}
      />
      <button
        type="button"
        class="button"
        aria-live="polite"
        onClick={async () => setCopied(field.current !== null && (await copy(field.current)))}
      >
        <Icon name={copied ? "check" : "copy"} />
        {copied ? words().copied : words().copy}
      </button>
    </div>
  );
}

export function Invite({ view }: { view: RoomView }) {
  const say = words();
  const link = `${originOf(view)}/t/${view.code}`;
  const onlyThisComputer = /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(link).hostname);
  return (
    <>
      <LinkField isInvite label={say.inviteLink} link={link} />
      <div class="invite-ways">
        <img src={`/api/rooms/${view.code}/qr.svg`} alt={say.qr} width={132} height={132} />
        <div>
          <p class="soft">{say.code}</p>
          <p class="room-code" dir="ltr" translate={false}>
            {view.code}
          </p>
          <p class="soft">{say.inviteLine}</p>
        </div>
      </div>
      {onlyThisComputer && (
        <p class="soft">
          {say.onlyThisComputer}{" "}
          <code class="command" dir="ltr">
            rummikub --lan
          </code>
        </p>
      )}
    </>
  );
}

export function SeatLink({ view }: { view: RoomView }) {
  const say = words();
  if (!view.seat_key) return null;
  return (
    <details class="seat-link">
      <summary>{say.moveSeat}</summary>
      <p class="soft">{say.moveSeatLine}</p>
      <LinkField label={say.seatLink} link={`${originOf(view)}/seat#${view.code}.${view.seat_key}`} />
    </details>
  );
}
