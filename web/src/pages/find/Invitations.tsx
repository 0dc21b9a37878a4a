import { request } from "../../connection/api";
import type { Invitation } from "../../connection/protocol";
import { describeError } from "../../connection/refusals";
import { refreshWaitingGames, waitingGames } from "../../connection/waitingGames";
import { isolated } from "../../language";
import { toast } from "../../ui/toast";
import { List, shownName } from "./List";
import { sitDown } from "./Tables";
import { words } from "./words";

function InvitationRow({ code, sender }: Invitation) {
  const say = words();
  const decline = () =>
    request(`/api/invitations/${code}/decline`, {}).then(refreshWaitingGames, (error) =>
      toast(describeError(error)),
    );
  return (
    <li>
      <b class="who">{say.invitesYou(isolated(shownName(sender.name)))}</b>
      <div class="row">
        <button type="button" class="button primary" onClick={() => sitDown(code)}>
          {say.accept}
        </button>
        <button type="button" class="button single-tap" onClick={decline}>
          {say.decline}
        </button>
      </div>
    </li>
  );
}

export function Invitations() {
  const rows = waitingGames.value?.invitations.map((one) => <InvitationRow key={one.code} {...one} />);
  return rows?.length ? <List title={words().invitations} rows={rows} /> : null;
}
