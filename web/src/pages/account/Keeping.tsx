import { request } from "../../connection/api";
import type { Account } from "../../connection/protocol";
import { confirm } from "../../ui/confirm";
import { Dialog } from "../../ui/Dialog";
import { LinkField } from "../../ui/LinkField";
import { hasWayBack, type PartProps } from "./account";
import { dayOf } from "./dayOf";
import { describeDevice } from "./describeDevice";
import { canUsePasskeys, makePasskey } from "./passkeys";
import { useAction } from "./useAction";
import { words } from "./words";

export function RecoveryDialog({ code, onClose }: { code: string; onClose: () => void }) {
  const say = words();
  return (
    <Dialog title={say.recoveryCode} onClose={onClose} class="recovery-code">
      <p>{say.writeItDown}</p>
      <LinkField label={say.recoveryCode} link={code} />
      <p class="soft">{say.recoveryRules}</p>
      <button type="button" class="button primary" onClick={onClose}>
        {say.written}
      </button>
    </Dialog>
  );
}

export function Keeping({
  account,
  onChange,
  makeRecoveryCode,
}: PartProps & { makeRecoveryCode: () => Promise<void> }) {
  const say = words();
  const { run, failure } = useAction();
  const [isKept, hasPasskeys] = [hasWayBack(account), canUsePasskeys()];
  async function remove(id: string) {
    if (await confirm({ title: say.removePasskey, text: say.removePasskeyLine, yes: say.remove }))
      onChange(await request<Account>("/api/me/passkeys/remove", { id }));
  }
  async function replaceCode() {
    if (await confirm({ title: say.newCode, text: say.newCodeLine, yes: say.replace }))
      await makeRecoveryCode();
  }
  return (
    <section class="card stack">
      <h2>{isKept ? say.kept : say.keep}</h2>
      <p>{isKept ? say.keptLine : say.keepLine}</p>
      {isKept && (
        <ul class="account-list">
          {account.passkeys.map(({ id, agent, created_at }) => (
            <li key={id}>
              <span>
                <b>{say.passkey}</b>
                <span class="soft">{`${describeDevice(agent)} · ${dayOf(created_at)}`}</span>
              </span>
              <button type="button" class="button" onClick={() => run(() => remove(id))}>
                {say.remove}
              </button>
            </li>
          ))}
          {account.has_recovery_code && (
            <li>
              <span>
                <b>{say.recoveryCode}</b>
              </span>
              <button type="button" class="button" onClick={() => run(replaceCode)}>
                {say.replace}
              </button>
            </li>
          )}
        </ul>
      )}
      {account.passkeys.length === 0 && (
        <p class="soft">{hasPasskeys ? say.passkeyLine : say.noPasskeysHere}</p>
      )}
      <div class="row">
        {hasPasskeys && (
          <button
            type="button"
            class={isKept ? "button" : "button primary"}
            onClick={() => run(() => makePasskey().then(onChange))}
          >
            {say.makePasskey}
          </button>
        )}
        {!account.has_recovery_code && (
          <button
            type="button"
            class={hasPasskeys ? "button" : "button primary"}
            onClick={() => run(makeRecoveryCode)}
          >
            {say.makeCode}
          </button>
        )}
      </div>
      {failure}
    </section>
  );
}
