import { useState } from "preact/hooks";
import { request } from "../../connection/api";
import type { RoomCode, ShownSettings } from "../../connection/protocol";
import { Switch } from "../../ui/fields";
import { navigate } from "../../ui/navigation";
import { Action } from "./Action";
import { FEWEST_PLAYERS, pathOf } from "./event";
import { faultIn, NamesField, namesIn } from "./NamesField";
import { describeEventError } from "./refusals";
import { SettingsFields, TitleField, withTitle } from "./SettingsFields";
import { eventForm } from "./unsent";
import { words } from "./words";

export function NewEvent() {
  const say = words();
  const form = eventForm.value;
  const { settings, pasted } = form;
  const [failure, setFailure] = useState<{ of: typeof form; text: string } | null>(null);
  const setSettings = (to: ShownSettings) => (eventForm.value = { ...form, settings: to });
  const players = namesIn(pasted);

  async function create() {
    const isShort = players.length > 0 && players.length < FEWEST_PLAYERS && !settings.is_open;
    const fault = isShort ? say.refusals.event_too_small : faultIn(players);
    if (fault) return setFailure({ of: form, text: fault });
    try {
      const made = await request<RoomCode>("/api/events", { ...withTitle(settings), players });
      eventForm.value = { settings: { ...settings, name: "" }, pasted: { text: "" } };
      navigate(pathOf(made));
    } catch (error) {
      setFailure({ of: form, text: describeEventError(error) });
    }
  }

  return (
    <section class="card stack">
      <h2>{say.newEvent}</h2>
      <p class="soft">{say.intro}</p>
      <div class="event-form">
        <div class="stack">
          <TitleField settings={settings} onChange={setSettings} />
          <NamesField
            label={say.players}
            rows={7}
            pasted={pasted}
            onChange={(to) => (eventForm.value = { ...form, pasted: to })}
          />
          {players.length === 0 ? (
            <p class="soft">{say.orLetThemJoin}</p>
          ) : (
            <Switch
              label={say.isOpen}
              value={settings.is_open}
              onChange={(is_open) => setSettings({ ...settings, is_open })}
            />
          )}
        </div>
        <SettingsFields settings={settings} onChange={setSettings} />
      </div>
      {failure?.of === form && (
        <p role="alert" class="error">
          {failure.text}
        </p>
      )}
      <div class="row end">
        <Action isPrimary run={create}>
          {say.create}
        </Action>
      </div>
    </section>
  );
}
