import { useEffect, useState } from "preact/hooks";
import { describeError } from "../../connection/refusals";
import { confirm } from "../../ui/confirm";
import { Dialog } from "../../ui/Dialog";
import { LinkField } from "../../ui/LinkField";
import type { Evening } from "./evening";
import { linkOf } from "./sent";
import { sendSheet, startSharing, stopSharing } from "./sharing";
import { words } from "./words";

export function ShareDialog({ evening, onClose }: { evening: Evening; onClose: () => void }) {
  const [isBusy, setBusy] = useState(false);
  const [failure, setFailure] = useState<unknown>(null);
  // This finds out whether the link has ended, before it is passed on.
  useEffect(() => void sendSheet(evening), []);
  const attempt = async (action: (evening: Evening) => Promise<void>) => {
    setBusy(true);
    setFailure(null);
    await action(evening).catch(setFailure);
    setBusy(false);
  };
  const say = words().share;
  const stop = async () => {
    if (await confirm({ title: say.stop, text: say.stopLine, yes: say.stop })) await attempt(stopSharing);
  };
  const share = linkOf(evening);
  return (
    <Dialog title={say.title} onClose={onClose}>
      <p>{say.line}</p>
      {share && (
        <>
          <LinkField label={say.link} link={share.link} />
          <img
            class="sheet-qr"
            src={`/api/sheets/${share.code}/qr.svg`}
            alt={say.qr}
            width={168}
            height={168}
          />
        </>
      )}
      <p class="soft">{say.lasts}</p>
      {failure !== null && (
        <p class="error" role="alert">
          {describeError(failure)}
        </p>
      )}
      <button
        type="button"
        class={share ? "button single-tap" : "button primary single-tap"}
        aria-busy={isBusy}
        onClick={() => isBusy || (share ? stop() : attempt(startSharing))}
      >
        {share ? say.stop : say.make}
      </button>
    </Dialog>
  );
}
