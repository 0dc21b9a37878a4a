import { describeFailure, request } from "../../connection/api";
import { refreshWaitingGames, waitingGames } from "../../connection/waitingGames";
import { isolated } from "../../language";
import { IconButton } from "../../ui/Icon";
import { toast } from "../../ui/toast";
import { words } from "./words";

function decline(code: string): void {
  request(`/api/invitations/${code}/decline`, {}).then(refreshWaitingGames, (error) =>
    toast(describeFailure(error)),
  );
}

export function Invitations() {
  const say = words();
  const invitations = waitingGames.value?.invitations ?? [];
  if (invitations.length === 0) return null;
  return (
    <>
      <h2>{say.invitations}</h2>
      <ul>
        {invitations.map(({ code, sender }) => (
          <li key={code}>
            <a href={`/t/${code}`}>
              <b>{say.invitedBy(isolated(sender.name))}</b>
              <span class="tag waits">{say.goToTable}</span>
            </a>
            <IconButton
              class="single-tap"
              icon="close"
              label={say.decline(sender.name)}
              onClick={() => decline(code)}
            />
          </li>
        ))}
      </ul>
    </>
  );
}
