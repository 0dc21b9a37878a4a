import { useState } from "preact/hooks";
import { request } from "../../connection/api";
import { syncProgress } from "../../connection/progress";
import type { Account, EditProfile } from "../../connection/protocol";
import { Switch } from "../../ui/fields";
import { toast } from "../../ui/toast";
import type { PartProps } from "./account";
import { useAction } from "./useAction";
import { words } from "./words";

export function OwnProfile({ account, onChange }: PartProps) {
  const say = words();
  const { run, failure } = useAction();
  const [typed, setTyped] = useState<string | null>(null);
  const edit = (wanted: EditProfile) => request<Account>("/api/me", wanted).then(onChange);
  function saveName(event: Event) {
    event.preventDefault();
    run(async () => {
      await edit({ name: typed ?? account.name });
      setTyped(null);
      toast(say.nameSaved);
      syncProgress();
    });
  }
  return (
    <section class="card stack">
      <h2>
        <label for="own-name">{say.yourName}</label>
      </h2>
      <form class="row" onSubmit={saveName}>
        <input
          id="own-name"
          dir="auto"
          autocomplete="nickname"
          value={typed ?? account.name}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <button type="submit" class="button">
          {say.save}
        </button>
      </form>
      {failure}
      <Switch
        label={say.isPublic}
        value={!account.is_private}
        onChange={(isPublic) => run(() => edit({ is_private: !isPublic }))}
      />
      <a href={`/player/${account.id}`}>{say.seeProfile}</a>
    </section>
  );
}
