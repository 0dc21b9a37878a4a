import { useEffect, useState } from "preact/hooks";
import { request } from "../../connection/api";
import type { Account, Device, DeviceLink } from "../../connection/protocol";
import { confirm } from "../../ui/confirm";
import { Dialog } from "../../ui/Dialog";
import { LinkField } from "../../ui/LinkField";
import { QrCode } from "../../ui/QrCode";
import { toast } from "../../ui/toast";
import { hasWayBack, type PartProps } from "./account";
import { dayOf } from "./dayOf";
import { describeDevice } from "./describeDevice";
import { useAction } from "./useAction";
import { words } from "./words";

function LinkDialog({ made, onClose }: { made: DeviceLink; onClose: () => void }) {
  const say = words();
  return (
    <Dialog title={say.addDevice} onClose={onClose}>
      <p>{say.scan}</p>
      <QrCode rows={made.qr} label={say.qrCode} />
      <p>{say.orType}</p>
      <p class="typed-code" dir="ltr" translate={false}>
        {made.code}
      </p>
      <LinkField label={say.deviceLink} link={made.link} />
      <p class="soft">{say.linkRules(made.minutes)}</p>
    </Dialog>
  );
}

export function Devices({ account, onChange }: PartProps) {
  const say = words();
  const { run, failure } = useAction();
  const [shown, setShown] = useState<{ made: DeviceLink; before: string[] } | null>(null);
  const ids = account.devices.map(({ id }) => id);
  const hasArrived = shown !== null && ids.some((id) => !shown.before.includes(id));
  useEffect(() => {
    if (!hasArrived) return;
    setShown(null);
    toast(say.deviceAdded);
  }, [hasArrived]);
  const add = async () => setShown({ made: await request<DeviceLink>("/api/me/link", {}), before: ids });
  async function signOut({ id, agent, is_this }: Device) {
    const title = is_this ? say.thisDevice : describeDevice(agent);
    if (await confirm({ title, text: say.signOutLine, yes: say.signOut }))
      onChange(await request<Account>("/api/me/devices/remove", { id }));
  }
  const canLeave = ids.length > 1 || hasWayBack(account);
  return (
    <section class="card stack">
      <h2>{say.devices}</h2>
      <ul class="account-list devices">
        {account.devices.map((device) => (
          <li key={device.id}>
            <span>
              <b>{describeDevice(device.agent)}</b>
              <span class="soft">
                {device.is_this ? say.thisDevice : say.lastUsed(dayOf(device.seen_at))}
              </span>
            </span>
            {canLeave && (
              <button type="button" class="button" onClick={() => run(() => signOut(device))}>
                {say.signOut}
              </button>
            )}
          </li>
        ))}
      </ul>
      <div class="row">
        <button type="button" class="button" onClick={() => run(add)}>
          {say.addDevice}
        </button>
      </div>
      {failure}
      {shown && <LinkDialog made={shown.made} onClose={() => setShown(null)} />}
    </section>
  );
}
