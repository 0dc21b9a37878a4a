import { useEffect, useState } from "preact/hooks";
import { ApiError, request } from "../../connection/api";
import type { RoomCode } from "../../connection/protocol";
import { describeError, describeRefusal } from "../../connection/refusals";
import { Waiting } from "../../game/Waiting";
import { isolated } from "../../language";
import { navigate } from "../../ui/navigation";
import { Page, Problem } from "../../ui/Page";
import { words } from "./words";

/** Who sits at this device, and who would join them. */
interface Names {
  yours: string;
  theirs: string;
}

function MergeQuestion({
  names,
  onKeep,
  onMerge,
}: {
  names: Names;
  onKeep: () => void;
  onMerge: () => void;
}) {
  const say = words();
  return (
    <Page title="Rummikub">
      <div class="card stack">
        <h2>{say.alreadySeated}</h2>
        <p role="alert">{say.whoseSeats(isolated(names.yours), isolated(names.theirs))}</p>
        <p>{say.merging}</p>
        <div class="row">
          <button type="button" class="button primary" onClick={onKeep}>
            {say.keep}
          </button>
          <button type="button" class="button" onClick={onMerge}>
            {say.merge}
          </button>
        </div>
      </div>
    </Page>
  );
}

/** `/seat#CODE.KEY` moves a seat to this device. The key is after the #, which keeps it out of logs. */
export default function SeatPage() {
  const [[, code, key]] = useState(() => /^#(\w+)\.([\w-]{1,64})$/.exec(location.hash) ?? []);
  const [failure, setFailure] = useState<unknown>(null);
  const goToTable = () => navigate(`/t/${code}`, { replace: true });
  function moveSeat(merge: boolean) {
    setFailure(null);
    request<RoomCode>(`/api/rooms/${code}/seat`, { key, merge }).then(goToTable, setFailure);
  }
  useEffect(() => void (key && moveSeat(false)), []);
  if (!key) return <Problem message={describeRefusal({ code: "bad_seat_key", message: "" })} />;
  if (failure instanceof ApiError && failure.code === "already_seated") {
    const names = failure.body.details as Names;
    return <MergeQuestion names={names} onKeep={goToTable} onMerge={() => moveSeat(true)} />;
  }
  return failure ? <Problem message={describeError(failure)} canRetry /> : <Waiting />;
}
