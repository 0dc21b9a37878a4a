import type { Account } from "../../connection/protocol";

/** What each part of the page is given. */
export interface PartProps {
  account: Account;
  onChange: (account: Account) => void;
}

/** Whether the player could come back after losing their cookies. */
export const hasWayBack = (account: Account): boolean =>
  account.passkeys.length > 0 || account.has_recovery_code;
