/** What an organiser needs now and then: settings, a second device, going back, ending. */
import { useState } from "preact/hooks";
import { request } from "../../../connection/api";
import type { OrganiserLink } from "../../../connection/protocol";
import { confirm } from "../../../ui/confirm";
import { Dialog } from "../../../ui/Dialog";
import { Switch } from "../../../ui/fields";
import { LinkField } from "../../../ui/LinkField";
import { navigate } from "../../../ui/navigation";
import { QrCode } from "../../../ui/QrCode";
import { toast } from "../../../ui/toast";
import { Action } from "../Action";
import { isRunning, lastRound, tablesOf } from "../event";
import { describeEventError } from "../refusals";
import { SettingsFields, TitleField, withTitle } from "../SettingsFields";
import type { EventProps } from "../WithEvent";
import { words } from "../words";
import { mayEndRound } from "./RoundControls";

interface DialogProps extends EventProps {
  onClose: () => void;
}

function SettingsDialog({ event: { view, send }, onClose }: DialogProps) {
  const say = words();
  const [settings, setSettings] = useState(view.settings);
  const save = async () =>
    (await send({ type: "change_settings", settings: withTitle(settings) })) && onClose();
  return (
    <Dialog title={say.settings} onClose={onClose}>
      <TitleField settings={settings} onChange={setSettings} />
      <Switch
        label={say.isOpen}
        value={settings.is_open}
        onChange={(is_open) => setSettings({ ...settings, is_open })}
      />
      <SettingsFields settings={settings} onChange={setSettings} />
      <div class="dialog-foot">
        <Action isPrimary run={save}>
          {say.save}
        </Action>
      </div>
    </Dialog>
  );
}

function LinkDialog({ event: { send }, made, onClose }: DialogProps & { made: OrganiserLink }) {
  const say = words();
  return (
    <Dialog title={say.secondDevice} onClose={onClose}>
      <p>{say.organiserLinkLine}</p>
      <QrCode rows={made.qr} label={say.qrCode} />
      <LinkField label={say.organiserLink} link={made.link} />
      <Action run={async () => (await send({ type: "end_sharing" })) && onClose()}>{say.endSharing}</Action>
    </Dialog>
  );
}

export function Management({ event }: EventProps) {
  const { view, send, post } = event;
  const say = words();
  const [open, setOpen] = useState<OrganiserLink | "settings" | null>(null);
  const close = () => setOpen(null);
  const goTo = (round: number) => send({ type: "go_to_round", round });
  const takeBack = async () =>
    (await confirm({ title: say.takeRoundBack, text: say.stopsScreenGame, yes: say.goOn })) &&
    goTo(view.round - 1);
  async function remove() {
    if (!(await confirm({ title: say.remove, text: say.removeLine, yes: say.remove }))) return;
    await request(`/api/events/${view.code}/delete`, {}).then(
      () => navigate("/events", { replace: true }),
      (error) => toast(describeEventError(error)),
    );
  }
  return (
    <section class="card row event-actions">
      <button type="button" class="button" onClick={() => setOpen("settings")}>
        {say.settings}
      </button>
      <Action run={async () => setOpen((await post<OrganiserLink>("/link"))?.answer ?? null)}>
        {say.secondDevice}
      </Action>
      {isRunning(view) && tablesOf(view, view.round).every(({ played }) => played === 0) && (
        <Action run={takeBack}>{say.takeRoundBack}</Action>
      )}
      {isRunning(view) && view.round < lastRound(view) && (
        <Action run={async () => (await mayEndRound(event, say.finish)) && send({ type: "finish" })}>
          {say.finish}
        </Action>
      )}
      {view.is_over && <Action run={() => goTo(view.round)}>{say.reopen}</Action>}
      <Action run={remove}>{say.remove}</Action>
      {open === "settings" && <SettingsDialog event={event} onClose={close} />}
      {open && open !== "settings" && <LinkDialog event={event} made={open} onClose={close} />}
    </section>
  );
}
