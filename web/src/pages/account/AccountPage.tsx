import "./account.css";
import { useEffect, useState } from "preact/hooks";
import { request } from "../../connection/api";
import { subscribe } from "../../connection/channel";
import { syncProgress } from "../../connection/progress";
import type { Account, RecoveryCode } from "../../connection/protocol";
import { describeError } from "../../connection/refusals";
import { gameAddress } from "../../ui/navigation";
import { Page, Problem } from "../../ui/Page";
import { words as uiWords } from "../../ui/words";
import { Devices } from "./Devices";
import { Keeping, RecoveryDialog } from "./Keeping";
import { OwnData } from "./OwnData";
import { OwnProfile } from "./OwnProfile";
import { SignIn } from "./SignIn";

const fetchAccount = () => request<Account>("/api/me");

export default function AccountPage() {
  const [account, setAccount] = useState<Account | null>(null);
  const [failure, setFailure] = useState<unknown>(null);
  const [recoveryCode, setRecoveryCode] = useState("");
  const refresh = () => fetchAccount().then(setAccount, setFailure);
  useEffect(() => {
    syncProgress().then(refresh);
    return subscribe("account", refresh);
  }, []);
  const [firstId, setFirstId] = useState(account?.id);
  useEffect(() => {
    if (!firstId) return setFirstId(account?.id);
    // The device is another player now.
    gameAddress.value = "/";
    syncProgress();
  }, [account?.id]);

  async function makeRecoveryCode() {
    setRecoveryCode((await request<RecoveryCode>("/api/me/recovery-code", {})).code);
    await refresh();
  }

  if (!account && failure) return <Problem message={describeError(failure)} canRetry />;
  const part = account && { account, onChange: setAccount };
  return (
    <Page title={uiWords().pages.me}>
      {part && (
        <div class="stack account">
          <OwnProfile key={account.id} {...part} />
          <Keeping {...part} makeRecoveryCode={makeRecoveryCode} />
          <Devices {...part} />
          <SignIn onSignedIn={refresh} makeRecoveryCode={makeRecoveryCode} />
          <OwnData {...part} />
        </div>
      )}
      {recoveryCode && <RecoveryDialog code={recoveryCode} onClose={() => setRecoveryCode("")} />}
    </Page>
  );
}
