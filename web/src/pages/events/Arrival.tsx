/** A visitor says who they are: a name from the list, or a new one. */
import { useState } from "preact/hooks";
import { confirm } from "../../ui/confirm";
import { words as uiWords } from "../../ui/words";
import { Action } from "./Action";
import { byName, isolatedName, LONGEST_NAME, nameOf, presentPlayers } from "./event";
import type { EventProps } from "./WithEvent";
import { words } from "./words";

const MOST_LISTED = 24;

const plain = (name: string) => name.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().trim();

export function Arrival({ event: { view, send } }: EventProps) {
  const say = words();
  const [typed, setTyped] = useState("");
  const { is_open } = view.settings;
  const claim = (player: number | null) => send({ type: "claim_name", player });
  if (view.you.asks_for !== null)
    return (
      <div class="stack">
        <p role="status">{say.askedFor(isolatedName(view, view.you.asks_for))}</p>
        <Action run={() => claim(null)}>{uiWords().cancel}</Action>
      </div>
    );

  const everybody = presentPlayers(view);
  const found = byName(
    view,
    everybody.filter((player) => plain(nameOf(view, player)).includes(plain(typed))),
  );
  async function choose(player: number) {
    const question = { title: nameOf(view, player), text: say.nameIsTaken, yes: say.askOrganiser };
    if (!view.players[player]?.is_claimed || (await confirm(question))) await claim(player);
  }
  async function join(submitted: Event) {
    submitted.preventDefault();
    if (!is_open || !typed.trim()) return;
    const isListed = found.some((player) => plain(nameOf(view, player)) === plain(typed));
    const question = { title: typed, text: say.nameIsListed, yes: say.anotherPerson };
    if (!isListed || (await confirm(question))) await send({ type: "join", name: typed });
  }
  return (
    <div class="stack">
      <h2>{say.whoAreYou}</h2>
      {(is_open || everybody.length > MOST_LISTED) && (
        <form class="row own-name" onSubmit={join}>
          <input
            required
            dir="auto"
            autocomplete="off"
            maxLength={LONGEST_NAME}
            aria-label={say.yourName}
            placeholder={say.yourName}
            value={typed}
            onInput={({ currentTarget: { value } }) => setTyped(value)}
          />
          {is_open && (
            <button type="submit" class="button primary">
              {say.join}
            </button>
          )}
        </form>
      )}
      {found.length > 0 && found.length <= MOST_LISTED && (
        <>
          <p class="soft">{say.tapYourName}</p>
          <div class="name-choices">
            {found.map((player) => (
              <Action key={player} run={() => choose(player)}>
                <bdi class={view.players[player]?.is_claimed ? "is-taken" : undefined}>
                  {nameOf(view, player)}
                </bdi>
              </Action>
            ))}
          </div>
        </>
      )}
      {!is_open && <p class="soft">{say.refusals.event_closed}</p>}
    </div>
  );
}
