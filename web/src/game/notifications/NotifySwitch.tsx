import { useEffect, useState } from "preact/hooks";
import { ApiError, describeFailure } from "../../connection/api";
import { language } from "../../language";
import { Switch } from "../../ui/fields";
import { toast } from "../../ui/toast";
import { canPush, isBlocked, isOn, refreshSubscription, switchOff, switchOn } from "./subscription";
import { words } from "./words";

export function useSubscription(): void {
  useEffect(() => void refreshSubscription().catch(() => {}), [language.value]);
}

export async function setNotifications(wanted: boolean): Promise<void> {
  try {
    await (wanted ? switchOn() : switchOff());
    if (wanted && isBlocked()) toast(words().blocked);
  } catch (error) {
    toast(error instanceof ApiError ? describeFailure(error) : words().failed);
  }
}

/** Switches this device's notifications, or says why it has none. */
export function NotifySwitch() {
  const say = words();
  const [pending, setPending] = useState<boolean | null>(null);
  useSubscription();
  async function change(wanted: boolean) {
    if (pending !== null) return;
    setPending(wanted);
    await setNotifications(wanted);
    setPending(null);
  }
  if (!canPush()) return <p class="soft">{isSecureContext ? say.unsupported : say.needsHttps}</p>;
  return (
    <div>
      <Switch label={say.label} value={pending ?? isOn.value === true} onChange={change} />
      <p class="soft">{isBlocked() ? say.blocked : say.occasions}</p>
    </div>
  );
}
