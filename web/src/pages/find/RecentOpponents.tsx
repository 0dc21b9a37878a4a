import { useState } from "preact/hooks";
import { request } from "../../connection/api";
import type { Opponent, Opponents, RoomCode } from "../../connection/protocol";
import { describeError } from "../../connection/refusals";
import { ownName } from "../../game/people/nickname";
import { reportName } from "../../game/people/report";
import { words as peopleWords } from "../../game/people/words";
import { isolated } from "../../language";
import { confirm } from "../../ui/confirm";
import { IconButton } from "../../ui/Icon";
import { navigate } from "../../ui/navigation";
import { toast } from "../../ui/toast";
import { List, shownName } from "./List";
import { useList } from "./useList";
import { words } from "./words";

const tellFailure = (error: unknown) => toast(describeError(error));

function OpponentRow({ id, name, is_blocked, onChange }: Opponent & { onChange: () => void }) {
  const say = words();
  const shown = isolated(shownName(name));
  const [isInviting, setInviting] = useState(false);
  async function invite() {
    setInviting(true);
    await request<RoomCode>(`/api/opponents/${id}/invite`, { name: ownName([{ name }]) }).then(
      ({ code }) => navigate(`/t/${code}`),
      tellFailure,
    );
    setInviting(false);
  }
  async function toggleBlock() {
    if (is_blocked || (await confirm({ title: say.blockTitle(shown), text: say.blockText, yes: say.block })))
      await request(`/api/opponents/${id}/block`, { is_blocked: !is_blocked }).then(onChange, tellFailure);
  }
  return (
    <li>
      <a class="who" href={`/player/${id}`}>
        {shown}
      </a>
      <div class="row">
        {!is_blocked && (
          <button type="button" class="button" disabled={isInviting} onClick={invite}>
            {say.invite}
          </button>
        )}
        <button type="button" class="button single-tap" onClick={toggleBlock}>
          {is_blocked ? say.unblock : say.block}
        </button>
        {name && (
          <IconButton
            icon="flag"
            label={peopleWords().reportName(shown)}
            onClick={() => reportName({ player: id }, name)}
          />
        )}
      </div>
    </li>
  );
}

export function RecentOpponents() {
  const [{ answer }, refresh] = useList<Opponents>("/api/opponents");
  const rows = answer?.recent.map((one) => <OpponentRow key={one.id} {...one} onChange={refresh} />);
  return rows?.length ? <List title={words().opponents} rows={rows} /> : null;
}
