import { ApiError, request } from "../../connection/api";
import type { Account } from "../../connection/protocol";
import { confirm } from "../../ui/confirm";
import { download } from "../../ui/download";
import { toast } from "../../ui/toast";
import type { PartProps } from "./account";
import { useAction } from "./useAction";
import { words } from "./words";

/** Thousands of games take longer than other requests may. */
async function downloadData(): Promise<void> {
  toast(words().gathering);
  const response = await fetch("/api/me/data").catch(() => null);
  const data = response?.ok && (await response.blob().catch(() => null));
  if (!data) throw new ApiError("unreachable", "", response?.status === 429 ? 429 : 0);
  download(data, "rummikub-data.json");
}

export function OwnData({ account, onChange }: PartProps) {
  const say = words();
  const { run, failure } = useAction();
  async function erase() {
    if (!(await confirm({ title: say.eraseAll, text: `${say.eraseLine} ${say.forGood}`, yes: say.erase })))
      return;
    onChange(await request<Account>("/api/me/erase", { player: account.id }));
    scrollTo(0, 0);
    toast(say.erased);
  }
  return (
    <section class="card stack">
      <h2>{say.yourData}</h2>
      <a href="/privacy">{say.whatIsKept}</a>
      <div class="row">
        <button type="button" class="button" onClick={() => run(downloadData)}>
          {say.download}
        </button>
        <button type="button" class="button dangerous" onClick={() => run(erase)}>
          {say.eraseAll}
        </button>
      </div>
      {failure}
    </section>
  );
}
