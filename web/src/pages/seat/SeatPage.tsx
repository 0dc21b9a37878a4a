import { useEffect, useState } from "preact/hooks";
import { request } from "../../connection/api";
import type { RoomCode } from "../../connection/protocol";
import { describeError, describeRefusal } from "../../connection/refusals";
import { Waiting } from "../../game/Waiting";
import { navigate } from "../../ui/navigation";
import { Problem } from "../../ui/Page";

/** `/seat#CODE.KEY` moves a seat to this device. The key is after the #, which keeps it out of logs. */
export default function SeatPage() {
  const [link] = useState(() => /^#(\w+)\.([\w-]{1,64})$/.exec(location.hash));
  const [failure, setFailure] = useState<unknown>(null);
  useEffect(() => {
    if (!link) return;
    request<RoomCode>(`/api/rooms/${link[1]}/seat`, { key: link[2] }).then(
      ({ code }) => navigate(`/t/${code}`, { replace: true }),
      setFailure,
    );
  }, []);
  if (!link) return <Problem message={describeRefusal({ code: "bad_seat_key", message: "" })} />;
  return failure ? <Problem message={describeError(failure)} canRetry /> : <Waiting />;
}
