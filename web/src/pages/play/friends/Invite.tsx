import type { RoomView } from "../../../connection/protocol";
import { LinkField } from "../../../ui/LinkField";
import { isHost } from "./PlayerRow";
import { words } from "./words";

const originOf = (view: RoomView) => view.origin ?? location.origin;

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
      {onlyThisComputer && isHost(view) && (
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
